import type { Destination } from '@porunai/domain/delivery/zones';
import { TAMIL_NADU } from '@porunai/domain/delivery/zones';
import { typedPhone, typedPin } from '@porunai/domain/validation/input-masks';

/** With its PIN, the quote also says whether that is blocked, or somewhere else. */
export type QuoteDestination = Destination & { postalCode?: string };

const BLANK = { name: '', phone: '', email: '', street: '', district: '', state: TAMIL_NADU, postalCode: '' };

/** An address as the form holds it, with any part still missing or wrong. */
export type AddressValues = typeof BLANK;
type Part = keyof AddressValues;
const PARTS = Object.keys(BLANK) as Part[];

/** Takes what it can use of a saved address, a draft or a user. */
export function addressFrom(source: Partial<Record<Part, unknown>>): AddressValues {
  const address = { ...BLANK };
  for (const part of PARTS) if (typeof source[part] === 'string') address[part] = source[part];
  return { ...address, phone: typedPhone(address.phone) };
}

export function isSameAddress(one: AddressValues, other: AddressValues): boolean {
  return PARTS.every((part) => one[part] === other[part]);
}

export function withTyped(address: AddressValues, part: Part, typed: string): AddressValues {
  if (part === 'phone') return { ...address, phone: typedPhone(typed) };
  if (part === 'postalCode') return { ...address, postalCode: typedPin(typed) };
  // Tamil Nadu's districts come from a list, and mean nothing in another state.
  const crossesBorder = part === 'state' && (typed === TAMIL_NADU) !== (address.state === TAMIL_NADU);
  return { ...address, [part]: typed, ...(crossesBorder && { district: '' }) };
}

const CONTACT = ['name', 'phone'] as const;

/** Empties the name and phone that are the owner's own. */
export function withoutContactOf(owner: AddressValues, address: AddressValues): AddressValues {
  return CONTACT.reduce(
    (rest, part) => (rest[part] === owner[part] ? { ...rest, [part]: '' } : rest),
    address,
  );
}

/** Fills an empty name and phone with the owner's. */
export function withContactOf(owner: AddressValues, address: AddressValues): AddressValues {
  return CONTACT.reduce((rest, part) => ({ ...rest, [part]: rest[part] || owner[part] }), address);
}

/** Only what can change a quote, so that typing the rest asks for no new one. */
export function destinationOf(
  { state, district, postalCode }: AddressValues,
  withPin = false,
): QuoteDestination | undefined {
  if (!district.trim()) return undefined;
  return {
    state,
    // Outside Tamil Nadu the district is typed, and doesn't change the fee.
    district: state === TAMIL_NADU ? district : state,
    ...(withPin && postalCode.length === 6 && { postalCode }),
  };
}
