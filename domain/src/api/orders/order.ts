import * as z from 'zod';
import { PARCEL_PROGRESS } from '../../delivery/parcel-progress';
import { errorKey } from '../../validation/fields';
import {
  CHANNELS,
  ORDER_STATUSES,
  PARCEL_CLOSINGS,
  PARCEL_DECISIONS,
  PARCEL_OUTCOMES,
  PARCEL_STATUSES,
  PAYMENT_STATUSES,
} from '../../orders/statuses';
import { CREDIT_CAUSES } from '../../orders/step';
import { ALL_METHODS, PROVIDER_NAMES } from '../../money/payment';
import { paymentIssue } from './payment-issues';
import { boxFields } from '../customers/packs';

// An order, as every call serves it.

export const item = z.object({
  sku: z.string(),
  productId: z.string(),
  name: z.string(),
  weight: z.string(),
  image: z.string(),
  quantity: z.number(),
  price: z.number(),
  /** The list price, where a deal made the pack cheaper. */
  originalPrice: z.number().optional(),
  lineTotal: z.number(),
  /** Its share of the order's discount, and what is left to pay for the line. */
  discount: z.number(),
  netTotal: z.number(),
  ...boxFields.shape,
});
export type PricedItem = z.output<typeof item>;

const orderItem = item.extend({
  lineId: z.string(),
  /** How many of them have been refunded or taken back, if any. */
  refundedQuantity: z.number().optional(),
  /** How many are still to leave the shop. */
  quantityToSend: z.number(),
  /** What refunds by name have yet to give back of `netTotal`. */
  refundableAmount: z.number(),
});
export type OrderItem = z.output<typeof orderItem>;

export const status = z.enum(ORDER_STATUSES, errorKey('order.status'));

const recipient = z.object({
  name: z.string(),
  phone: z.string(),
  email: z.string(),
  city: z.string(),
  district: z.string(),
  state: z.string(),
  zip: z.string(),
  postalCode: z.string(),
});

const historyEntry = z.object({
  at: z.iso.datetime(),
  /** `admin` stands for the staff too. */
  by: z.enum(['shopper', 'admin', 'system']),
  /** The member of staff who did it. The admin is not named, and a buyer is told no name. */
  byName: z.string().optional(),
  event: z.enum([
    'placed',
    'paid',
    'status',
    'tracking',
    'courier',
    'booking',
    'unbooked',
    'expired',
    'reference',
    'reference_refused',
    'refund',
    'refunded',
    'refund_failed',
    'kept',
    'address',
    'printed',
    'packed',
    'packing_restarted',
    'dispatch',
    'parcel',
    'sent',
    'delivered',
    'changed',
    'credited',
    'buyer',
    'terms',
    'link',
    'batch',
    'recall',
    'recipient',
    'note',
  ]),
  status,
  paymentStatus: z.enum(PAYMENT_STATUSES),
  note: z.string().optional(),
});
export type HistoryEntry = z.output<typeof historyEntry>;

export const refund = z.object({
  _id: z.string(),
  amount: z.number(),
  reason: z.string(),
  /** `sending`: the provider has yet to process it. `owed`: it can't or it failed, so the admin must see to it. */
  status: z.enum(['sending', 'owed', 'paid']),
  /** Of the payment that it gives back. */
  provider: z.enum(PROVIDER_NAMES),
  createdAt: z.iso.datetime(),
});
export type Refund = z.output<typeof refund>;

const payment = z.object({
  _id: z.string(),
  method: z.enum(ALL_METHODS),
  amount: z.number(),
  reference: z.string().optional(),
  createdAt: z.iso.datetime(),
});
export type Payment = z.output<typeof payment>;

const parcel = z.object({
  _id: z.string(),
  /**
   * An outcome stands in place of `shipped`. `packed`: its order was moved back after it had left.
   * A recipient's parcel is `pending` until it leaves, or `cancelled`.
   */
  status: z.enum([...PARCEL_STATUSES, ...PARCEL_OUTCOMES, 'pending', 'cancelled']),
  /** In an order for many recipients: whose it is, from 1, and what is theirs. */
  recipient: z.number().optional(),
  shippingAddress: recipient.extend({ street: z.string() }).optional(),
  giftNote: z.string().optional(),
  arrival: z.object({ from: z.string(), to: z.string() }).optional(),
  deliveryFee: z.number().optional(),
  /** What the admin decided after an outcome. */
  decision: z.enum(PARCEL_DECISIONS).optional(),
  lines: z.array(
    z.object({
      lineId: z.string(),
      sku: z.string(),
      quantity: z.number(),
      refundedQuantity: z.number().optional(),
    }),
  ),
  trackingNumber: z.string().optional(),
  courier: z.string().optional(),
  trackingUrl: z.string().optional(),
  /** What its courier last said, if it was booked through the shop. */
  courierStatus: z.enum(PARCEL_PROGRESS).optional(),
  cashToCollect: z.number().optional(),
  shippedAt: z.iso.datetime().optional(),
  deliveredAt: z.iso.datetime().optional(),
});
export type OrderParcel = z.output<typeof parcel>;

