import * as z from 'zod';
import { address, partAddress, type Address } from '../../delivery/address';
import { ZONES } from '../../delivery/zones';
import { day } from '../../validation/date-fields';
import { amount, clearable, errorKey, line, optional, wholeNumber } from '../../validation/fields';
import { PERIODS } from '../../time/india-time';
import { business, buyerContact, gift } from '../../orders/extras';
import { ORDER_STATUSES, PAYMENT_STATUSES } from '../../orders/statuses';
import { tidyCode } from '../../coupons/code';
import { MAX_LINES } from '../../catalogue/pack';
import { ALL_METHODS, cardLast4, paymentMethod, upiId } from '../../money/payment';
import { MAX_SHOPPER_RECIPIENTS } from '../../orders/recipients/limits';
import type { Calls } from '../call';
import { courier } from './courier';
import { arrival, givesOrderOrOutline, howToPay, item, order, orderOutline, status } from './order';
import { namesOnePack, packChoice, packQuantity } from '../customers/packs';

export const wantedItem = packChoice.extend({ quantity: packQuantity });
export type RequestedItem = z.output<typeof wantedItem> & { ownPrice?: number };

/** A long list is refused by its length, before its entries are looked at. */
export function itemList<Entry extends z.ZodType>(entry: Entry): z.ZodType<z.output<Entry>[], unknown[]> {
  return z
    .array(z.unknown(), errorKey('items.empty'))
    .min(1, errorKey('items.empty'))
    .max(MAX_LINES, errorKey('items.tooMany'))
    .pipe(z.array(entry) as z.ZodType<z.output<Entry>[], unknown[]>);
}

const couponCode = line(200).transform(tidyCode);

const wantedItems = itemList(wantedItem.check(namesOnePack));

/** In place of an order's own items and address. A long list is refused by its length, before its entries are looked at. */
export function recipientList<Item>(
  items: z.ZodType<Item[], unknown[]>,
  most: number,
): z.ZodType<RequestedRecipient<Item>[], unknown[]> {
  const recipient = z.object({ shippingAddress: address, items, giftNote: gift.shape.note });
  return z
    .array(z.unknown(), errorKey('recipients.empty'))
    .min(1, errorKey('recipients.empty'))
    .max(most, errorKey('recipients.tooMany'))
    .pipe(z.array(recipient) as z.ZodType<RequestedRecipient<Item>[], unknown[]>);
}

export interface RequestedRecipient<Item = RequestedItem> {
  shippingAddress: Address;
  items: Item[];
  giftNote: string;
}

interface Goods {
  items?: unknown;
  recipients?: unknown;
  shippingAddress?: unknown;
  isCollected?: boolean;
  paymentMethod?: string;
}

/** An order or a quote has either items or recipients. */
export const itemsOrRecipients = [
  z.refine<Goods>((sent) => sent.items ?? sent.recipients, {
    ...errorKey('items.empty'),
    path: ['items'],
    when: () => true,
  }),
  z.refine<Goods>((sent) => !sent.recipients || !(sent.items ?? sent.shippingAddress ?? sent.isCollected), {
    ...errorKey('recipients.alone'),
    path: ['recipients'],
  }),
  z.refine<Goods>((sent) => !sent.recipients || sent.paymentMethod !== 'cod', {
    ...errorKey('recipients.cash'),
    path: ['paymentMethod'],
  }),
];

const goods = {
  items: optional(wantedItems),
  recipients: optional(recipientList(wantedItems, MAX_SHOPPER_RECIPIENTS)),
};

/** Why an order would be refused. With ZONE, SHELF_LIFE and CAPACITY comes the pack that is the cause. */
const restriction = z.object({
  code: z.enum([
    'PAUSED',
    'ZONE',
    'PIN',
    'PIN_MISMATCH',
    'COD_PIN',
    'COD_AMOUNT',
    'SHELF_LIFE',
    'CAPACITY',
    'ARRIVE_BY',
  ]),
  message: z.string(),
  sku: z.string().optional(),
  /** Which of the recipients it is about, from 1. */
  recipient: z.number().optional(),
  recipientName: z.string().optional(),
});
export type Restriction = z.output<typeof restriction>;

export const quote = z.object({
  /** `limit` is the most that a shopper's order may have. A pack that is made to order is always `available` up to that. */
  items: z.array(
    item.extend({
      slug: z.string(),
      mrp: z.number().optional(),
      available: z.number(),
      limit: z.number(),
      madeToOrder: z.literal(true).optional(),
      /** Where it can go, if not everywhere. It is said before any address is known. */
      zonesNote: z.string().optional(),
    }),
  ),
  subtotal: z.number(),
  discountTotal: z.number(),
  couponCode: z.string().optional(),
  deliveryFee: z.number().nullable(),
  /** For cash on delivery, if the shop charges for that. It is in `total`, and not in `deliveryFee`. */
  codFee: z.number().optional(),
  total: z.number(),
  /** What the packs weigh for shipping. */
  grams: z.number(),
  /** The day on which it would leave, which unasked is the first that it can, and the later ones that may be chosen. */
  dispatchDate: z.string(),
  laterDates: z.array(z.string()),
  /** Both are null until the place is known. */
  area: z.enum([...ZONES, 'collected']).nullable(),
  arrival: arrival.nullable(),
  hindrances: z.array(restriction),
  /** One for each that was sent. `duplicateOf` is the number, from 1, of an earlier one who seems to be the same. */
  recipients: z
    .array(z.object({ deliveryFee: z.number(), total: z.number(), duplicateOf: z.number().optional() }))
    .optional(),
});
export type Quote = z.output<typeof quote>;

