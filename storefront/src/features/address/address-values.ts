import type { Destination } from '@porunai/domain/delivery/address';
import { TAMIL_NADU } from '@porunai/domain/delivery/places';
import { typedPhone, typedPin } from '@porunai/domain/validation/input-masks';

/** With its PIN, the quote also says whether that is blocked. */
export type QuotedPlace = Destination & { postalCode?: string };

const BLANK = { name: '', phone: '', email: '', street: '', district: '', state: TAMIL_NADU, postalCode: '' };

/** An address as the form holds it, with any part still missing or wrong. */
export type Place = typeof BLANK;
type Part = keyof Place;
const PARTS = Object.keys(BLANK) as Part[];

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

const CONTACT = ['name', 'phone'] as const;

/** Empties the name and phone that are the owner's own. */
export function withoutContactOf(owner: Place, place: Place): Place {
  return CONTACT.reduce((rest, part) => (rest[part] === owner[part] ? { ...rest, [part]: '' } : rest), place);
}

/** Fills an empty name and phone with the owner's. */
export function withContactOf(owner: Place, place: Place): Place {
  return CONTACT.reduce((rest, part) => ({ ...rest, [part]: rest[part] || owner[part] }), place);
}

/** Only what can change a quote, so that typing the rest asks for no new one. */
export function destinationOf(
  { state, district, postalCode }: Place,
  hasBlockedPins = false,
): QuotedPlace | undefined {
  if (!district.trim()) return undefined;
  return {
    state,
    // Outside Tamil Nadu the district is typed, and doesn't change the fee.
    district: state === TAMIL_NADU ? district : state,
    ...(hasBlockedPins && postalCode.length === 6 && { postalCode }),
  };
}
