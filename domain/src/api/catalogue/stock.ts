import * as z from 'zod';
import { errorKey, line, requiredLine, wholeNumber } from '../../validation/fields';
import { MAX_STOCK } from '../../catalogue/pack';
import type { Calls } from '../call';

const ledgerEntry = z.object({
  at: z.iso.datetime(),
  change: z.number(),
  quantityAfter: z.number(),
  by: z.string(),
  reason: z.string(),
});
export type LedgerEntry = z.output<typeof ledgerEntry>;

export const stockCalls = {
  'GET /api/stock/:sku': {
    access: 'editor',
    permission: 'stock.manage',
    input: z.object({ sku: line(200) }),
    answer: z.object({ quantity: z.number(), ledger: z.array(ledgerEntry) }),
  },
  'POST /api/stock/:sku': {
    access: 'staff',
    permission: 'stock.manage',
    input: z.object({
      sku: line(200),
      change: wholeNumber(-MAX_STOCK, MAX_STOCK, 'stock.change').refine(
        (change) => change !== 0,
        errorKey('stock.change'),
      ),
      reason: requiredLine(200, 'stock.reason'),
    }),
    answer: z.object({ quantity: z.number() }),
  },
} satisfies Calls;