/** The `details` of an UNKNOWN_PACK failure: which of the items sent are not on sale. */
export type UnknownPacks = { index: number; sku?: string }[];

/** What narrows a list of orders. The panel's address uses the same names. */
export const orderFilters = z.object({
  status: optional(z.enum(['all', ...ORDER_STATUSES], errorKey('order.status'))),
  search: optional(line(100)),
  date: optional(z.enum(PERIODS)),
  paymentStatus: optional(z.enum(PAYMENT_STATUSES)),
  /** Packs to send, a bank reference to check, money that is owed back, or a parcel to settle. */
  toDo: optional(z.enum(['pack', 'confirm', 'refund', 'parcel'])),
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
  /** Of confirmed orders, net of refunds and credit notes, with money that was kept of cancelled ones. Not for every role. */
  sales: z.number().optional(),
});
export type OrderSummary = z.output<typeof orderSummary>;

const orderList = z.object({
  orders: z.array(order),
  pagination: z.object({ page: z.number(), totalPages: z.number(), totalOrders: z.number() }),
  /** Only in the list of everyone's orders. */
  summary: orderSummary.optional(),
});

export const quoteRequest = z.object({
  ...goods,
  shippingAddress: optional(partAddress),
  isCollected: optional(z.boolean()),
  couponCode: optional(couponCode),
  dispatchDate: optional(day),
  arriveBy: optional(day),
  /** Only `cod` changes a quote: it has a fee and limits of its own. */
  paymentMethod: optional(z.enum(ALL_METHODS, errorKey('payment.method'))),
});

export const paymentDetails = z.object({
  cardLast4: optional(cardLast4),
  upiId: optional(upiId),
  bank: optional(line(60)),
});

export const newOrder = z.object({
  ...goods,
  shippingAddress: address,
  paymentMethod,
  paymentDetails: optional(paymentDetails),
  totalAmount: optional(amount),
  /** The day that the shopper saw or chose. Left out, it is the first that has room and brings it fresh. */
  dispatchDate: optional(day),
  /** In place of `dispatchDate`: it leaves on the last day that brings it by this one. */
  arriveBy: optional(day),
  /** The address is then someone else's, and `buyer` says how to reach the buyer where their account doesn't. */
  gift: optional(gift),
  buyer: optional(buyerContact),
  business: optional(business),
  couponCode: optional(couponCode),
  /** The buyer agrees to news of this order on WhatsApp. */
  whatsappNews: optional(z.boolean()),
});

/** One that is collected at the shop has no address, so `buyer` says who will come. */
const shopperOrder = newOrder
  .extend({ shippingAddress: optional(address), isCollected: optional(z.boolean()) })
  .check(...itemsOrRecipients)
  .refine((sent) => sent.isCollected || sent.shippingAddress || sent.recipients, {
    path: ['shippingAddress'],
  });

const place = z.object({ state: z.string(), district: z.string() });

export const orderCalls = {
  /** The district with most of the PIN's post offices. `others` are those that it serves too. */
  'GET /api/pins/:pin': {
    access: 'anyone',
    input: z.object({ pin: line(40) }),
    answer: place.extend({ others: z.array(place) }),
  },
  'POST /api/quote': {
    access: 'anyone',
    onlyReads: true,
    input: quoteRequest.check(...itemsOrRecipients),
    answer: quote,
  },
  'POST /api/orders': {
    headers: { 'Idempotency-Key': 'A retry with the same key gives the first order.' },
    access: 'signedInOrGuest',
    bare: true,
    status: 201,
    input: shopperOrder,
    answer: z.object({
      success: z.literal(true),
      order,
      payment: howToPay,
      /** For a guest: the only way to the order. */
      link: z.string().optional(),
      inventoryUpdate: z.object({ failed: z.literal(0), details: z.array(z.never()) }),
    }),
  },
  'GET /api/orders': {
    access: 'signedIn',
    bare: true,
    permission: 'orders.read',
    staffWhen: (sent) => sent.all === 'true',
    input: orderFilters.extend({
      all: optional(z.enum(['true', 'false'])),
      /** Finds the order, if any, that a request whose answer was lost has placed. */
      idempotencyKey: optional(line(200)),
      page: optional(wholeNumber(1, 100_000)).default(1),
      limit: optional(wholeNumber(1, 100)),
    }),
    answer: orderList,
    outlineAnswer: orderList.extend({ orders: z.array(orderOutline) }),
  },
  'GET /api/orders/:id': {
    access: 'buyer',
    permission: 'orders.read',
    input: z.object({ id: line(200) }),
    ...givesOrderOrOutline,
  },
  /** Most statuses take a further permission: see `permissionToSet`. */
  'PATCH /api/orders/:id/status': {
    access: 'staff',
    permission: 'orders.update',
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
    ...givesOrderOrOutline,
  },
} satisfies Calls;
