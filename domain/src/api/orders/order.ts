import * as z from 'zod';
import { CHANNELS, PARCEL_CLOSINGS, PARCEL_OUTCOMES, PAYMENT_STATUSES } from '../../orders/statuses';
import { ALL_METHODS, PROVIDER_NAMES } from '../../money/payment';
import { paymentIssue } from '../money/payment-issues';
import { orderItem } from './order-parts/items';
import { status, historyEntry } from './order-parts/history';
import { refund, payment, invoice, tax, creditNote } from './order-parts/money';
import { recipient, parcel, arrival, orderWarning } from './order-parts/delivery';

/** An order, as every call serves it. */
export const order = recipient.extend({
  _id: z.string(),
  orderNumber: z.string(),
  userId: z
    .object({ name: z.string(), email: z.string(), phone: z.string() })
    .describe('The buyer, who may not be the recipient.'),
  status,
  paymentStatus: z.enum(PAYMENT_STATUSES),
  channel: z.enum(CHANNELS),
  link: z
    .string()
    .optional()
    .describe(
      'For an order that the admin entered, or a guest placed: where its buyer can pay and track it ' +
        'without signing in.',
    ),
  linkEndsAt: z.iso
    .datetime()
    .optional()
    .describe(
      'When that link stops working, or did. It has no end while the order is open or money is owed.',
    ),
  hasLinkEnded: z.literal(true).optional(),
  mayChoosePayment: z
    .literal(true)
    .optional()
    .describe('Its buyer may still choose how to pay, with `POST /api/orders/:id/pay`.'),
  isCollected: z.literal(true).optional().describe('Taken from the shop, so it has no street and no PIN.'),
  recipientCount: z
    .number()
    .optional()
    .describe('It is for so many people. Their addresses are in `parcels`, and it has none of its own.'),
  dispatchDate: z
    .string()
    .optional()
    .describe('The day on which it is to leave. Orders from before there was a calendar have none.'),
  arrival: arrival
    .optional()
    .describe('From that day or, once all has left, from the day of its latest parcel.'),
  arriveBy: z.iso.date().optional().describe('The day by which its buyer asked for it.'),
  missesArriveBy: z
    .literal(true)
    .optional()
    .describe('It is not yet delivered, and may come after that day.'),
  warnings: z.array(orderWarning).optional().describe('Only for staff, and only if it has any.'),
  isBookedAhead: z.literal(true).optional().describe('That day was asked for, and has not yet come.'),
  gift: z.object({ note: z.string() }).optional(),
  business: z.object({ gstin: z.string(), name: z.string(), billingAddress: z.string() }).optional(),
  parcel: z
    .object({ outcome: z.enum(PARCEL_OUTCOMES), closedAs: z.enum(PARCEL_CLOSINGS).optional() })
    .optional()
    .describe(
      'A parcel didn’t arrive. Until `closedAs` is there, the admin has yet to decide. Reshipping ' +
        'removes it.',
    ),
  mayReportParcel: z.literal(true).optional().describe('The admin can record an outcome for a parcel.'),
  reshipments: z.number().optional().describe('How often it has been sent again.'),
  refusedParcels: z
    .number()
    .optional()
    .describe(
      'Only for staff, while it is in the shop: how many parcels of other orders its buyer has refused, ' +
        'if any.',
    ),
  isClosed: z.literal(true).optional().describe('It is cancelled for good.'),
  paymentMethod: z.enum(ALL_METHODS),
  paymentProvider: z.enum(PROVIDER_NAMES),
  paymentDetails: z
    .object({
      cardLast4: z.string(),
      upiId: z.string(),
      bank: z.string(),
      reference: z
        .string()
        .describe('The bank’s reference for a direct UPI payment, or the gateway’s id of a payment.'),
      trackingNumber: z.string(),
    })
    .partial(),
  holdUntil: z.iso.datetime().optional().describe('Until when an unpaid order keeps its stock.'),
  dueDate: z.string().optional().describe('It is sold on credit, and to be paid by this day.'),
  advance: z.number().optional().describe('What its buyer is asked to pay first.'),
  unconfirmedPayment: z
    .object({ reference: z.string(), amount: z.number() })
    .optional()
    .describe('A direct UPI payment that its buyer has reported, and the admin has yet to find at the bank.'),
  canCancel: z.boolean(),
  createdAt: z.iso.datetime(),
  shippedAt: z.iso.datetime().optional().describe('These six are of its latest parcel.'),
  deliveredAt: z.iso.datetime().optional(),
  trackingNumber: z.string().optional(),
  courier: z.string().optional(),
  trackingUrl: z.string().optional(),
  courierStatus: parcel.shape.courierStatus,
  packing: z
    .object({
      printedAt: z.iso.datetime().optional(),
      isLabelStale: z.boolean(),
      keepsRest: z.boolean(),
      note: z.string(),
    })
    .optional()
    .describe('Only for the admin, and only once there is something in it.'),
  packed: z
    .enum(['yes', 'changed'])
    .optional()
    .describe(
      'Only for staff: all that is to send was checked at the packing table, or has `changed` since.',
    ),
  address: z.string(),
  shippingAddress: recipient.extend({ street: z.string() }),
  items: z.array(orderItem),
  parcels: z.array(parcel),
  subtotal: z.number(),
  discountTotal: z.number(),
  couponCode: z.string().optional(),
  discountReason: z.string().optional().describe('Only for the admin.'),
  deliveryFee: z.number(),
  codFee: z
    .number()
    .optional()
    .describe(
      'For cash on delivery, if the shop charges for that. It is in `total`, and not in `deliveryFee`.',
    ),
  total: z.number(),
  creditedAmount: z
    .number()
    .describe('How much of `total` the buyer no longer has to pay, after refunds and returns.'),
  balanceDue: z
    .number()
    .describe(
      'What the buyer still has to pay, and what the next payment is for: that, or the rest of the ' +
        'advance.',
    ),
  amountToPay: z.number(),
  payments: z.array(payment),
  paidAmount: z.number(),
  refundedAmount: z.number(),
  owedAmount: z.number(),
  refundableAmount: z.number(),
  refunds: z.array(refund),
  paymentIssues: z
    .array(paymentIssue)
    .optional()
    .describe('Only for the admin, and only if it has any: its money to check, and its disputes.'),
  invoiceNumber: z.string().optional().describe('Of its first invoice. A change after that may add another.'),
  invoices: z.array(invoice),
  tax: tax.optional(),
  creditNotes: z.array(creditNote),
  history: z.array(historyEntry),
});
export type Order = z.output<typeof order>;

export const withOrder = z.object({ order });
