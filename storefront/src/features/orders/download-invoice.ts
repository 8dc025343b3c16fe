import type { Order } from '@porunai/domain/api/orders';
import { requestFor } from '@porunai/domain/api/request';
import type { Shop } from '@porunai/domain/api/shop';
import { authToken } from '../../api/session';
import { saveFile } from '../../browser/save-file';

const PATIENCE_MS = 15_000;

async function shopsInvoice(order: Order): Promise<Blob | undefined> {
  const response = await fetch(requestFor('GET /api/orders/:id/invoice', { id: order._id }).url, {
    headers: { Authorization: `Bearer ${authToken.get()}` },
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  const file = await response.blob();
  return response.ok && file.type === 'application/pdf' ? file : undefined;
}

/** The shop's invoice if it has one, and otherwise a receipt made here. */
export async function downloadInvoice(order: Order, shop: Shop): Promise<void> {
  const invoice = await shopsInvoice(order).catch(() => undefined);
  if (invoice) return saveFile(invoice, `invoice-${order.orderNumber}.pdf`);
  const { receiptOf } = await import('./receipt/receipt');
  saveFile(await receiptOf(order, shop), `receipt-${order.orderNumber}.pdf`);
}
