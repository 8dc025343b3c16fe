import * as z from 'zod';
import { address, partAddress } from '../../delivery/address';
import { day } from '../../validation/date-fields';
import { amount, clearable, errorKey, line, optional, wholeNumber } from '../../validation/fields';
import { PERIODS } from '../../time/india-time';
import { business, buyerContact, gift } from '../../orders/extras';
import {
  CHANNELS,
  ORDER_STATUSES,
  PARCEL_CLOSINGS,
  PARCEL_OUTCOMES,
  PAYMENT_STATUSES,
} from '../../orders/lifecycle';
import { MAX_LINES } from '../../catalogue/pack';
import { ALL_METHODS, cardLast4, paymentMethod, PROVIDER_NAMES, upiId } from '../../money/payment';
import type { Calls } from '../call';
import { courier } from './courier';
import { namesOnePack, packChoice, packQuantity } from '../customers/packs';

const wantedItem = packChoice.extend({ quantity: packQuantity }).check(namesOnePack);
export type RequestedItem = z.output<typeof wantedItem>;

const wantedItems = z
  .array(z.unknown(), errorKey('items.empty'))
  .min(1, errorKey('items.empty'))
  .max(MAX_LINES, errorKey('items.tooMany'))
  .pipe(z.array(wantedItem));

const item = z.object({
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
  /** How many of them refunds have named, if any. */
  refundedQuantity: z.number().optional(),
});
export type OrderItem = z.output<typeof item>;

/** Why an order would be refused. With ZONE comes the pack that can't go there. */
const restriction = z.object({
  code: z.enum(['PAUSED', 'ZONE', 'PIN']),
  message: z.string(),
  sku: z.string().optional(),
});
export type Restriction = z.output<typeof restriction>;

export const quote = z.object({
  /** `limit` is the most that a shopper's order may have. A pack that is made to order is always `available` up to that. */
  items: z.array(
    item.extend({
      slug: z.string(),
      available: z.number(),
      limit: z.number(),
      madeToOrder: z.literal(true).optional(),
      /** Where it can go, if not everywhere. It is said before any address is known. */
      zonesNote: z.string().optional(),
    }),
  ),
  subtotal: z.number(),
  deliveryFee: z.number().nullable(),
  total: z.number(),
  /** What the packs weigh for shipping. */
  grams: z.number(),
  /** The first day on which it can leave, and the later ones that may be chosen. */
  dispatchDate: z.string(),
  laterDates: z.array(z.string()),
  hindrances: z.array(restriction),
});
export type Quote = z.output<typeof quote>;

/** The `details` of an UNKNOWN_PACK failure: which of the items sent are not on sale. */
export type UnknownPacks = { index: number; sku?: string }[];

const status = z.enum(ORDER_STATUSES, errorKey('order.status'));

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
  by: z.enum(['shopper', 'admin', 'system']),
  event: z.enum([
    'placed',
    'paid',
    'status',
    'tracking',
    'expired',
    'reference',
    'reference_refused',
    'refund',
    'refunded',
    'kept',
    'address',
    'printed',
    'dispatch',
    'parcel',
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
  /** `sending`: the provider is being asked. `owed`: it can't pay this, so the admin must. */
  status: z.enum(['sending', 'owed', 'paid']),
  createdAt: z.iso.datetime(),
});
export type Refund = z.output<typeof refund>;

export const tax = z.object({ taxable: z.number(), cgst: z.number(), sgst: z.number(), igst: z.number() });

const creditNote = z.object({
  _id: z.string(),
  number: z.string(),
  refundId: z.string().optional(),
  amount: z.number(),
  tax,
  issuedAt: z.iso.datetime(),
});

/** What the shopper needs in order to pay. */
export const howToPay = z.object({
  provider: z.enum(PROVIDER_NAMES),
  keyId: z.string().optional(),
  providerOrderId: z.string().optional(),
  upiAddress: z.string().optional(),
  upiLink: z.string().optional(),
});
export type HowToPay = z.output<typeof howToPay>;

/** What waits for the admin: a bank reference to check, money that is owed back, or a parcel that didn't arrive. */
export const TO_DOS = ['confirm', 'refund', 'parcel'] as const;

export const order = recipient.extend({
  _id: z.string(),
  orderNumber: z.string(),
  /** The buyer, who may not be the recipient. */
  userId: z.object({ name: z.string(), email: z.string(), phone: z.string() }),
  status,
  paymentStatus: z.enum(PAYMENT_STATUSES),
  channel: z.enum(CHANNELS),
  /** For an order that the admin entered: where its buyer can pay and track it without signing in. */
  link: z.string().optional(),
  /** Its buyer may still choose how to pay, with `POST /api/orders/:id/pay`. */
  mayChoosePayment: z.literal(true).optional(),
  /** Taken from the shop, so it has no street and no PIN. */
  isCollected: z.literal(true).optional(),
  /** The day on which it is to leave. Orders from before there was a calendar have none. */
  dispatchDate: z.string().optional(),
  /** That day was asked for, and has not yet come. */
  isBookedAhead: z.literal(true).optional(),
  gift: z.object({ note: z.string() }).optional(),
  business: z.object({ gstin: z.string(), name: z.string(), billingAddress: z.string() }).optional(),
  /** Its parcel didn't arrive. Until `closedAs` is there, the admin has yet to decide. Reshipping removes it. */
  parcel: z
    .object({ outcome: z.enum(PARCEL_OUTCOMES), closedAs: z.enum(PARCEL_CLOSINGS).optional() })
    .optional(),
  /** The admin can record an outcome for its parcel. */
  mayReportParcel: z.literal(true).optional(),
  /** How often it has been sent again. */
  reshipments: z.number().optional(),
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
  canCancel: z.boolean(),
  createdAt: z.iso.datetime(),
  shippedAt: z.iso.datetime().optional(),
  deliveredAt: z.iso.datetime().optional(),
  trackingNumber: z.string().optional(),
  courier: z.string().optional(),
  trackingUrl: z.string().optional(),
  /** Only for the admin, and only once there is something in it. */
  packing: z
    .object({
      printedAt: z.iso.datetime().optional(),
      isLabelStale: z.boolean(),
      keepsRest: z.boolean(),
      note: z.string(),
    })
    .optional(),
  address: z.string(),
  shippingAddress: recipient.extend({ street: z.string() }),
  items: z.array(item),
  subtotal: z.number(),
  deliveryFee: z.number(),
  total: z.number(),
  paidAmount: z.number(),
  refundedAmount: z.number(),
  owedAmount: z.number(),
  refundableAmount: z.number(),
  refunds: z.array(refund),
  invoiceNumber: z.string().optional(),
  tax: tax.optional(),
  creditNotes: z.array(creditNote),
  history: z.array(historyEntry),
});
export type Order = z.output<typeof order>;