const invoice = z.object({
  _id: z.string(),
  number: z.string(),
  total: z.number(),
  issuedAt: z.iso.datetime(),
});

export const tax = z.object({ taxable: z.number(), cgst: z.number(), sgst: z.number(), igst: z.number() });

const creditNote = z.object({
  _id: z.string(),
  number: z.string(),
  refundId: z.string().optional(),
  cause: z.enum(CREDIT_CAUSES),
  amount: z.number(),
  tax,
  issuedAt: z.iso.datetime(),
});

/** What the shopper needs in order to pay. */
export const howToPay = z.object({
  provider: z.enum(PROVIDER_NAMES),
  keyId: z.string().optional(),
  providerOrderId: z.string().optional(),
  /** For the holder of a private link: the `key` that lets Razorpay's callback lead back to it. */
  callbackKey: z.string().optional(),
  upiAddress: z.string().optional(),
  upiLink: z.string().optional(),
});
export type HowToPay = z.output<typeof howToPay>;

/** The first and the last day on which it should arrive. For what is collected, both are the day that it is ready. */
export const arrival = z.object({ from: z.iso.date(), to: z.iso.date() });

export const order = recipient.extend({
  _id: z.string(),
  orderNumber: z.string(),
  /** The buyer, who may not be the recipient. */
  userId: z.object({ name: z.string(), email: z.string(), phone: z.string() }),
  status,
  paymentStatus: z.enum(PAYMENT_STATUSES),
  channel: z.enum(CHANNELS),
  /** For an order that the admin entered, or a guest placed: where its buyer can pay and track it without signing in. */
  link: z.string().optional(),
  /** When that link stops working, or did. It has no end while the order is open or money is owed. */
  linkEndsAt: z.iso.datetime().optional(),
  hasLinkEnded: z.literal(true).optional(),
  /** Its buyer may still choose how to pay, with `POST /api/orders/:id/pay`. */
  mayChoosePayment: z.literal(true).optional(),
  /** Taken from the shop, so it has no street and no PIN. */
  isCollected: z.literal(true).optional(),
  /** It is for so many people. Their addresses are in `parcels`, and it has none of its own. */
  recipientCount: z.number().optional(),
  /** The day on which it is to leave. Orders from before there was a calendar have none. */
  dispatchDate: z.string().optional(),
  /** From that day or, once all has left, from the day of its latest parcel. */
  arrival: arrival.optional(),
  /** That day was asked for, and has not yet come. */
  isBookedAhead: z.literal(true).optional(),
  gift: z.object({ note: z.string() }).optional(),
  business: z.object({ gstin: z.string(), name: z.string(), billingAddress: z.string() }).optional(),
  /** A parcel didn't arrive. Until `closedAs` is there, the admin has yet to decide. Reshipping removes it. */
  parcel: z
    .object({ outcome: z.enum(PARCEL_OUTCOMES), closedAs: z.enum(PARCEL_CLOSINGS).optional() })
    .optional(),
  /** The admin can record an outcome for a parcel. */
  mayReportParcel: z.literal(true).optional(),
  /** How often it has been sent again. */
  reshipments: z.number().optional(),
  /** Only for staff, while it is in the shop: how many parcels of other orders its buyer has refused, if any. */
  refusedParcels: z.number().optional(),
  /** It is cancelled for good. */
  isClosed: z.literal(true).optional(),
  paymentMethod: z.enum(ALL_METHODS),
  paymentProvider: z.enum(PROVIDER_NAMES),
  paymentDetails: z
    .object({
      cardLast4: z.string(),
      upiId: z.string(),
      bank: z.string(),
      /** The bank's reference for a direct UPI payment, or the gateway's id of a payment. */
      reference: z.string(),
      trackingNumber: z.string(),
    })
    .partial(),
  /** Until when an unpaid order keeps its stock. */
  holdUntil: z.iso.datetime().optional(),
  /** It is sold on credit, and to be paid by this day. */
  dueDate: z.string().optional(),
  /** What its buyer is asked to pay first. */
  advance: z.number().optional(),
  /** A direct UPI payment that its buyer has reported, and the admin has yet to find at the bank. */
  unconfirmedPayment: z.object({ reference: z.string(), amount: z.number() }).optional(),
  canCancel: z.boolean(),
  createdAt: z.iso.datetime(),
  /** These six are of its latest parcel. */
  shippedAt: z.iso.datetime().optional(),
  deliveredAt: z.iso.datetime().optional(),
  trackingNumber: z.string().optional(),
  courier: z.string().optional(),
  trackingUrl: z.string().optional(),
  courierStatus: parcel.shape.courierStatus,
  /** Only for the admin, and only once there is something in it. */
  packing: z
    .object({
      printedAt: z.iso.datetime().optional(),
      isLabelStale: z.boolean(),
      keepsRest: z.boolean(),
      note: z.string(),
    })
    .optional(),
  /** Only for staff: all that is to send was checked at the packing table, or has `changed` since. */
  packed: z.enum(['yes', 'changed']).optional(),
  address: z.string(),
  shippingAddress: recipient.extend({ street: z.string() }),
  items: z.array(orderItem),
  parcels: z.array(parcel),
  subtotal: z.number(),
  discountTotal: z.number(),
  couponCode: z.string().optional(),
  /** Only for the admin. */
  discountReason: z.string().optional(),
  deliveryFee: z.number(),
  /** For cash on delivery, if the shop charges for that. It is in `total`, and not in `deliveryFee`. */
  codFee: z.number().optional(),
  total: z.number(),
  /** How much of `total` the buyer no longer has to pay, after refunds and returns. */
  creditedAmount: z.number(),
  /** What the buyer still has to pay, and what the next payment is for: that, or the rest of the advance. */
  balanceDue: z.number(),
  amountToPay: z.number(),
  payments: z.array(payment),
  paidAmount: z.number(),
  refundedAmount: z.number(),
  owedAmount: z.number(),
  refundableAmount: z.number(),
  refunds: z.array(refund),
  /** Only for the admin, and only if it has any: its money to check, and its disputes. */
  paymentIssues: z.array(paymentIssue).optional(),
  /** Of its first invoice. A change after that may add another. */
  invoiceNumber: z.string().optional(),
  invoices: z.array(invoice),
  tax: tax.optional(),
  creditNotes: z.array(creditNote),
  history: z.array(historyEntry),
});
export type Order = z.output<typeof order>;

