import type { Destination } from '@porunai/domain/delivery/zones';
import table from './pins.json';

// Here and not in `domain`, so that no page can load the table. scripts/make-pins.mjs makes it from GeoNames' data.

let places: Map<number, Destination[]> | undefined;

function unpack(): Map<number, Destination[]> {
  const byPin = new Map<number, Destination[]>();
  for (const [name, ranges] of [...Object.entries(table.main), ...Object.entries(table.also)]) {
    const [state = '', district = ''] = name.split('/');
    // Most PINs serve one district, and share its list.
    const only = [{ state, district }];
    for (const range of ranges.split(' ')) {
      const [first = 0, last = first] = range.split('-').map(Number);
      for (let pin = first; pin <= last; pin++) byPin.set(pin, byPin.get(pin)?.concat(only) ?? only);
    }
  }
  return byPin;
}

/** The districts that a PIN serves, first the one with most of its post offices. None for a PIN that the table lacks. */
export function placesOfPin(pin: string): Destination[] {
  places ??= unpack();
  return (/^\d{6}$/.test(pin) && places.get(Number(pin))) || [];
}

const nearby = new Map<string, Destination[]>();

/** The districts of all PINs with the same first three digits, which stand for one sorting office. */
export function placesNear(pin: string): Destination[] {
  const area = pin.slice(0, 3);
  const pins = (): string[] => Array.from({ length: 1000 }, (_, end) => area + String(end).padStart(3, '0'));
  const found = nearby.get(area) ?? [
    ...new Map(
      pins()
        .flatMap(placesOfPin)
        .map((one) => [one.district, one]),
    ).values(),
  ];
  nearby.set(area, found);
  return found;
}
