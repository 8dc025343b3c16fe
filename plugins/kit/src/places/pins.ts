import type { Destination } from '@porunai/domain/delivery/address';
import table from './pins.json';

// Here and not in `domain`, so that no page can load the table. scripts/make-pins.mjs makes it from GeoNames' data.

let places: Map<number, Destination[]> | undefined;

function unpack(): Map<number, Destination[]> {
  const byPin = new Map<number, Destination[]>();
  for (const [name, ranges] of [...Object.entries(table.main), ...Object.entries(table.also)]) {
    const [state = '', district = ''] = name.split('/');
    const place = { state, district };
    for (const range of ranges.split(' ')) {
      const [first = 0, last = first] = range.split('-').map(Number);
      for (let pin = first; pin <= last; pin++) byPin.set(pin, [...(byPin.get(pin) ?? []), place]);
    }
  }
  return byPin;
}

/** The districts that a PIN serves, first the one with most of its post offices. None for a PIN that the table lacks. */
export function placesOfPin(pin: string): Destination[] {
  places ??= unpack();
  return (/^\d{6}$/.test(pin) && places.get(Number(pin))) || [];
}

const nearby = new Map<string, Set<string>>();

/** Whether the district has any PIN with the same first three digits, which stand for one sorting office. */
export function isPinNear(pin: string, district: string): boolean {
  const area = pin.slice(0, 3);
  if (!nearby.has(area)) {
    const pins = Array.from({ length: 1000 }, (_, end) => area + String(end).padStart(3, '0'));
    nearby.set(area, new Set(pins.flatMap(placesOfPin).map((place) => place.district)));
  }
  return Boolean(nearby.get(area)?.has(district));
}
