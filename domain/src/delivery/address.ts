import * as z from 'zod';
import { digits, email, errorKey, line, mobile, optional, requiredLine } from '../validation/fields';
import { isForeign } from '../identity/phone';
import { findDistrict, findState } from './places';
import { TAMIL_NADU } from './zones';
import type { Destination } from './zones';
import type { MessageKey } from '../i18n/messages';

/** An order is read with `city` and `zip` but written with `district` and `postalCode`; both are accepted. */
function withOtherSpellings(sent: unknown): unknown {
  if (typeof sent !== 'object' || sent === null) return sent;
  const fields = sent as Record<string, unknown>;
  return {
    ...fields,
    street: fields.street || fields.address,
    district: fields.district || fields.city,
    postalCode: fields.postalCode || fields.zip,
  };
}

/** A name that is no district of Tamil Nadu stays as it is. It may be a town, and only the server has the table of those. */
function officialNames({ state, district }: Destination, context: z.RefinementCtx): Destination {
  const knownState = findState(state);
  if (!knownState) {
    context.addIssue({
      code: 'custom',
      path: ['state'],
      message: 'address.stateUnknown' satisfies MessageKey,
    });
    return z.NEVER;
  }
  return { state: knownState, district: (knownState === TAMIL_NADU && findDistrict(district)) || district };
}

export const pin = digits(/^\d{6}$/, 'address.pin').refine(
  (typed) => !/^0\d{5}$/.test(typed),
  errorKey('address.pinZero'),
);

const addressFields = z.object({
  name: requiredLine(100, 'address.name'),
  phone: line(40, 'address.phone')
    .refine((typed) => !isForeign(typed), errorKey('address.phoneAbroad'))
    .pipe(mobile as z.ZodType<string, string>),
  email: optional(email),
  street: requiredLine(300, 'address.street'),
  district: requiredLine(80, 'address.district'),
  state: requiredLine(80, 'address.state'),
  postalCode: pin,
});

export const address = z.preprocess(
  withOtherSpellings,
  addressFields.transform((fields, context) => ({ ...fields, ...officialNames(fields, context) })),
);
export type Address = z.output<typeof address>;

export function addressInLines({
  street,
  district,
  state,
  postalCode,
}: Omit<Address, 'name' | 'phone'>): string {
  return `${street}\n${district}, ${state} ${postalCode}`;
}

/** A half-filled address. `to` is null until both state and district are there, and `pin` until it is whole. */
export const partAddress = z.preprocess(
  withOtherSpellings,
  z
    .object({ state: optional(line(80)), district: optional(line(80)), postalCode: z.unknown().optional() })
    .transform(({ state, district, postalCode }, context) => ({
      to: state && district ? officialNames({ state, district }, context) : null,
      pin: pin.safeParse(postalCode).data ?? null,
    })),
);
