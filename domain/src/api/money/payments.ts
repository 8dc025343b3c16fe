import * as z from 'zod';
import { amount, errorKey, line, optional, requiredLine, wholeNumber } from '../../validation/fields';
import { bankReference, paymentMethod, RECORDED_METHODS } from '../../money/payment';
import type { Calls } from '../call';
import { givesFile } from '../file';
import { order, withOrder } from '../orders/order';
import { howToPay } from '../orders/order-parts/money';
import { paymentDetails } from '../orders/orders';
import { perOrder } from '../orders/selection';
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
/** The reference that the admin was looking at. If the shopper has changed it since, nothing is done. */
const seenReference = byId.extend({ reference: optional(bankReference) });

export const paymentCalls = {
  'POST /api/orders/:id/pay': {
    summary: 'Get the way to pay for an order',
    access: 'buyer',
    input: byId
      .extend({ paymentMethod: optional(paymentMethod), paymentDetails: optional(paymentDetails) })
      .describe('A method is taken only while the order has `mayChoosePayment`.'),
    answer: withOrder.extend({ payment: howToPay }),
  },
  'POST /api/orders/:id/cancel': {
    summary: 'Cancel your own order',
    description: 'A private link may cancel only the order of a guest.',
    access: 'buyer',
    input: byId.extend({ onlyIfUnpaid: optional(z.boolean()) }),
    answer: withOrder,
  },
  'POST /api/orders/:id/reference': {
    summary: 'Report a direct UPI payment',
    access: 'buyer',
    input: byId.extend({ reference: bankReference }),
    answer: withOrder,
  },
  'POST /api/payments/razorpay/confirm': {
    summary: 'Confirm a Razorpay payment',
    access: 'buyer',
    input: z.object({ orderId: line(200), razorpay_payment_id: line(100), razorpay_signature: line(200) }),
    answer: withOrder,
  },
  'POST /api/payments/razorpay/callback': {
    summary: 'Receive Razorpay’s form after a payment',
    description: 'For browsers inside apps, where Razorpay’s window posts a form and can’t call the page.',
    access: 'anyone',
    takesForm: true,
    status: 303,
    input: z.object({
      razorpay_order_id: formField,
      razorpay_payment_id: formField,
      razorpay_signature: formField,
      'error[metadata]': formField.describe('A failure names its order in one of these two.'),
      'error[metadata][order_id]': formField,
      orderId: formField.describe('These two are in the query of the `callback_url`.'),
      key: formField,
    }),
    answer: z.object({ location: z.string() }),
  },
  'POST /api/payments/razorpay/webhook': {
    summary: 'Receive Razorpay’s webhook',
    headers: { 'X-Razorpay-Signature': 'The HMAC of the body, by RAZORPAY_WEBHOOK_SECRET.' },
    access: 'anyone',
    takesSignedBody: true,
    input: z.object({ body: z.string() }),
    answer: z.object({ success: z.literal(true) }),
  },

  'POST /api/orders/:id/payment/confirm': {
    summary: 'Confirm a direct UPI or cash payment',
    access: 'staff',
    permission: 'payments.record',
    input: seenReference,
    answer: withOrder,
  },
  'POST /api/orders/:id/payment/record': {
    summary: 'Record cash or a bank transfer',
    description: 'Money has come, in cash or to the bank. Left out, the amount is the balance.',
    ...takesKey,
    access: 'staff',
    permission: 'payments.record',
    input: byId.extend({
      method: recordedMethod,
      amount: optional(someMoney),
      reference: optional(line(60)),
      parcelId: optional(line(200)).describe(
        'The parcel whose cash on delivery this is. The amount is then at most what that parcel owes.',
      ),
    }),
    answer: withOrder,
  },
  'GET /api/orders/:id/payments/:paymentId/receipt': {
    summary: 'Download a payment’s receipt',
    access: 'buyer',
    permission: 'orders.readAmounts',
    input: byId.extend({ paymentId: line(200) }),
    ...givesFile,
  },
  'GET /api/admin/balances': {
    summary: 'List who owes what',
    description: 'Who owes what, the earliest due first.',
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
  'POST /api/admin/transfers': {
    summary: 'Share one bank transfer among orders',
    description:
      'One bank transfer pays for several orders, or none of them. An order with no amount takes what it ' +
      'can, in turn.',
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
    summary: 'Refuse a UPI reference',
    access: 'staff',
    permission: 'payments.record',
    input: seenReference,
    answer: withOrder,
  },
} satisfies Calls;
