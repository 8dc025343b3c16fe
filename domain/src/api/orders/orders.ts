import * as z from 'zod';
import { MAX_LINES } from '../../catalogue/pack';
import { address } from '../../delivery/address';
import { day } from '../../validation/date-fields';
import { amount, clearable, errorKey, line, optional, wholeNumber } from '../../validation/fields';
import { PERIODS } from '../../time/india-time';
import { business, buyerContact, gift } from '../../orders/extras';
import { ORDER_STATUSES, PAYMENT_STATUSES } from '../../orders/statuses';
import { DECLINED_TEST_CARD } from '../../money/payment';
import { cardLast4, paymentMethod, upiId } from '../../validation/payment-fields';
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
  search: optional(line(100)).describe(
    'Words in any order. Each is part of an id, order number, tracking number, name, e-mail address, ' +
      'phone or GSTIN, or is a whole invoice number.',
  ),
  date: optional(z.enum(PERIODS)).describe('In India’s time.'),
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

const orderSummary = waitingOrders
  .extend({
    total: z.number(),
    byStatus: z.record(status, z.number()),
    sales: z
      .number()
      .optional()
      .describe(
        'Of confirmed orders, net of refunds and credit notes, with money that was kept of cancelled ones. ' +
          'It needs `reports.read`.',
      ),
  })
  .describe(
    'It follows only `search`, `date` and `dispatchDate`, because the other filters choose among its ' +
      'counts.',
  );
export type OrderSummary = z.output<typeof orderSummary>;

const orderList = z.object({
  orders: z.array(order),
  pagination: z.object({ page: z.number(), totalPages: z.number(), totalOrders: z.number() }),
  summary: orderSummary.optional().describe('Only in the list of everyone’s orders.'),
});

export const paymentDetails = z
  .object({
    cardLast4: optional(cardLast4),
    upiId: optional(upiId),
    bank: optional(line(60)),
  })
  .describe(
    'The demo’s test payment needs `upiId`, `cardLast4` or `bank`. It declines the card ' +
      `\`${DECLINED_TEST_CARD}\`.`,
  );

export const newOrder = z.object({
  ...goods,
  shippingAddress: address,
  paymentMethod,
  paymentDetails: optional(paymentDetails),
  totalAmount: optional(amount).describe('The total that the shopper saw. Any other is refused.'),
  dispatchDate: optional(day).describe(
    'The day that the shopper saw or chose. Left out, it is the first that has room and brings it ' +
      'fresh.',
  ),
  arriveBy: optional(day).describe(
    'It leaves on the last day that brings it by this one. A `dispatchDate` beside it must be in time.',
  ),
  gift: optional(gift).describe('The address is then someone else’s, and is not saved to the account.'),
  buyer: optional(buyerContact).describe(
    'For what the account lacks. `phone` may be of any country, with its +, if the buyer has an e-mail ' +
      'address. The order serves it as `userId`.',
  ),
  business: optional(business).describe(
    'For an invoice with a GSTIN. The buyer’s name and the delivery address stand in for what is left ' +
      'out. A gift or a collected order needs `billingAddress`. Without it, an order for many recipients ' +
      'has only the GSTIN’s state.',
  ),
  couponCode: optional(couponCode),
  whatsappNews: optional(z.boolean()).describe(
    'The buyer agrees to news of this order on WhatsApp. A shop without WhatsApp passes it over.',
  ),
});

/** One that is collected at the shop has no address, so `buyer` says who will come. */
const shopperOrder = newOrder
  .extend({
    shippingAddress: optional(address),
    isCollected: optional(z.boolean()).describe(
      'In place of `shippingAddress`, while the setting `collectAtShop` is on. `buyer` then says who ' +
        'will come.',
    ),
  })
  .check(...itemsOrRecipients)
  .refine((sent) => sent.isCollected || sent.shippingAddress || sent.recipients, {
    path: ['shippingAddress'],
  });

export const orderCalls = {
  'POST /api/orders': {
    summary: 'Place an order',
    description:
      `An order has at most ${MAX_LINES} lines and ₹1,00,00,000. A refused order does not use its ` +
      '`Idempotency-Key` up.\n\n' +
      'A guest can’t choose `cod`. A guest’s key counts for that buyer’s phone alone. If it has 32 ' +
      'characters or more, `KEY_REUSED` comes with the earlier order’s `link`, so make it at random.',
    refusals: [
      '400 UNKNOWN_PACK',
      '400 BOX_UNFILLED',
      '400 OVER_LIMIT',
      '400 PIN_MISMATCH',
      '402 PAYMENT_DECLINED',
      '403 BUYER_BLOCKED',
      '409 PRICE_CHANGED',
      '409 OUT_OF_STOCK',
      '409 COUPON_REFUSED',
      '409 ORDERS_PAUSED',
      '409 NOT_DELIVERABLE',
      '409 DATE_CHANGED',
      '409 UNPAID_LIMIT',
      '503 GATEWAY_UNREACHABLE',
    ],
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
    description: 'Your own, newest first. A request to `/orders` that accepts `text/html` gets the page.',
    access: 'signedIn',
    bare: true,
    permission: 'orders.read',
    staffWhen: (sent) => sent.all === 'true',
    input: orderFilters.extend({
      all: optional(z.enum(['true', 'false'])).describe(
        'Everyone’s orders, with a `summary`. Only for staff.',
      ),
      idempotencyKey: optional(line(200)).describe(
        'Finds the order, if any, that a request whose answer was lost has placed.',
      ),
      page: optional(wholeNumber(1, 100_000)).default(1),
      limit: optional(wholeNumber(1, 100)).describe('Left out, it is 5, or 20 with `all`.'),
    }),
    answer: orderList,
    outlineAnswer: orderList.extend({ orders: z.array(orderOutline) }),
  },
  'GET /api/orders/:id': {
    summary: 'Get an order',
    description: 'Another person’s order gives 404.',
    access: 'buyer',
    permission: 'orders.read',
    input: z.object({ id: line(200) }),
    ...givesOrderOrOutline,
  },
  'PATCH /api/orders/:id/status': {
    summary: 'Set an order’s status',
    description:
      '`shipped` sends all that is left as one parcel. Cancelling returns to stock, once, the packs that ' +
      'have neither left nor been refunded. Reopening takes the stock again, and is refused if the order ' +
      'was refunded.\n\n' +
      '`cancelled`, `pending`, reopening, and starting on an order that awaits its payment need ' +
      '`orders.manage`. Any other status needs `orders.ship`, except `delivered` for an order that is ' +
      'collected.',
    refusals: [
      '409 ORDER_MOVED',
      '409 ORDER_CLOSED',
      '409 OUT_OF_STOCK',
      '409 BATCH_RECALLED',
      '409 PAST_BEST_BEFORE',
      '409 BOOKING_CANCELLED',
    ],
    access: 'staff',
    permission: 'orders.update',
    input: z.object({
      id: line(200),
      status,
      expectedStatus: optional(status).describe(
        'The status that you saw. If the order has moved since, nothing is changed.',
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
