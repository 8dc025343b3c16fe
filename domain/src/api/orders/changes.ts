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
import { itemList } from './goods';

export const ownPrice = optional(
  amount.refine((paise) => paise <= MAX_PRICE, errorKey('amount.invalid')),
).describe('In place of the pack’s price. It can’t be above the MRP.');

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
  .check(isOneKind)
  .describe('For the whole order: `amount` or `percent`.');

export const changedItems = itemList(
  z.object({
    sku: requiredLine(64, 'items.pack'),
    quantity: packQuantity,
    lineId: optional(line(64)),
    ownPrice,
    filling,
  }),
).describe(
  'All that the buyer or recipient is to get, with what has left and without what was refunded. ' +
    '`lineId` tells apart two lines of one pack.',
);

export const changeTerms = {
  reason: optional(line(200)).describe('The buyer can read it.'),
  dryRun: optional(z.boolean()).describe('Answers with the order as it would be, and changes nothing.'),
  expectedTotal: optional(amount).describe('The new total, as you saw it.'),
  despiteLimits: optional(z.boolean()).describe('Adds a pack that shoppers can’t have sent there.'),
};

export const changedOrder = withOrder.extend({
  stock: z
    .array(z.object({ sku: z.string(), name: z.string(), change: z.number(), left: z.number() }))
    .optional()
    .describe('For a dry run: each pack whose stock would move, and what would be left.'),
});

export const MORE_PACKS_REFUSALS = [
  '400 UNKNOWN_PACK',
  '400 OVER_LIMIT',
  '403 DISCOUNT_LIMIT',
  '409 PRICE_CHANGED',
  '409 OUT_OF_STOCK',
  '409 NOT_DELIVERABLE',
  '409 NO_INVOICE',
  '409 ORDER_CLOSED',
] as const;
export const FEWER_PACKS_REFUSALS = [
  '409 ALREADY_SENT',
  '409 ALREADY_REFUNDED',
  '409 ALREADY_INVOICED',
] as const;

export const changeCalls = {
  'POST /api/orders/:id/changes': {
    summary: 'Change an order’s packs or discount',
    description: 'A change that leaves more paid than is due needs `payments.refund`.',
    refusals: [...MORE_PACKS_REFUSALS, ...FEWER_PACKS_REFUSALS, '409 COUPON_REFUSED'],
    ...takesKey,
    access: 'staff',
    permission: 'orders.create',
    input: byId.extend({
      items: changedItems,
      discount: optional(discount).describe('In place of the order’s own, until it is invoiced.'),
      ...changeTerms,
    }),
    answer: changedOrder,
  },
  'PUT /api/orders/:id/buyer': {
    summary: 'Correct an order’s buyer',
    description:
      'What is left out stays, and null removes `email` or `business`. Another phone or e-mail address ' +
      'ends the order’s private link, and makes a new one.',
    refusals: ['409 ALREADY_INVOICED'],
    access: 'staff',
    permission: 'orders.manage',
    input: byId.extend({
      name: optional(line(100)),
      phone: optional(contactPhone),
      email: clearable(email),
      business: business.nullable().optional().describe('Until the order is invoiced.'),
    }),
    answer: withOrder.extend({ link: z.string() }),
  },
  'POST /api/orders/:id/link': {
    summary: 'Send a new private link',
    description: 'The new link works for at least 90 days. The old one then gives 404.',
    refusals: ['409 NO_LINK'],
    access: 'staff',
    permission: 'orders.manage',
    input: byId,
    answer: withOrder.extend({ link: z.string() }),
  },
  'PUT /api/orders/:id/payment/terms': {
    summary: 'Set an advance or a due date',
    description: 'What is left out stays, and null removes it.',
    refusals: ['409 ORDER_CLOSED'],
    access: 'staff',
    permission: 'orders.manage',
    input: byId.extend({ advance: clearable(amount), dueDate: clearable(day) }),
    answer: withOrder,
  },
} satisfies Calls;
