import * as z from 'zod';
import { amount, errorKey, line, optional, requiredLine, wholeNumber } from '../../validation/fields';
import { MAX_LINES } from '../../catalogue/pack';
import { bankReference, paymentMethod, RECORDED_METHODS } from '../../money/payment';
import type { Calls } from '../call';
import { givesFile } from '../file';
import { howToPay, order, refund, withOrder } from './order';
import { paymentDetails } from './orders';
import { namesOneLine, packsOfLine } from './parcels';
import { perOrder } from './selection';
import { byId, takesKey } from '../shapes';

export const recordedMethod = z.enum(RECORDED_METHODS, errorKey('payment.recorded'));
const someMoney = amount.refine((paise) => paise > 0, errorKey('payment.amount'));

const unpaidOrder = order.pick({
  _id: true,
  orderNumber: true,
  createdAt: true,
  status: true,
  paymentMethod: true,
  total: true,
  balanceDue: true,
  dueDate: true,
});
export type UnpaidOrder = z.output<typeof unpaidOrder>;

const debtor = z.object({
  name: z.string(),
  phone: z.string(),
  balanceDue: z.number(),
  overdue: z.number(),
  orders: z.array(unpaidOrder),
});
export type Debtor = z.output<typeof debtor>;

/** A buyer who has just paid must reach a page, whatever the form holds. */
const formField = optional(line(500)).catch(undefined);

const aRefund = byId.extend({ refundId: line(200) });
/** The reference that the admin was looking at. If the shopper has changed it since, nothing is done. */
const seenReference = byId.extend({ reference: optional(bankReference) });
const refundLine = packsOfLine.extend({
  restock: optional(z.boolean()).default(false),
  /** Left out, packs that are still to send come first. */
  parcelId: optional(line(64)),
});
// A line can be named once for what goes back on the shelf, and once for what doesn't.
const refundLines = z
  .array(z.unknown())
  .max(4 * MAX_LINES, errorKey('items.tooMany'))
  .pipe(z.array(refundLine.check(namesOneLine)));

export const paymentCalls = {
  'POST /api/orders/:id/pay': {
    access: 'buyer',
    /** A method is taken only while the order has `mayChoosePayment`. */
    input: byId.extend({ paymentMethod: optional(paymentMethod), paymentDetails: optional(paymentDetails) }),
    answer: withOrder.extend({ payment: howToPay }),
  },
  /** Not by a private link, which may have been passed on. */
  /** A private link may cancel only the order of a guest. */
  'POST /api/orders/:id/cancel': {
    access: 'buyer',
    input: byId.extend({ onlyIfUnpaid: optional(z.boolean()) }),
    answer: withOrder,
  },
  'POST /api/orders/:id/reference': {
    access: 'buyer',
    input: byId.extend({ reference: bankReference }),
    answer: withOrder,
  },
  'POST /api/payments/razorpay/confirm': {
    access: 'buyer',
    input: z.object({ orderId: line(200), razorpay_payment_id: line(100), razorpay_signature: line(200) }),
    answer: withOrder,
  },
  /** For browsers inside apps, where Razorpay's window posts a form and can't call the page. */
  'POST /api/payments/razorpay/callback': {
    access: 'anyone',
    takesForm: true,
    status: 303,
    input: z.object({
      razorpay_order_id: formField,
      razorpay_payment_id: formField,
      razorpay_signature: formField,
      /** A failure names its order in one of these two. */
      'error[metadata]': formField,
      'error[metadata][order_id]': formField,
      /** These two are in the query of the `callback_url`. */
      orderId: formField,
      key: formField,
    }),
    answer: z.object({ location: z.string() }),
  },
  'POST /api/payments/razorpay/webhook': {
    headers: { 'X-Razorpay-Signature': 'The HMAC of the body, by RAZORPAY_WEBHOOK_SECRET.' },
    access: 'anyone',
    takesSignedBody: true,
    input: z.object({ body: z.string() }),
    answer: z.object({ success: z.literal(true) }),
  },

  'POST /api/orders/:id/payment/confirm': {
    access: 'staff',
    permission: 'payments.record',
    input: seenReference,
    answer: withOrder,
  },
  /** Money has come, in cash or to the bank. Left out, the amount is the balance. */
  'POST /api/orders/:id/payment/record': {
    ...takesKey,
    access: 'staff',
    permission: 'payments.record',
    input: byId.extend({
      method: recordedMethod,
      amount: optional(someMoney),
      reference: optional(line(60)),
      /** The parcel whose cash on delivery this is. The amount is then at most what that parcel owes. */
      parcelId: optional(line(200)),
    }),
    answer: withOrder,
  },
  'GET /api/orders/:id/payments/:paymentId/receipt': {
    access: 'buyer',
    permission: 'orders.readAmounts',
    input: byId.extend({ paymentId: line(200) }),
    ...givesFile,
  },
  /** Who owes what, the earliest due first. */
  'GET /api/admin/balances': {
    access: 'staff',
    permission: 'orders.readAmounts',
    input: z.object({
      search: optional(line(100)),
      page: wholeNumber(1, 100_000).default(1),
      limit: wholeNumber(1, 100).default(20),
    }),
    answer: z.object({
      buyers: z.array(debtor),
      total: z.number(),
      balanceDue: z.number(),
      overdue: z.number(),
    }),
  },
  /** One bank transfer pays for several orders, or none of them. An order with no amount takes what it can, in turn. */
  'POST /api/admin/transfers': {
    ...takesKey,
    access: 'staff',
    permission: 'payments.record',
    input: z.object({
      reference: requiredLine(60, 'transfer.reference'),
      amount: someMoney,
      orders: perOrder(byId.extend({ amount: optional(someMoney) })),
    }),
    answer: z.object({ orders: z.array(unpaidOrder) }),
  },
  'POST /api/orders/:id/payment/refuse': {
    access: 'staff',
    permission: 'payments.record',
    input: seenReference,
    answer: withOrder,
  },
  'POST /api/orders/:id/refunds': {
    headers: { 'Idempotency-Key': 'A retry with the same key gives the first refund.' },
    access: 'staff',
    permission: 'payments.refund',
    status: 201,
    input: byId
      .extend({
        /** Left out, it is what was paid for the lines. */
        amount: optional(amount),
        reason: optional(line(200)).default(''),
        lines: optional(refundLines).default([]),
      })
      .superRefine(({ amount: sent, lines }, context) => {
        const message = sent === undefined ? 'refund.what' : 'refund.amount';
        if (!sent && lines.length === 0) context.addIssue({ code: 'custom', path: ['amount'], message });
      }),
    /** There is no `refund` if it all came off the balance. */
    answer: withOrder.extend({ refund: refund.optional() }),
  },
  'POST /api/orders/:id/refunds/:refundId/paid': {
    access: 'staff',
    permission: 'payments.refund',
    input: aRefund.extend({
      /** The bank's reference for the money sent back. */
      reference: optional(line(60)),
      /** It was paid in cash, from the drawer of this person of today's takings. */
      cashFrom: optional(line(200)),
    }),
    answer: withOrder,
  },
  'POST /api/orders/:id/refunds/:refundId/retry': {
    access: 'staff',
    permission: 'payments.refund',
    input: aRefund,
    answer: withOrder,
  },
} satisfies Calls;
