import * as z from 'zod';
import { MAX_PRICE } from '../../money/paise';
import { business } from '../../orders/extras';
import { day } from '../../validation/date-fields';
import {
  amount,
  clearable,
  email,
  errorKey,
  line,
  contactPhone,
  numeric,
  optional,
  requiredLine,
} from '../../validation/fields';
import type { Calls } from '../call';
import { filling, packQuantity } from '../customers/packs';
import { byId, takesKey } from '../shapes';
import { withOrder } from './order';
import { itemList } from './orders';

export const ownPrice = optional(amount.refine((paise) => paise <= MAX_PRICE, errorKey('amount.invalid')));

const percent = z.preprocess(
  (typed) => (typeof typed === 'string' ? typed.replace(/%\s*$/, '') : typed),
  numeric(
    z
      .number(errorKey('discount.percent'))
      .min(0, errorKey('discount.percent'))
      .max(100, errorKey('discount.percent')),
  ),
) as z.ZodType<number, number | string>;

const discountFields = z.object({
  amount: optional(amount),
  percent: optional(percent),
  reason: optional(line(200)),
});
const isOneKind = z.refine<z.output<typeof discountFields>>(
  (sent) => (sent.amount === undefined) !== (sent.percent === undefined),
  { ...errorKey('discount.kind'), path: ['amount'] },
);

/** A quote needs no reason yet. */
export const quotedDiscount = discountFields.check(isOneKind);
export const discount = discountFields
  .extend({ reason: requiredLine(200, 'discount.reason') })
  .check(isOneKind);

export const changeCalls = {
  'POST /api/orders/:id/changes': {
    ...takesKey,
    access: 'staff',
    permission: 'orders.create',
    input: byId.extend({
      /** All that the buyer is to get. `lineId` tells apart two lines of one pack. */
      items: itemList(
        z.object({
          sku: requiredLine(64, 'items.pack'),
          quantity: packQuantity,
          lineId: optional(line(64)),
          ownPrice,
          filling,
        }),
      ),
      /** In place of the order's own, until it is invoiced. */
      discount: optional(discount),
      /** The buyer can read it. */
      reason: optional(line(200)),
      /** Answers with the order as it would be, and changes nothing. */
      dryRun: optional(z.boolean()),
      /** The new total, as the admin saw it. */
      expectedTotal: optional(amount),
      despiteLimits: optional(z.boolean()),
    }),
    answer: withOrder.extend({
      /** For a dry run: each pack whose stock would move, and what would be left. */
      stock: z
        .array(z.object({ sku: z.string(), name: z.string(), change: z.number(), left: z.number() }))
        .optional(),
    }),
  },
  /** What is left out stays. Another phone or e-mail address ends the order's private link, and makes a new one. */
  'PUT /api/orders/:id/buyer': {
    access: 'staff',
    permission: 'orders.manage',
    input: byId.extend({
      name: optional(line(100)),
      phone: optional(contactPhone),
      email: clearable(email),
      /** Until the order is invoiced. */
      business: business.nullable().optional(),
    }),
    answer: withOrder.extend({ link: z.string() }),
  },
  /** Sends the buyer a new private link, which ends the old one. */
  'POST /api/orders/:id/link': {
    access: 'staff',
    permission: 'orders.manage',
    input: byId,
    answer: withOrder.extend({ link: z.string() }),
  },
  /** What is left out stays, and null removes it. */
  'PUT /api/orders/:id/payment/terms': {
    access: 'staff',
    permission: 'orders.manage',
    input: byId.extend({ advance: clearable(amount), dueDate: clearable(day) }),
    answer: withOrder,
  },
} satisfies Calls;
