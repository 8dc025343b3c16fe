import type * as z from 'zod';
import { address, pin } from '../../delivery/address';
import { day } from '../../validation/date-fields';
import { amount, email } from '../../validation/fields';

/** What the reference says of the fields that the browser checks too. On the fields, shoppers would download it. */
const SHARED_FIELDS: [z.ZodType, z.core.JSONSchema.BaseSchema][] = [
  [
    address,
    {
      description:
        '`address`, `city` and `zip` are accepted for `street`, `district` and `postalCode`. The phone must be ' +
        'Indian. Other spellings of a district are understood, and a town of Tamil Nadu may stand in its place: ' +
        'the town then joins the street.',
    },
  ],
  [pin, { description: 'Six digits.', maxLength: undefined }],
  [day, { format: 'date', maxLength: undefined }],
  [email, { format: 'email' }],
  [amount, { 'x-unit': 'rupees' }],
];

/** `.describe()` makes a copy of a schema, which has the same definition. */
export function sharedFactsOf({ def }: z.ZodType): z.core.JSONSchema.BaseSchema | undefined {
  return SHARED_FIELDS.find(([field]) => field.def === def)?.[1];
}