export const withOrder = z.object({ order });

/** What to pack and where it goes, for staff who may not see amounts. A new field of an order stays out until it is named here. */
export const orderOutline = order
  .pick({
    _id: true,
    orderNumber: true,
    userId: true,
    status: true,
    paymentStatus: true,
    paymentMethod: true,
    paymentProvider: true,
    dueDate: true,
    channel: true,
    isCollected: true,
    dispatchDate: true,
    arrival: true,
    isBookedAhead: true,
    gift: true,
    business: true,
    parcel: true,
    recipientCount: true,
    mayReportParcel: true,
    reshipments: true,
    refusedParcels: true,
    isClosed: true,
    createdAt: true,
    shippedAt: true,
    deliveredAt: true,
    trackingNumber: true,
    courier: true,
    trackingUrl: true,
    courierStatus: true,
    packing: true,
    packed: true,
    address: true,
    shippingAddress: true,
    history: true,
  })
  .extend({
    ...recipient.shape,
    parcels: z.array(parcel.omit({ deliveryFee: true })),
    items: z.array(
      orderItem.pick({
        lineId: true,
        sku: true,
        productId: true,
        name: true,
        weight: true,
        image: true,
        quantity: true,
        contents: true,
        quantityToSend: true,
        refundedQuantity: true,
      }),
    ),
    /** For the packs that are still to send. */
    cashToCollect: z.number().optional(),
  });
export type OrderOutline = z.output<typeof orderOutline>;

/** Spread into a call about one order that such staff may make. */
export const givesOrderOrOutline = {
  answer: withOrder,
  outlineAnswer: z.object({ order: orderOutline }),
} as const;
