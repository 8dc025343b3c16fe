/** As much of an address as decides the delivery fee. */
export interface Destination {
  state: string;
  district: string;
}

/** Here and not with the other places, so that a page which speaks of zones need not load their list. */
export const TAMIL_NADU = 'Tamil Nadu';

/** `local` is the shop's own district, `state` the rest of Tamil Nadu, and `national` the rest of India. */
export const ZONES = ['local', 'state', 'national'] as const;
export type Zone = (typeof ZONES)[number];

/** A product's zones in their usual order, or undefined if it goes everywhere. */
export function limitedZones(zones: readonly string[] | null | undefined): Zone[] | undefined {
  const chosen = ZONES.filter((zone) => zones?.includes(zone));
  return chosen.length > 0 && chosen.length < ZONES.length ? chosen : undefined;
}

export function zoneOf(to: Destination, homeDistrict: string): Zone {
  if (to.state !== TAMIL_NADU) return 'national';
  return to.district === homeDistrict ? 'local' : 'state';
}

export function farthestZone(places: Destination[], homeDistrict: string): Zone {
  return ZONES.findLast((zone) => places.some((to) => zoneOf(to, homeDistrict) === zone)) ?? 'local';
}

/** How far goods travel. `collected`: their buyer takes them from the shop. */
export type Area = Zone | 'collected';

export function areaOf(to: Destination | 'collected', homeDistrict: string): Area {
  return to === 'collected' ? to : zoneOf(to, homeDistrict);
}

/** An entry of the list is a whole PIN, or its first digits and a star. */
export function isPinBlocked(pin: string, blocked: string[]): boolean {
  return blocked.some((entry) => (entry.endsWith('*') ? pin.startsWith(entry.slice(0, -1)) : pin === entry));
}
