import type { Destination } from '@porunai/domain/address';
import { TAMIL_NADU } from '@porunai/domain/places';
import { typedPhone, typedPin } from '@porunai/domain/typing';

const BLANK = { name: '', phone: '', email: '', street: '', district: '', state: TAMIL_NADU, postalCode: '' };

/** An address as the form holds it, with any part still missing or wrong. */
export type Place = typeof BLANK;
type Part = keyof Place;
const PARTS = Object.keys(BLANK) as Part[];

export function isPart(name: string): name is Part {
  return name in BLANK;
}

/** Takes what it can use of a saved address, a draft or a user. */
export function placeFrom(source: Partial<Record<Part, unknown>>): Place {
  const place = { ...BLANK };
  for (const part of PARTS) if (typeof source[part] === 'string') place[part] = source[part];
  return { ...place, phone: typedPhone(place.phone) };
}

export function isSamePlace(one: Place, other: Place): boolean {
  return PARTS.every((part) => one[part] === other[part]);
}

export function withTyped(place: Place, part: Part, typed: string): Place {
  if (part === 'phone') return { ...place, phone: typedPhone(typed) };
  if (part === 'postalCode') return { ...place, postalCode: typedPin(typed) };
  // Tamil Nadu's districts come from a list, and mean nothing in another state.
  const crossesBorder = part === 'state' && (typed === TAMIL_NADU) !== (place.state === TAMIL_NADU);
  return { ...place, [part]: typed, ...(crossesBorder && { district: '' }) };
}

export function destinationOf({ state, district }: Place): Destination | undefined {
  if (!district.trim()) return undefined;
  // Outside Tamil Nadu the district is typed, and doesn't change the fee: no need for a new quote at each letter.
  return { state, district: state === TAMIL_NADU ? district : state };
}
