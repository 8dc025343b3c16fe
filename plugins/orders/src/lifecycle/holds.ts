import { isConfirmed } from '@porunai/domain/orders/balance';
import { shopperMayCancel, type OrderEvent } from '@porunai/domain/orders/lifecycle';
import { lockedLevels } from '@porunai/inventory/service';
import { now } from '@porunai/kit/clock';
import { forUpdate } from '@porunai/kit/db/database';
import { checkGateway } from '@porunai/payments/service';
import { asShopper, SYSTEM, type Actor } from './history';
import { applyEvent } from './apply-event';
import { changeOrder } from './change-order';
import type { LoadedOrder } from './load';
import { applyGatewayReport } from '../payments/ledger';
import type { OrderQuery } from '../queries/filters';
import { lines, orders, type OrderRow } from '../tables';

const BATCH_SIZE = 20;

/** A slow gateway must not keep stock from going back. A payment missed this way still revives its order. */
const GATEWAY_CHECK_MS = 15_000;

function expireHold(id: string): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    const until = locked.order.hold_until;
    if (until && Number(until) <= now().getTime())
      await applyEvent(locked, { type: 'holdEnds' }, { actor: SYSTEM });
  });
}

/** The end of a hold is a time in a row, so one that passed while the server was down is found at the next start. */
export async function expireHolds(): Promise<void> {
  let lookUntil = Date.now() + GATEWAY_CHECK_MS;
  // One order that fails must not stand in the way of the rest.
  const failures = new Map<string, unknown>();
  for (;;) {
    const due = await orders()
      .where('hold_until', '<=', now())
      .whereNotIn('id', [...failures.keys()])
      .orderBy('hold_until')
      .limit(BATCH_SIZE)
      .select('id');
    // One last look, so that an order paid in time keeps its stock even if no news of that came.
    const looks = await Promise.allSettled(
      due.map(({ id }) => (Date.now() < lookUntil ? checkGateway(id) : {})),
    );
    for (const [index, { id }] of due.entries()) {
      const look = looks[index];
      const report = look?.status === 'fulfilled' ? look.value : null;
      if (!report) lookUntil = 0;
      await applyGatewayReport(report ?? {})
        .then(() => expireHold(id))
        .catch((error: unknown) => failures.set(id, error));
    }
    if (due.length < BATCH_SIZE) break;
  }
  if (failures.size > 0) throw [...failures.values()][0];
}

/**
 * Cancels those of these orders that `eventFor` gives an event for, in the caller's transaction, and gives how many.
 * One that has ever left, or has a bank reference to check, always stays.
 */
export async function cancelEach(
  query: OrderQuery,
  eventFor: (locked: LoadedOrder) => OrderEvent | false,
  actor: Actor,
): Promise<number> {
  const ids = (await forUpdate(query).orderBy('serial')).map(({ id }) => id);
  // All their packs at once, so that the locks are taken in the usual order.
  await lockedLevels((await lines().whereIn('order_id', ids).distinct('sku')).map(({ sku }) => sku));
  let cancelled = 0;
  for (const id of ids) {
    await changeOrder(id, async (locked) => {
      const event = shopperMayCancel(locked.state) && !locked.payments.claim && eventFor(locked);
      if (!event) return;
      await applyEvent(locked, event, { actor });
      cancelled++;
    });
  }
  return cancelled;
}

/** Those that nothing has been paid for, and that the shop has not begun on. */
export function pendingUnpaid(): OrderQuery {
  return orders().where({ status: 'pending', payment_status: 'awaiting' });
}

/** For an account that is being deleted. What the shop has promised, or may have been paid for, stays. */
export async function cancelUnpaid(accountId: string): Promise<void> {
  await cancelEach(
    pendingUnpaid().where({ account_id: accountId }),
    ({ state }) => !isConfirmed(state) && { type: 'shopperCancels' },
    asShopper({ id: accountId }),
  );
}
