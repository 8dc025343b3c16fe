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
  paymentStatus: z
    .enum(PAYMENT_STATUSES)
    .describe(
      'An order that stands is `paid` even after a part refund. A cancelled one is `refund_due` until it ' +
        'is refunded, `part_refunded` if the shop kept some money, and stays `awaiting` if none came.',
    ),
  channel: z.enum(CHANNELS),
  link: z
    .string()
    .optional()
    .describe(
      'For an order that staff entered, or a guest placed: its private link. Staff see it with ' +
        '`orders.create`, and a guest’s only with `orders.manage`.',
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
    .describe('Its buyer may still choose how to pay, with `POST /api/orders/{id}/pay`.'),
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
  shippedAt: z.iso.datetime().optional().describe('Of its latest parcel.'),
  deliveredAt: z.iso.datetime().optional().describe('Of its latest parcel.'),
  trackingNumber: z.string().optional().describe('Of its latest parcel.'),
  courier: z.string().optional().describe('Of its latest parcel.'),
  trackingUrl: z.string().optional().describe('Of its latest parcel.'),
  courierStatus: parcel.shape.courierStatus,
  packing: z
    .object({
      printedAt: z.iso.datetime().optional(),
      isLabelStale: z.boolean(),
      keepsRest: z.boolean(),
      note: z.string(),
    })
    .optional()
    .describe('Only for staff, and only once there is something in it.'),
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
  discountReason: z.string().optional().describe('Only for staff.'),
  deliveryFee: z.number(),
  codFee: z
    .number()
    .optional()
    .describe(
      'For cash on delivery, if the shop charges for that. It is in `total`, and not in `deliveryFee`.',
    ),
  total: z.number().describe('`subtotal - discountTotal + deliveryFee`, and any `codFee`.'),
  creditedAmount: z
    .number()
    .describe('How much of `total` the buyer no longer has to pay, after refunds and returns.'),
  balanceDue: z.number().describe('What the buyer still has to pay.'),
  amountToPay: z.number().describe('What the next payment is for: the balance, or the rest of the advance.'),
  payments: z.array(payment),
  paidAmount: z.number().describe('All that came in, a second payment included.'),
  refundedAmount: z.number().describe('What has gone back.'),
  owedAmount: z.number().describe('What still must go back.'),
  refundableAmount: z.number().describe('What still can go back.'),
  refunds: z.array(refund),
  paymentIssues: z
    .array(paymentIssue)
    .optional()
    .describe('Its open issues and its disputes, if any. It needs `reports.read`.'),
  invoiceNumber: z.string().optional().describe('Of its first invoice. A change after that may add another.'),
  invoices: z.array(invoice),
  tax: tax.optional().describe('Of its invoices together.'),
  creditNotes: z.array(creditNote),
  history: z.array(historyEntry),
});
export type Order = z.output<typeof order>;

export const withOrder = z.object({ order });
