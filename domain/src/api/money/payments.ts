import * as z from 'zod';
import { amount, errorKey, line, optional, requiredLine, wholeNumber } from '../../validation/fields';
import { RECORDED_METHODS } from '../../money/payment';
import { bankReference, paymentMethod } from '../../validation/payment-fields';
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
const seenReference = byId.extend({
  reference: optional(bankReference).describe(
    'The reference that you saw. If the shopper has changed it since, nothing is done.',
  ),
});

export const paymentCalls = {
  'POST /api/orders/:id/pay': {
    summary: 'Get the way to pay for an order',
    description:
      'For an order that is still to be paid. While it has `mayChoosePayment`, send any offered ' +
      '`paymentMethod` but `cod`, at most 60 times an hour.',
    refusals: ['402 PAYMENT_DECLINED', '409 NOT_AWAITED', '503 GATEWAY_UNREACHABLE'],
    access: 'buyer',
    input: byId.extend({ paymentMethod: optional(paymentMethod), paymentDetails: optional(paymentDetails) }),
    answer: withOrder.extend({ payment: howToPay }),
  },
  'POST /api/orders/:id/cancel': {
    summary: 'Cancel your own order',
    description:
      'While it is `pending` and was never shipped. A private link can cancel only a guest’s order.',
    refusals: ['409 ORDER_CLOSED'],
    access: 'buyer',
    input: byId.extend({
      onlyIfUnpaid: optional(z.boolean()).describe('Refuses if it has been paid meanwhile.'),
    }),
    answer: withOrder,
  },
  'POST /api/orders/:id/reference': {
    summary: 'Report a direct UPI payment',
    description: '`reference` is the 12 digits that the UPI app shows. You may send 20 an hour.',
    refusals: ['409 NOT_AWAITED', '409 REFERENCE_USED', '409 REFERENCE_REFUSED'],
    access: 'buyer',
    input: byId.extend({ reference: bankReference }),
    answer: withOrder,
  },
  'POST /api/payments/razorpay/confirm': {
    summary: 'Confirm a Razorpay payment',
    description:
      'The order stays `awaiting` if Razorpay can’t be reached, or says that the payment is not captured.',
    refusals: ['400 BAD_SIGNATURE'],
    access: 'buyer',
    input: z.object({ orderId: line(200), razorpay_payment_id: line(100), razorpay_signature: line(200) }),
    answer: withOrder,
  },
  'POST /api/payments/razorpay/callback': {
    summary: 'Receive Razorpay’s form after a payment',
    description:
      'The `callback_url` for browsers inside apps, where Razorpay’s window can’t call the page. It ' +
      'leads to the order’s page.',
    access: 'anyone',
    takesForm: true,
    status: 303,
    input: z.object({
      razorpay_order_id: formField,
      razorpay_payment_id: formField,
      razorpay_signature: formField,
      'error[metadata]': formField.describe('A failure names its order here or in the next field.'),
      'error[metadata][order_id]': formField,
      orderId: formField.describe('Put it in the query of the `callback_url`.'),
      key: formField.describe('For a private link, put `callbackKey` there too.'),
    }),
    answer: z.object({ location: z.string() }),
  },
  'POST /api/payments/razorpay/webhook': {
    summary: 'Receive Razorpay’s webhook',
    refusals: ['400 BAD_SIGNATURE'],
    headers: { 'X-Razorpay-Signature': 'The HMAC-SHA256 of the body by `RAZORPAY_WEBHOOK_SECRET`, in hex.' },
    access: 'anyone',
    takesSignedBody: true,
    input: z.object({ body: z.string() }),
    answer: z.object({ success: z.literal(true) }),
  },

  'POST /api/orders/:id/payment/confirm': {
    summary: 'Confirm a direct UPI or cash payment',
    description: 'A UPI order that has no reference needs one.',
    refusals: ['409 NOT_AWAITED', '409 ORDER_MOVED', '409 REFERENCE_USED'],
    access: 'staff',
    permission: 'payments.record',
    input: seenReference,
    answer: withOrder,
  },
  'POST /api/orders/:id/payment/record': {
    summary: 'Record cash or a bank transfer',
    refusals: ['409 PAYMENT_TOO_LARGE', '409 NOT_AWAITED'],
    ...takesKey,
    access: 'staff',
    permission: 'payments.record',
    input: byId.extend({
      method: recordedMethod,
      amount: optional(someMoney).describe('Left out, it is the balance, or what the parcel owes.'),
      reference: optional(line(60)),
      parcelId: optional(line(200)).describe(
        'The parcel whose cash on delivery this is. The amount is then at most what that parcel owes.',
      ),
    }),
    answer: withOrder,
  },
  'GET /api/orders/:id/payments/:paymentId/receipt': {
    summary: 'Download a payment’s receipt',
    refusals: ['404 NO_PAYMENT'],
    access: 'buyer',
    permission: 'orders.readAmounts',
    input: byId.extend({ paymentId: line(200) }),
    ...givesFile,
  },
  'GET /api/admin/balances': {
    summary: 'List who owes what',
    description: 'The earliest due is first.',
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
    description: 'It pays all these orders or none. An order with no `amount` takes what it can, in turn.',
    refusals: ['409 PAYMENT_TOO_LARGE', '409 TRANSFER_UNSHARED', '409 NOT_AWAITED'],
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
    description:
      'For a reference that was not found at the bank. The order keeps its stock only until its first ' +
      'time to pay ends.',
    refusals: ['409 NOT_AWAITED', '409 ORDER_MOVED'],
    access: 'staff',
    permission: 'payments.record',
    input: seenReference,
    answer: withOrder,
  },
} satisfies Calls;
