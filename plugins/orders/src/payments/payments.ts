import type { RecordedMethod } from '@porunai/domain/money/payment';
import { lockedLevels } from '@porunai/inventory/service';
import { invalid } from '@porunai/kit/http/errors';
import {
  paymentAtTheShop,
  paymentConfirmedByAdmin,
  claimPaid,
  dropClaim,
  notPayable,
  recordReceivedPayment,
  switchPayment,
  type ReceivedPayment,
  type PaymentIntent,
} from '@porunai/payments/service';
import { recordHistory, SYSTEM, type Actor } from '../lifecycle/history';
import { changeOrder, applyEvent, type LockedOrder } from '../lifecycle/apply-event';
import { notify } from '../notifications/notify';
import { isPayable, mayChoosePayment } from '../lifecycle/state';
import { stockLinesOf } from '../lifecycle/stock';
import type { OrderRow } from '../tables';

async function isInStock(order: OrderRow): Promise<boolean> {
  const wanted = await stockLinesOf(order);
  const levels = await lockedLevels(wanted.map(({ sku }) => sku));
  return wanted.every(({ sku, quantity }) => (levels.get(sku) ?? 0) >= quantity);
}

async function receive(locked: LockedOrder, payment: ReceivedPayment, actor: Actor): Promise<void> {
  const paymentId = await recordReceivedPayment(payment);
  if (!paymentId) return;
  const { state, order } = locked;
  const event = { type: 'paymentArrives', isInStock: state.hasExpired && (await isInStock(order)) } as const;
  const reason = state.paid > 0 ? 'Paid twice' : 'Paid after the order was cancelled';
  await applyEvent(locked, event, { actor, refund: { paymentId, reason } });
}

/** However often, and by whichever ways, a payment is reported, it counts once. */
export async function receivePayments(received: ReceivedPayment[]): Promise<void> {
  for (const payment of received)
    await changeOrder(payment.reference, (locked) => receive(locked, payment, SYSTEM));
}

/** Also for a cancelled order: the money may have left the shopper's bank all the same. */
export function submitBankReference(id: string, reference: string, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async ({ order }) => {
    if (!(await claimPaid(id, reference))) return;
    await recordHistory(order, actor, 'reference', reference);
    await notify(order, 'referenceGiven', { actor, reference });
  });
}

export function confirmPayment(id: string, seen: string | undefined, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async (locked) => receive(locked, await paymentConfirmedByAdmin(id, seen), actor));
}

/** Cash or a bank transfer, for any order that waits for its money. */
export function recordPayment(
  id: string,
  { method, reference }: { method: RecordedMethod; reference?: string },
  actor: Actor,
): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    if (!isPayable(locked.order)) throw notPayable();
    await receive(locked, await paymentAtTheShop(id, method, reference), actor);
  });
}

/** The buyer of a manual order says how they will pay. Cash on delivery is the admin's to grant. */
export function choosePayment(id: string, intent: PaymentIntent): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    if (!mayChoosePayment(locked.order, locked.payments)) throw notPayable();
    if (intent.method === 'cod') throw invalid({ paymentMethod: 'payment.unavailable.cod' });
    const payment = await switchPayment(id, intent);
    if (payment) await receive(locked, payment, SYSTEM);
  });
}

export function rejectBankReference(id: string, seen: string | undefined, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async ({ order }) => {
    const reference = await dropClaim(id, seen);
    await recordHistory(order, actor, 'reference_refused', reference);
    await notify(order, 'referenceRefused', { actor, reference });
  });
}
