import type { RecordedMethod } from '@porunai/domain/money/payment';
import { lockedLevels } from '@porunai/inventory/service';
import { invalid } from '@porunai/kit/http/errors';
import {
  arrivalAtTheShop,
  arrivalByAdmin,
  claimPaid,
  dropClaim,
  notWanted,
  recordArrival,
  switchPayment,
  type Arrival,
  type PaymentIntent,
} from '@porunai/payments/service';
import { record, SYSTEM, type Actor } from './history';
import { changeOrder, happen, type Locked } from './life';
import { tell } from './news/tell';
import { isPayable, mayChoosePayment } from './state';
import { stockLinesOf } from './stock';
import type { OrderRow } from './tables';

async function isInStock(order: OrderRow): Promise<boolean> {
  const wanted = await stockLinesOf(order);
  const levels = await lockedLevels(wanted.map(({ sku }) => sku));
  return wanted.every(({ sku, quantity }) => (levels.get(sku) ?? 0) >= quantity);
}

async function receive(locked: Locked, arrival: Arrival, actor: Actor): Promise<void> {
  const paymentId = await recordArrival(arrival);
  if (!paymentId) return;
  const { state, order } = locked;
  const event = { type: 'paymentArrives', isInStock: state.hasExpired && (await isInStock(order)) } as const;
  const reason = state.paid > 0 ? 'Paid twice' : 'Paid after the order was cancelled';
  await happen(locked, event, { actor, refund: { paymentId, reason } });
}

/** However often, and by whichever ways, a payment is reported, it counts once. */
export async function receiveAll(arrivals: Arrival[]): Promise<void> {
  for (const arrival of arrivals)
    await changeOrder(arrival.reference, (locked) => receive(locked, arrival, SYSTEM));
}

/** Also for a cancelled order: the money may have left the shopper's bank all the same. */
export function giveReference(id: string, reference: string, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async ({ order }) => {
    if (!(await claimPaid(id, reference))) return;
    await record(order, actor, 'reference', reference);
    await tell(order, 'referenceGiven', { actor, reference });
  });
}

export function confirmPayment(id: string, seen: string | undefined, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async (locked) => receive(locked, await arrivalByAdmin(id, seen), actor));
}

/** Cash or a bank transfer, for any order that waits for its money. */
export function recordPayment(
  id: string,
  { method, reference }: { method: RecordedMethod; reference?: string },
  actor: Actor,
): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    if (!isPayable(locked.order)) throw notWanted();
    await receive(locked, await arrivalAtTheShop(id, method, reference), actor);
  });
}

/** The buyer of an entered order says how they will pay. Cash on delivery is the admin's to grant. */
export function choosePayment(id: string, intent: PaymentIntent): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    if (!mayChoosePayment(locked.order, locked.book)) throw notWanted();
    if (intent.method === 'cod') throw invalid({ paymentMethod: 'payment.unavailable.cod' });
    const arrival = await switchPayment(id, intent);
    if (arrival) await receive(locked, arrival, SYSTEM);
  });
}

export function refuseReference(id: string, seen: string | undefined, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async ({ order }) => {
    const reference = await dropClaim(id, seen);
    await record(order, actor, 'reference_refused', reference);
    await tell(order, 'referenceRefused', { actor, reference });
  });
}