/** What narrows a list of orders. The panel's address uses the same names. */
export const orderFilters = z.object({
  status: optional(z.enum(['all', ...ORDER_STATUSES], errorKey('order.status'))),
  search: optional(line(100)),
  date: optional(z.enum(PERIODS)),
  paymentStatus: optional(z.enum(PAYMENT_STATUSES)),
  /** `pack`: paid, or to be paid at the door, and still in the shop. */
  toDo: optional(z.enum(['pack', ...TO_DOS])),
  /** An order whose address has changed since its label was printed counts as not printed. */
  printed: optional(z.enum(['yes', 'no'])),
  /** Orders to leave on this day. Today also takes those that are late, or have no date. */
  dispatchDate: optional(day),
});
export type OrderFilters = z.output<typeof orderFilters>;

export const waitingOrders = z.object({
  toPack: z.number(),
  toPrint: z.number(),
  toConfirm: z.number(),
  refundsOwed: z.number(),
  parcelsToSettle: z.number(),
});
export type WaitingOrders = z.output<typeof waitingOrders>;

/** Of all orders within `search`, `date` and `dispatchDate`. The other filters choose among these counts, and so leave them alone. */
const orderSummary = waitingOrders.extend({
  total: z.number(),
  byStatus: z.record(status, z.number()),
  /** The totals of orders that are paid, or to be paid at the door, and neither cancelled nor wholly refunded. */
  sales: z.number(),
});
export type OrderSummary = z.output<typeof orderSummary>;

export const quoteRequest = z.object({ items: wantedItems, shippingAddress: optional(partAddress) });

export const paymentDetails = z.object({
  cardLast4: optional(cardLast4),
  upiId: optional(upiId),
  bank: optional(line(60)),
});

export const newOrder = z.object({
  items: wantedItems,
  shippingAddress: address,
  paymentMethod,
  paymentDetails: optional(paymentDetails),
  totalAmount: optional(amount),
  /** The day that the shopper saw or chose. Left out, it is the first that has room. */
  dispatchDate: optional(day),
  /** The address is then someone else's, and `buyer` says how to reach the buyer where their account doesn't. */
  gift: optional(gift),
  buyer: optional(buyerContact),
  business: optional(business),
});

export const orderCalls = {
  'POST /api/quote': {
    access: 'anyone',
    onlyReads: true,
    input: quoteRequest,
    answer: quote,
  },
  'POST /api/orders': {
    headers: { 'Idempotency-Key': 'A retry with the same key gives the first order.' },
    access: 'signedIn',
    bare: true,
    status: 201,
    input: newOrder,
    answer: z.object({
      success: z.literal(true),
      order,
      payment: howToPay,
      inventoryUpdate: z.object({ failed: z.literal(0), details: z.array(z.never()) }),
    }),
  },
  'GET /api/orders': {
    access: 'signedIn',
    bare: true,
    adminWhen: (sent) => sent.all === 'true',
    input: orderFilters.extend({
      all: optional(z.enum(['true', 'false'])),
      /** Finds the order, if any, that a request whose answer was lost has placed. */
      idempotencyKey: optional(line(200)),
      page: optional(wholeNumber(1, 100_000)).default(1),
      limit: optional(wholeNumber(1, 100)),
    }),
    answer: z.object({
      orders: z.array(order),
      pagination: z.object({ page: z.number(), totalPages: z.number(), totalOrders: z.number() }),
      /** Only in the admin's list of everyone's orders. */
      summary: orderSummary.optional(),
    }),
  },
  'GET /api/orders/:id': {
    access: 'buyer',
    input: z.object({ id: line(200) }),
    answer: z.object({ order }),
  },
  'PATCH /api/orders/:id/status': {
    access: 'admin',
    input: z.object({
      id: line(200),
      status,
      /** The status that the admin was looking at. If the order has moved since, nothing is changed. */
      expectedStatus: optional(status),
      /** Left out or empty keeps the one there is. Null removes it. */
      trackingNumber: z
        .null()
        .or(optional(line(60)))
        .optional(),
      /** Left out keeps the one there is. Null or empty removes it. */
      courier: clearable(courier),
    }),
    answer: z.object({ order }),
  },
} satisfies Calls;
