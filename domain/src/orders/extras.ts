import * as z from 'zod';
import {
  contactPhone,
  email,
  errorKey,
  line,
  optional,
  paragraphs,
  requiredLine,
} from '../validation/fields';
import { gstin } from '../validation/gstin-field';
import { MAX_GIFT_NOTE } from './recipients/limits';

// What an order may have beside its items and address. The checkout's form, the panel's and the server check it alike.

export { MAX_GIFT_NOTE };

/** Who is buying, where that isn't who receives the parcel. */
export const buyerContact = z.object({
  name: optional(line(100)),
  phone: optional(contactPhone),
  email: optional(email),
});

export const gift = z.object({ note: optional(paragraphs(MAX_GIFT_NOTE)).default('') });

export const business = z.object(
  {
    gstin: gstin('business.gstin'),
    /** As it is registered. Left out, it is the buyer's. */
    name: optional(requiredLine(120, 'address.name')),
    /** Left out, it is the delivery address. */
    billingAddress: optional(paragraphs(300)),
  },
  errorKey('business.gstin'),
);

export const orderExtras = z.object({ gift, buyer: buyerContact, business }).partial();
export type OrderExtras = z.output<typeof orderExtras>;
