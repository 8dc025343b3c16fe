import { can } from '@porunai/domain/staff/roles';
import { documentFile, invoicesFile } from '@porunai/invoices/service';
import { consumeRateLimit, type RateLimit } from '@porunai/kit/http/rate-limits';
import { route, type Caller, type Route } from '@porunai/kit/http/routes';
import { retryInvoices, invoiceOnRequest } from './late-invoices';
import { receiptFile } from '../payments/receipts';
import type { OrderRow } from '../tables';
import { findOrder } from '../queries/orders';
import { serveOrder } from '../queries/views';

/** Each is drawn afresh, which costs far more than a page. */
const DOWNLOADS: RateLimit = { name: 'invoice downloads', limit: 120, perSeconds: 60 * 60 };

async function authorize(id: string, caller: Caller): Promise<OrderRow> {
  const order = await findOrder(id, caller);
  if (!can(caller, 'orders.readAmounts')) await consumeRateLimit(DOWNLOADS, caller.id);
  return order;
}

export const invoiceRoutes: Route[] = [
  route('GET /api/orders/:id/invoice', async ({ input: { id }, caller }) => {
    await authorize(id, caller);
    await retryInvoices([id]);
    return invoicesFile([id]);
  }),

  route('GET /api/orders/:id/credit-notes/:noteId', async ({ input, caller }) => {
    await authorize(input.id, caller);
    return documentFile(input.id, 'credit_note', input.noteId);
  }),

  route('GET /api/orders/:id/invoices/:invoiceId', async ({ input, caller }) => {
    await authorize(input.id, caller);
    return documentFile(input.id, 'invoice', input.invoiceId);
  }),

  route('GET /api/orders/:id/payments/:paymentId/receipt', async ({ input, caller }) =>
    receiptFile(await authorize(input.id, caller), input.paymentId),
  ),

  route('POST /api/orders/:id/invoice', async ({ input }) => ({
    order: await serveOrder(await invoiceOnRequest(input.id)),
  })),

  route('POST /api/orders/invoices', async ({ input: { ids } }) => {
    await retryInvoices(ids);
    return invoicesFile(ids);
  }),
];
