import * as z from 'zod';
import { email, line, optional, requiredLine } from '../../validation/fields';
import type { Calls } from '../call';
import { byId, deletion } from '../shapes';

const stockAlert = z.object({
  _id: z.string().describe('A secret: whoever has it can withdraw the request.'),
  sku: z.string(),
  to: z.string().describe('The e-mail address or phone that the message will go to.'),
  createdAt: z.iso.datetime(),
});
export type StockAlert = z.output<typeof stockAlert>;

const sku = requiredLine(64, 'field.invalid');

export const stockAlertCalls = {
  'POST /api/stock-alerts': {
    summary: 'Ask for a mail when a pack is back',
    description: 'The mail is in the call’s language.',
    refusals: ['409 IN_STOCK', '409 NO_MAIL', '409 TOO_MANY_ALERTS'],
    access: 'anyone',
    status: 201,
    input: z.object({ sku, email }),
    answer: stockAlert,
  },
  'GET /api/stock-alerts/:id': {
    summary: 'Get a stock alert',
    description: '404 once it has been sent or withdrawn.',
    access: 'anyone',
    input: byId,
    answer: stockAlert.omit({ to: true }),
  },
  'DELETE /api/stock-alerts/:id': {
    summary: 'Withdraw a stock alert',
    ...deletion,
    access: 'anyone',
  },
  'POST /api/account/stock-alerts': {
    summary: 'Ask for a stock alert for your account',
    description:
      'Without `email`, the message goes to the account’s own address or phone. It replaces the ' +
      'account’s earlier request for that pack.',
    refusals: ['409 IN_STOCK', '409 NO_MAIL', '409 TOO_MANY_ALERTS'],
    access: 'signedIn',
    status: 201,
    input: z.object({ sku, email: optional(email) }),
    answer: stockAlert,
  },
  'GET /api/account/stock-alerts': {
    summary: 'List your stock alerts',
    access: 'signedIn',
    input: z.object({}),
    answer: z
      .object({ alerts: z.array(stockAlert), contact: z.string().nullable() })
      .describe('`contact` is null where the shop cannot write to the account’s own address or phone.'),
  },
  'GET /api/admin/stock-alerts': {
    summary: 'Count who waits for each pack',
    access: 'staff',
    permission: 'stock.manage',
    input: z.object({}),
    answer: z.object({ packs: z.array(z.object({ sku: z.string(), waiting: z.number() })) }),
  },
  'GET /api/p': {
    summary: 'Open a pack’s link from an SMS',
    description: '`k` is a SKU. It leads to that pack’s page.',
    access: 'anyone',
    bare: true,
    status: 303,
    input: z.object({ k: line(64).catch('') }),
    answer: z.object({ location: z.string() }),
  },
} satisfies Calls;
