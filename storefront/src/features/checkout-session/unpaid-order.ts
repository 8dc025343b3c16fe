import type { Order } from '@porunai/domain/api/orders/order';
import { stored } from '../../browser/storage';
import { clearOrdered } from '../cart/cart';
import { forgetDraft } from './draft';

/** An order that is placed but not paid, and the cart's lines in it. They stay in the cart in case the payment fails. */
const unpaid = stored('localStorage', 'unpaidOrder', (text): { id: string; skus: string[] } | null => {
  const saved = JSON.parse(text ?? 'null');
  return typeof saved?.id === 'string' && Array.isArray(saved.skus) ? saved : null;
});

export function unpaidOrderId(): string | undefined {
  return unpaid.get()?.id;
}

export function keepUntilPaid(order: Order, skus: string[]): void {
  unpaid.set(JSON.stringify({ id: order._id, skus }));
}

export function forgetUnpaid(): void {
  unpaid.set(null);
}

/** Call with any fresh copy of an order. Once it no longer waits, its lines and its draft go, unless it was cancelled. */
export function settleCart(order: Order): void {
  const kept = unpaid.get();
  if (kept?.id !== order._id || order.holdUntil) return;
  forgetUnpaid();
  if (order.status === 'cancelled') return;
  forgetDraft();
  if (kept.skus.length > 0) clearOrdered(kept.skus);
}
