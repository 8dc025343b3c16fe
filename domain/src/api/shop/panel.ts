import * as z from 'zod';
import { line, wholeNumber } from '../../validation/fields';
import type { Calls } from '../call';
import { user } from '../customers/accounts';
import { order } from '../orders/order';
import { waitingOrders } from '../orders/orders';

const alert = z.object({ code: z.string(), message: z.string(), canDismiss: z.boolean().optional() });
export type Alert = z.output<typeof alert>;

/** What the caller's role can't open counts as 0, and alerts are for the admin. */
const toDo = waitingOrders.extend({
  role: user.shape.role.describe('The caller’s, so that an open panel follows a change of role.'),
  moneyToCheck: z.number().describe('Open payment issues.'),
  alerts: z
    .array(alert)
    .describe('Such as a limit that is reached, or a disk that is filling. Only the admin gets them.'),
  overdue: z.number().describe('Orders on credit whose due date has passed.'),
  lowStock: z.number(),
  unreadMessages: z.number(),
  undelivered: z.number(),
  courier: z.string().optional().describe('The courier that parcels can be booked with, if there is one.'),
  bookingsToCheck: z.number().describe('Bookings that someone must look at.'),
  hasTableAndCounter: z
    .boolean()
    .describe('The menus list the packing table, the counter and the day’s close.'),
  backupFailure: z.string().optional().describe('Why the last daily backup failed, until one works.'),
});
export type ToDo = z.output<typeof toDo>;

const salesDay = z.object({ day: z.iso.date(), orders: z.number(), sales: z.number() });
export type SalesDay = z.output<typeof salesDay>;

const bestSeller = z.object({
  productId: z.string(),
  name: z.string(),
  packs: z.number(),
  sales: z.number(),
});
export type BestSeller = z.output<typeof bestSeller>;

const catalogueCounts = z.object({
  products: z.number(),
  onSale: z.number(),
  categories: z.number(),
  districts: z.number(),
});
export type CatalogueCounts = z.output<typeof catalogueCounts>;

const lowPack = z.object({ sku: z.string(), name: z.string(), weight: z.string(), quantity: z.number() });
export type LowPack = z.output<typeof lowPack>;

export const failureCause = z.enum([
  'address',
  'refused',
  'login',
  'ipNotListed',
  'unreachable',
  'busy',
  'notSetUp',
  'unknown',
]);

export const messageChannel = z.enum(['mail', 'sms', 'whatsapp']);
export type MessageChannel = z.output<typeof messageChannel>;

const undelivered = z.object({
  _id: z.string(),
  channel: messageChannel,
  to: z.string(),
  subject: z.string().describe('Its text is never served: a link in it may open an account.'),
  createdAt: z.iso.datetime(),
  cause: z
    .enum([
      ...failureCause.options,
      ...(['phone', 'blocked', 'rejected', 'noTemplate', 'oldTemplate', 'buyerLimit', 'shopLimit'] as const),
      ...(['notOnWhatsApp', 'stopped'] as const),
    ])
    .describe(
      '`phone`, `blocked` and `rejected` come from a delivery report. `noTemplate`, `oldTemplate`, ' +
        '`buyerLimit` and `shopLimit` come from the shop itself. `notOnWhatsApp` and `stopped` come from ' +
        'WhatsApp.',
    ),
  detail: z.string().describe('The codes that the mail server, the SMS service or WhatsApp answered with.'),
  nextTryAt: z.iso.datetime().nullable().describe('Null once the shop has given up.'),
  canRetry: z.boolean(),
});
export type Undelivered = z.output<typeof undelivered>;

const MAX_PAGE = 100;
const nothing = z.object({});
const missedSearch = z.object({
  words: z.string(),
  count: z.number(),
  lastDay: z.iso.date().describe('India’s date. The time is not kept, since it could tell who asked.'),
  foundNow: z.number().describe('How many products the same words find today.'),
});
export type MissedSearch = z.output<typeof missedSearch>;

export const paged = z.object({
  page: wholeNumber(1, 100_000).default(1),
  limit: wholeNumber(1, MAX_PAGE).default(20),
});
const onUndelivered = {
  access: 'staff',
  permission: 'customers.manage',
  input: z.object({
    ids: z
      .array(wholeNumber(1, 2 ** 31 - 1))
      .min(1)
      .max(MAX_PAGE),
  }),
  answer: z.object({ count: z.number() }),
} as const;

export const panelCalls = {
  'GET /api/admin/to-do': {
    summary: 'Count what waits to be done',
    description: 'A list that your role can’t open counts as 0.',
    access: 'staff',
    permission: 'panel.use',
    input: nothing,
    answer: toDo,
  },
  'POST /api/admin/alerts/dismiss': {
    summary: 'Dismiss an alert',
    description: 'For an alert that has `canDismiss`.',
    access: 'staff',
    permission: 'settings.manage',
    input: z.object({ code: z.string().max(100).regex(/^\w+$/) }),
    answer: z.object({ success: z.literal(true) }),
  },
  'POST /api/admin/restore/confirm': {
    summary: 'Confirm that a restored shop is the real one',
    description: 'Ends the alert `RESTORED`, and sends what the shop has held back.',
    access: 'staff',
    permission: 'settings.manage',
    input: nothing,
    answer: z.object({ success: z.literal(true) }),
  },
  'GET /api/admin/home': {
    summary: 'Get the figures of the panel’s Home',
    access: 'staff',
    permission: 'reports.read',
    input: nothing,
    answer: z.object({
      catalogue: catalogueCounts,
      days: z
        .array(salesDay)
        .describe('India’s last 30 days, ending with today. The best sellers are of the same days.'),
      bestSellers: z.array(bestSeller),
      latestOrders: z.array(order),
      ordersToCheck: z
        .object({
          orders: z.array(order.pick({ _id: true, orderNumber: true, warnings: true })),
          total: z.number(),
        })
        .describe(
          'The oldest 20 orders to pack whose batch is too old or recalled, or that may miss `arriveBy`.',
        ),
    }),
  },
  'GET /api/admin/low-stock': {
    summary: 'List packs that are low in stock',
    access: 'staff',
    permission: 'stock.manage',
    input: paged,
    answer: z.object({ packs: z.array(lowPack), total: z.number(), lowStockAt: z.number() }),
  },
  'GET /api/admin/missed-searches': {
    summary: 'List searches that found nothing',
    description: 'The most asked for is first.',
    access: 'staff',
    permission: 'content.manage',
    input: paged,
    answer: z.object({ searches: z.array(missedSearch), total: z.number() }),
  },
  'POST /api/admin/missed-searches/clear': {
    summary: 'Clear searches that found nothing',
    access: 'staff',
    permission: 'content.manage',
    input: z.object({ words: z.array(line(200)).min(1).max(MAX_PAGE) }),
    answer: z.object({ count: z.number() }),
  },
  'GET /api/admin/undelivered': {
    summary: 'List undelivered messages',
    access: 'staff',
    permission: 'customers.manage',
    input: paged,
    answer: z.object({ messages: z.array(undelivered), total: z.number() }),
  },
  'POST /api/admin/undelivered/retry': {
    summary: 'Send undelivered messages again',
    description: 'An id that is not in the list is skipped, so repeating this sends nothing twice.',
    ...onUndelivered,
  },
  'POST /api/admin/undelivered/dismiss': {
    summary: 'Give up undelivered messages',
    description: 'They are never sent.',
    ...onUndelivered,
  },
} satisfies Calls;
