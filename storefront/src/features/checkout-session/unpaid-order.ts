import type { Order } from '@porunai/domain/api/orders/order';
import { lineKey } from '@porunai/domain/orders/cart';
import { bearerHeader, call, type CallError } from '../../api/client';
import { authToken } from '../../api/session';
import { stored } from '../../browser/storage';
import { clearOrdered, quantityInCart } from '../cart/cart';
import { forgetDraft } from './draft';

/** For how long an order that was not paid in time is still watched. */
export const LATE_PAYMENT_MS = 3 * 86_400_000;

interface Unpaid {
  id: string;
  skus: string[];
  /** That of its private link, for a guest. */
  token?: string;
}

/** An order that is placed but not paid, and the cart's lines in it. They stay in the cart in case the payment fails. */
const unpaid = stored('localStorage', 'unpaidOrder', (text): Unpaid | null => {
  const saved = JSON.parse(text ?? 'null');
  return typeof saved?.id === 'string' && Array.isArray(saved.skus) ? saved : null;
});

export function unpaidOrderId(): string | undefined {
  return unpaid.get()?.id;
}

export function keepUntilPaid(order: Order, skus: string[], token: string | undefined): void {
  unpaid.set(JSON.stringify({ id: order._id, skus, token }));
}

/** As it is now, if there is one that this browser may open. */
export async function fetchUnpaidOrder(): Promise<Order | undefined> {
  const kept = unpaid.get();
  if (!kept || !(kept.token ?? authToken.get())) return undefined;
  return (await call('GET /api/orders/:id', { id: kept.id }, bearerHeader(kept.token))).order;
}

export function forgetUnpaid(): void {
  unpaid.set(null);
}

/** A reported payment counts, even after the hold has ended: whoever has paid must not be invited to order again. */
function isBought({ unconfirmedPayment, holdUntil, status }: Order): boolean {
  return Boolean(unconfirmedPayment) || (!holdUntil && status !== 'cancelled');
}

/** Call with any fresh copy of an order. Once it is bought, its lines and its draft go. */
export function settleCart(order: Order): void {
  const kept = unpaid.get();
  if (kept?.id !== order._id) return;
  if (!isBought(order)) {
    // One that was not paid in time can still be paid late.
    const mayBePaid =
      order.paymentStatus === 'expired' && Date.now() - Date.parse(order.createdAt) < LATE_PAYMENT_MS;
    if (order.status === 'cancelled' && !mayBePaid) forgetUnpaid();
    return;
  }
  forgetDraft();
  if (kept.skus.length === 0) return forgetUnpaid();
  // Remembered until the account has let the lines go, or they would come back with the next load.
  void clearOrdered(kept.skus).then(
    (isCleared) => isCleared && unpaidOrderId() === kept.id && forgetUnpaid(),
  );
}

/** For an order that may have been paid while its page was closed. */
export function checkUnpaidOrder(): void {
  if (!unpaid.get()?.skus.length) return;
  fetchUnpaidOrder().then(
    (order) => order && settleCart(order),
    ({ status }: CallError) => (status === 404 || status === 410) && forgetUnpaid(),
  );
}

/** For paying an order that this browser did not place. It can't know which lines that came from, so only exact matches go. */
export function clearIfPlacedElsewhere({ _id, channel, items }: Order): void {
  if (channel !== 'web' || unpaidOrderId() === _id) return;
  const skus = items.filter((item) => quantityInCart(lineKey(item)) === item.quantity).map(lineKey);
  if (skus.length > 0) void clearOrdered(skus);
}
