import * as z from 'zod';
import { address } from '../../delivery/address';
import { day } from '../../validation/date-fields';
import { amount, clearable, errorKey, line, optional, wholeNumber } from '../../validation/fields';
import { PERIODS } from '../../time/india-time';
import { business, buyerContact, gift } from '../../orders/extras';
import { ORDER_STATUSES, PAYMENT_STATUSES } from '../../orders/statuses';
import { cardLast4, paymentMethod, upiId } from '../../money/payment';
import type { Calls } from '../call';
import { courier } from './courier';
import { order } from './order';
import { howToPay } from './order-parts/money';
import { status } from './order-parts/history';
import { givesOrderOrOutline, orderOutline } from './order-parts/outline';
import { couponCode, itemsOrRecipients, goods } from './goods';

/** What narrows a list of orders. The panel's address uses the same names. */
export const orderFilters = z.object({
  status: optional(z.enum(['all', ...ORDER_STATUSES], errorKey('order.status'))),
  search: optional(line(100)),
  date: optional(z.enum(PERIODS)),
  paymentStatus: optional(z.enum(PAYMENT_STATUSES)),
  toDo: optional(z.enum(['pack', 'confirm', 'refund', 'parcel'])).describe(
    'Packs to send, a bank reference to check, money that is owed back, or a parcel to settle.',
  ),
  printed: optional(z.enum(['yes', 'no'])).describe(
    'An order whose address has changed since its label was printed counts as not printed.',
  ),
  dispatchDate: optional(day).describe(
    'Orders to leave on this day. Today also takes those that are late, or have no date.',
  ),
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
  sales: z
    .number()
    .optional()
    .describe(
      'Of confirmed orders, net of refunds and credit notes, with money that was kept of cancelled ones. ' +
        'Not for every role.',
    ),
});
export type OrderSummary = z.output<typeof orderSummary>;

const orderList = z.object({
  orders: z.array(order),
  pagination: z.object({ page: z.number(), totalPages: z.number(), totalOrders: z.number() }),
  summary: orderSummary.optional().describe('Only in the list of everyone’s orders.'),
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
  dispatchDate: optional(day).describe(
    'The day that the shopper saw or chose. Left out, it is the first that has room and brings it ' +
      'fresh.',
  ),
  arriveBy: optional(day).describe(
    'It leaves on the last day that brings it by this one. A `dispatchDate` beside it must be in time.',
  ),
  gift: optional(gift).describe(
    'The address is then someone else’s, and `buyer` says how to reach the buyer where their account ' +
      'doesn’t.',
  ),
  buyer: optional(buyerContact),
  business: optional(business),
  couponCode: optional(couponCode),
  whatsappNews: optional(z.boolean()).describe('The buyer agrees to news of this order on WhatsApp.'),
});

/** One that is collected at the shop has no address, so `buyer` says who will come. */
const shopperOrder = newOrder
  .extend({ shippingAddress: optional(address), isCollected: optional(z.boolean()) })
  .check(...itemsOrRecipients)
  .refine((sent) => sent.isCollected || sent.shippingAddress || sent.recipients, {
    path: ['shippingAddress'],
  });

export const orderCalls = {
  'POST /api/orders': {
    summary: 'Place an order',
    headers: { 'Idempotency-Key': 'A retry with the same key gives the first order.' },
    access: 'signedInOrGuest',
    bare: true,
    status: 201,
    input: shopperOrder,
    answer: z.object({
      success: z.literal(true),
      order,
      payment: howToPay,
      link: z.string().optional().describe('For a guest: the only way to the order.'),
      inventoryUpdate: z.object({ failed: z.literal(0), details: z.array(z.never()) }),
    }),
  },
  'GET /api/orders': {
    summary: 'List orders',
    access: 'signedIn',
    bare: true,
    permission: 'orders.read',
    staffWhen: (sent) => sent.all === 'true',
    input: orderFilters.extend({
      all: optional(z.enum(['true', 'false'])),
      idempotencyKey: optional(line(200)).describe(
        'Finds the order, if any, that a request whose answer was lost has placed.',
      ),
      page: optional(wholeNumber(1, 100_000)).default(1),
      limit: optional(wholeNumber(1, 100)),
    }),
    answer: orderList,
    outlineAnswer: orderList.extend({ orders: z.array(orderOutline) }),
  },
  'GET /api/orders/:id': {
    summary: 'Get an order',
    access: 'buyer',
    permission: 'orders.read',
    input: z.object({ id: line(200) }),
    ...givesOrderOrOutline,
  },
  'PATCH /api/orders/:id/status': {
    summary: 'Set an order’s status',
    description: 'Most statuses take a further permission: see `permissionToSet`.',
    access: 'staff',
    permission: 'orders.update',
    input: z.object({
      id: line(200),
      status,
      expectedStatus: optional(status).describe(
        'The status that the admin was looking at. If the order has moved since, nothing is changed.',
      ),
      trackingNumber: z
        .null()
        .or(optional(line(60)))
        .optional()
        .describe('Left out or empty keeps the one there is. Null removes it.'),
      courier: clearable(courier).describe('Left out keeps the one there is. Null or empty removes it.'),
      despiteLimits: optional(z.boolean()).describe(
        'Ships a batch that is past its best-before day by arrival. It needs `orders.manage`.',
      ),
    }),
    ...givesOrderOrOutline,
  },
} satisfies Calls;
