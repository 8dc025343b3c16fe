import * as z from 'zod';
import { MAX_CHOSEN_PRODUCTS } from '../../catalogue/rules/collection';
import { typedNumber, typedPercent } from '../../catalogue/rules/spellings';
import { clearable, errorKey, line, optional, wholeNumber, yesOrNo } from '../../validation/fields';
import type { Calls } from '../call';
import { byId, contentDeletion } from '../shapes';
import { time } from './deals';

/** Null where the coupon has no such term. */
const coupon = z.object({
  _id: z.string(),
  code: z.string(),
  percent: z.number().nullable(),
  amount: z.number().nullable(),
  freeDelivery: z.boolean(),
  minSubtotal: z.number().nullable(),
  maxDiscount: z.number().nullable(),
  startDate: z.iso.datetime().nullable(),
  endDate: z.iso.datetime().nullable(),
  maxUses: z.number().nullable(),
  maxUsesPerCustomer: z.number().nullable(),
  firstOrderOnly: z.boolean(),
  addsToDeals: z.boolean(),
  isForAllProducts: z.boolean(),
  productIds: z.array(z.string()),
  collectionIds: z.array(z.string()),
  active: z.boolean(),
});
export type ServedCoupon = z.output<typeof coupon>;

const couponWithUses = coupon.extend({
  state: z.enum(['live', 'off', 'waiting', 'ended', 'usedUp']),
  uses: z.number().describe('Its orders that are not cancelled, those that wait for payment too.'),
  discountTotal: z.number().describe('What it took off the goods of those orders.'),
  sales: z.number().describe('Of its orders, counted as everywhere else: net of refunds.'),
});
export type CouponWithUses = z.output<typeof couponWithUses>;

const rupees = clearable(typedNumber('couponRule.amount'));
const uses = clearable(wholeNumber(1, 10_000_000, 'couponRule.uses'));
const chosen = optional(z.array(line(200)).max(MAX_CHOSEN_PRODUCTS, errorKey('couponRule.tooMany'))).describe(
  'Ids or slugs. With neither list, it is for all products.',
);

const couponInput = z.object({
  code: optional(line(200)),
  percent: clearable(typedPercent('couponRule.percent')),
  amount: rupees,
  freeDelivery: optional(yesOrNo),
  minSubtotal: rupees.describe('The least that the goods must come to.'),
  maxDiscount: rupees.describe('The most that it takes off.'),
  startDate: clearable(time('start')),
  endDate: clearable(time('end')),
  maxUses: uses,
  maxUsesPerCustomer: uses,
  firstOrderOnly: optional(yesOrNo),
  addsToDeals: optional(yesOrNo).describe('It also counts for packs that are in a deal.'),
  productIds: chosen,
  collectionIds: chosen,
  active: optional(yesOrNo),
});
export type CouponInput = z.output<typeof couponInput>;

export const couponCalls = {
  'GET /api/coupons': {
    summary: 'List coupons',
    description: 'The newest first.',
    access: 'staff',
    permission: 'content.manage',
    input: z.object({
      page: optional(wholeNumber(1, 100_000)).default(1),
      limit: optional(wholeNumber(1, 100)).default(100),
    }),
    answer: z.object({ coupons: z.array(couponWithUses), total: z.number() }),
  },
  'POST /api/coupons': {
    summary: 'Add a coupon',
    description: 'It needs `code`, and one of `percent`, `amount` and `freeDelivery`.',
    refusals: ['409 CODE_TAKEN'],
    access: 'staff',
    permission: 'content.manage',
    status: 201,
    input: couponInput,
    answer: coupon,
  },
  'PUT /api/coupons/:id': {
    summary: 'Change a coupon',
    description: 'What is left out stays, and null removes a term.',
    refusals: ['409 CODE_TAKEN'],
    access: 'staff',
    permission: 'content.manage',
    input: couponInput.extend(byId.shape),
    answer: coupon,
  },
  'DELETE /api/coupons/:id': {
    summary: 'Delete a coupon',
    description: 'Its orders keep their discount.',
    ...contentDeletion,
  },
} satisfies Calls;
