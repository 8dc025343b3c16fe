import { isInvoiceDue } from '@porunai/domain/orders/balance';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { hasInvoice } from '@porunai/invoices/service';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { ApiError } from '@porunai/kit/http/errors';
import { changeOrder } from '../lifecycle/change-order';
import { orders, type OrderRow } from '../tables';

const BATCH_SIZE = 500;

/** Tries again for orders whose tax documents are behind: these, or all. Any change to an order does, even one of nothing. */
export async function retryInvoices(ids?: string[]): Promise<void> {
  const behind = (ids ? orders().whereIn('id', ids) : orders()).where({ invoicing: 'behind' });
  for (const { id } of await behind.orderBy('serial').limit(BATCH_SIZE).select('id'))
    await changeOrder(id, async () => undefined);
}

export const lateInvoices: Job = {
  name: 'Issuing late invoices',
  everySeconds: 2,
  run: () => retryInvoices(),
};

export function invoiceOnRequest(id: string): Promise<OrderRow> {
  return changeOrder(id, async ({ state }) => {
    if (await hasInvoice(id)) return;
    if (!isInvoiceDue(state)) throw new ApiError(409, 'INVOICE_NOT_DUE', formatMessage('invoice.notDue'));
    await orders().where({ id }).update({ invoicing: null });
  });
}
