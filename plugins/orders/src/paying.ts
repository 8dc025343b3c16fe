import { lockedLevels } from '@porunai/inventory/service';
import { claimPaid, arrivalByAdmin, dropClaim, recordArrival, type Arrival } from '@porunai/payments/service';
import { record, SYSTEM, type Actor } from './history';
import { changeOrder, happen, stockLinesOf, type Locked } from './life';
import { tell } from './news';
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

export function refuseReference(id: string, seen: string | undefined, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async ({ order }) => {
    const reference = await dropClaim(id, seen);
    await record(order, actor, 'reference_refused', reference);
    await tell(order, 'referenceRefused', { actor, reference });
  });
}
