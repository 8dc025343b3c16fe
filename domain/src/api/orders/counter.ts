import * as z from 'zod';
import { LANGUAGES } from '../../i18n/locale';
import { bankReference } from '../../validation/payment-fields';
import { TAKING_METHODS } from '../../money/takings';
import { buyerContact } from '../../orders/extras';
import { day } from '../../validation/date-fields';
import { amount, errorKey, line, optional } from '../../validation/fields';
import type { Calls } from '../call';
import { namesOnePack } from '../customers/packs';
import { byId, takesKey } from '../shapes';
import { discount } from './changes';
import { withOrder } from './order';
import { itemList, wantedItem } from './goods';
import { scannedCode } from './packing-table';

const sale = z
  .object({
    items: itemList(wantedItem.check(namesOnePack)),
    discount: optional(discount),
    buyer: optional(buyerContact.extend({ language: optional(z.enum(LANGUAGES)) })),
    totalAmount: amount.describe('What the buyer was asked for. Any other total is refused.'),
    method: z.enum(['cash', 'upi'], errorKey('counter.method')),
    tendered: optional(amount).describe('The cash that the buyer handed over. Left out, it was the total.'),
    reference: optional(bankReference).describe('The UPI payment’s reference.'),
  })
  .refine(({ tendered, totalAmount }) => (tendered ?? totalAmount) >= totalAmount, {
    ...errorKey('counter.short'),
    path: ['tendered'],
  });

const rows = z.array(z.tuple([z.string(), z.string()]));

const receipt = z
  .object({
    title: z.string(),
    shopName: z.string(),
    seller: z.array(z.string()),
    facts: rows,
    lines: z.array(
      z.object({ name: z.string(), nameTa: z.string(), detail: z.string(), amount: z.string() }),
    ),
    adjustments: rows,
    total: z.tuple([z.string(), z.string()]),
    payment: rows,
    taxes: rows,
    notes: z.array(z.string()),
  })
  .describe('The order’s first invoice, worded for a roll of 80 mm.');
export type TillReceipt = z.output<typeof receipt>;

const takings = z.object({ cash: z.number(), upi: z.number(), bank: z.number() });

const close = z.object({
  at: z.iso.datetime(),
  closedBy: z.string(),
  float: z.number(),
  expected: z.number().describe('The float, with the cash that had been taken by then.'),
  counted: z.number(),
  difference: z.number(),
  note: z.string(),
});

const person = z.object({
  _id: z.string(),
  name: z.string(),
  takings: takings.describe('`cashRefunds` has already been taken off.'),
  cashRefunds: z.number(),
  closes: z.array(close).describe('Oldest first. Closing again adds one, and changes none.'),
  afterClose: takings.optional().describe('Only if money has moved since the latest close.'),
});
export type PersonsDay = z.output<typeof person>;

const dayOfTakings = z.object({
  day: z.string(),
  people: z.array(person),
  takings,
  entries: z
    .array(
      z.object({
        _id: z.string(),
        at: z.iso.datetime(),
        name: z.string(),
        orderId: z.string(),
        orderNumber: z.string(),
        isCounterSale: z.boolean(),
        method: z.enum(TAKING_METHODS),
        amount: z.number(),
      }),
    )
    .describe('The latest 200 payments and refunds, newest first.'),
});
export type DayOfTakings = z.output<typeof dayOfTakings>;

const forSellers = { access: 'staff', permission: 'orders.create' } as const;

export const counterCalls = {
  'GET /api/counter': {
    summary: 'Get the counter’s UPI details',
    description: 'Where a UPI payment goes, if the shop has a UPI ID.',
    ...forSellers,
    input: z.object({}),
    answer: z.object({ upi: z.object({ address: z.string(), payee: z.string() }).nullable() }),
  },
  'GET /api/counter/pack': {
    summary: 'Find a pack by its SKU or barcode',
    description: 'Only a pack on sale is found.',
    refusals: ['409 BOX_UNFILLED'],
    ...forSellers,
    input: z.object({ code: scannedCode }),
    answer: z.object({ sku: z.string(), name: z.string() }),
  },
  'POST /api/counter/sales': {
    summary: 'Sell at the counter',
    description: 'An order that is paid for and handed over at once.',
    refusals: ['400 UNKNOWN_PACK', '403 DISCOUNT_LIMIT', '409 PRICE_CHANGED', '409 OUT_OF_STOCK'],
    ...forSellers,
    ...takesKey,
    status: 201,
    input: sale,
    answer: withOrder,
  },
  'GET /api/orders/:id/till-receipt': {
    summary: 'Get the words of a till receipt',
    refusals: ['404 NO_INVOICE'],
    access: 'staff',
    permission: 'orders.readAmounts',
    input: byId,
    answer: z.object({ receipt, orderNumber: z.string(), total: z.number(), change: z.number().optional() }),
  },
  'GET /api/counter/takings': {
    summary: 'Get a day’s takings',
    description: 'Of a day in India, today unless given. Without `reports.read`, only the caller’s own.',
    access: 'staff',
    permission: 'orders.readAmounts',
    input: z.object({ day: optional(day) }),
    answer: dayOfTakings,
  },
  'POST /api/counter/closes': {
    summary: 'Close a person’s day',
    description:
      'Stores a count of one person’s cash, at most 20 times for one day. Anyone’s but your own needs ' +
      '`orders.manage`.',
    refusals: ['409 TAKINGS_MOVED', '409 TOO_MANY'],
    access: 'staff',
    permission: 'payments.record',
    input: z.object({
      day,
      personId: optional(line(200)),
      float: optional(amount).default(0).describe('The cash that the day began with.'),
      counted: amount,
      seenCash: optional(z.number()).describe(
        'The cash takings that the caller saw. If they have moved since, nothing is stored.',
      ),
      note: optional(line(200)).default(''),
    }),
    answer: dayOfTakings,
  },
} satisfies Calls;
