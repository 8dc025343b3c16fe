import * as z from 'zod';
import { email, line, optional, requiredLine } from '../../validation/fields';
import type { Calls } from '../call';
import { byId, deletion } from '../shapes';

const stockAlert = z.object({
  /** A secret: whoever has it can withdraw the request. */
  _id: z.string(),
  sku: z.string(),
  /** The e-mail address or phone that the message will go to. */
  to: z.string(),
  createdAt: z.iso.datetime(),
});
export type StockAlert = z.output<typeof stockAlert>;

const sku = requiredLine(64, 'field.invalid');

export const stockAlertCalls = {
  'POST /api/stock-alerts': {
    access: 'anyone',
    status: 201,
    input: z.object({ sku, email }),
    answer: stockAlert,
  },
  /** 404 once it has been sent or withdrawn. */
  'GET /api/stock-alerts/:id': { access: 'anyone', input: byId, answer: stockAlert.omit({ to: true }) },
  'DELETE /api/stock-alerts/:id': { ...deletion, access: 'anyone' },
  /** Without `email`, the message goes to the account's own address or phone. */
  'POST /api/account/stock-alerts': {
    access: 'signedIn',
    status: 201,
    input: z.object({ sku, email: optional(email) }),
    answer: stockAlert,
  },
  'GET /api/account/stock-alerts': {
    access: 'signedIn',
    input: z.object({}),
    /** `contact` is null where the shop cannot write to the account's own address or phone. */
    answer: z.object({ alerts: z.array(stockAlert), contact: z.string().nullable() }),
  },
  'GET /api/admin/stock-alerts': {
    access: 'staff',
    permission: 'stock.manage',
    input: z.object({}),
    answer: z.object({ packs: z.array(z.object({ sku: z.string(), waiting: z.number() })) }),
  },
  /** The link in an SMS, where all that varies must follow the ?. It leads to the pack with this SKU. */
  'GET /api/p': {
    access: 'anyone',
    bare: true,
    status: 303,
    input: z.object({ k: line(64).catch('') }),
    answer: z.object({ location: z.string() }),
  },
} satisfies Calls;
