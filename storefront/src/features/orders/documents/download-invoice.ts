import type { Order } from '@porunai/domain/api/orders/order';
import type { Shop } from '@porunai/domain/api/shop/shop';
import { download } from '../../../api/download';
import { saveFile } from '../../../browser/save-file';

const TIMEOUT_MS = 15_000;

/** The shop's invoice if it has one and can be reached, and otherwise a receipt made here. */
export async function downloadInvoice(
  order: Order,
  shop: Shop,
  headers: Record<string, string>,
): Promise<void> {
  try {
    await download('GET /api/orders/:id/invoice', { id: order._id }, { timeoutMs: TIMEOUT_MS, headers });
  } catch {
    const { receiptOf } = await import('./receipt-pdf');
    saveFile(await receiptOf(order, shop), `receipt-${order.orderNumber}.pdf`);
  }
}
