import * as z from 'zod';
import { amount, errorKey, line, optional } from '../../validation/fields';
import { MAX_LINES } from '../../catalogue/pack';
import { bankReference, paymentMethod, RECORDED_METHODS } from '../../money/payment';
import type { Calls } from '../call';
import { howToPay, order, paymentDetails, refund } from './orders';
import { packQuantity } from '../customers/packs';
import { byId } from '../shapes';

const withOrder = z.object({ order });
const aRefund = byId.extend({ refundId: line(200) });
/** The reference that the admin was looking at. If the shopper has changed it since, nothing is done. */
const seenReference = byId.extend({ reference: optional(bankReference) });
const refundLines = z
  .array(z.unknown())
  .max(MAX_LINES, errorKey('items.tooMany'))
  .pipe(z.array(z.object({ sku: line(200), quantity: packQuantity })));

export const paymentCalls = {
  'POST /api/orders/:id/pay': {
    access: 'buyer',
    /** A method is taken only while the order has `mayChoosePayment`. */
    input: byId.extend({ paymentMethod: optional(paymentMethod), paymentDetails: optional(paymentDetails) }),
    answer: withOrder.extend({ payment: howToPay }),
  },
  /** Not by a private link, which may have been passed on. */
  'POST /api/orders/:id/cancel': {
    access: 'signedIn',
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
  'POST /api/payments/razorpay/webhook': {
    headers: { 'X-Razorpay-Signature': 'The HMAC of the body, by RAZORPAY_WEBHOOK_SECRET.' },
    access: 'anyone',
    takesSignedBody: true,
    input: z.object({ body: z.string() }),
    answer: z.object({ success: z.literal(true) }),
  },

  'POST /api/orders/:id/payment/confirm': { access: 'admin', input: seenReference, answer: withOrder },
  /** The whole total has come, in cash or to the bank. */
  'POST /api/orders/:id/payment/record': {
    access: 'admin',
    input: byId.extend({
      method: z.enum(RECORDED_METHODS, errorKey('payment.recorded')),
      reference: optional(line(60)),
    }),
    answer: withOrder,
  },
  'POST /api/orders/:id/payment/refuse': { access: 'admin', input: seenReference, answer: withOrder },
  'POST /api/orders/:id/refunds': {
    headers: { 'Idempotency-Key': 'A retry with the same key gives the first refund.' },
    access: 'admin',
    status: 201,
    input: byId
      .extend({
        /** Left out, it is what the lines cost. */
        amount: optional(amount.refine((paise) => paise > 0, errorKey('refund.amount'))),
        reason: optional(line(200)).default(''),
        lines: optional(refundLines).default([]),
      })
      .refine((sent) => sent.amount !== undefined || sent.lines.length > 0, {
        ...errorKey('refund.what'),
        path: ['amount'],
      }),
    answer: withOrder.extend({ refund }),
  },
  'POST /api/orders/:id/refunds/:refundId/paid': {
    access: 'admin',
    /** The bank's reference for the money sent back. */
    input: aRefund.extend({ reference: optional(line(60)) }),
    answer: withOrder,
  },
  'POST /api/orders/:id/refunds/:refundId/retry': { access: 'admin', input: aRefund, answer: withOrder },
} satisfies Calls;
