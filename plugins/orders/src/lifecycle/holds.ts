import { formatMessage } from '@porunai/domain/i18n/messages';
import { isConfirmed } from '@porunai/domain/orders/balance';
import { shopperMayCancel } from '@porunai/domain/orders/lifecycle';
import { lockedLevels } from '@porunai/inventory/service';
import { now } from '@porunai/kit/clock';
import { forUpdate } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { settings } from '@porunai/kit/config/settings';
import { checkGateway, type ProviderTerms } from '@porunai/payments/service';
import { SYSTEM } from './history';
import { applyEvent } from './apply-event';
import { changeOrder } from './change-order';
import { applyGatewayReport } from '../payments/ledger';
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

function unpaidOrdersOf(accountId: string | null): ReturnType<typeof orders> {
  return orders()
    .where({ account_id: accountId, payment_status: 'awaiting' })
    .whereNotIn('status', ['cancelled', 'delivered']);
}

/**
 * Call with the new order written and its buyer's account locked. One order alone may be larger than the cap
 * if it is paid through a gateway: only money stops that hold, while any twelve digits stop a direct UPI one.
 */
export async function assertUnpaidLimit(order: OrderRow, { hasGateway }: ProviderTerms): Promise<void> {
  const held = await lines().whereIn('order_id', unpaidOrdersOf(order.account_id).select('id'));
  const limit = settings().maxUnpaidPacks;
  const isAlone = hasGateway && held.every((line) => line.order_id === order.id);
  if (!isAlone && held.reduce((sum, line) => sum + line.quantity - line.removed, 0) > limit)
    throw new ApiError(409, 'UNPAID_LIMIT', formatMessage('order.unpaidLimit', { limit }));
}

/** For an account that is being deleted, or a new account would be a way around the cap. What the shop has promised, or may have been paid for, stays. */
export async function cancelUnpaid(accountId: string): Promise<void> {
  const ids = (await forUpdate(unpaidOrdersOf(accountId)).orderBy('serial')).map(({ id }) => id);
  // All their packs at once, so that the locks are taken in the usual order.
  await lockedLevels((await lines().whereIn('order_id', ids).distinct('sku')).map(({ sku }) => sku));
  for (const id of ids) {
    await changeOrder(id, async (locked) => {
      if (shopperMayCancel(locked.state) && !isConfirmed(locked.state) && !locked.payments.claim)
        await applyEvent(locked, { type: 'shopperCancels' }, { actor: { role: 'shopper', id: accountId } });
    });
  }
}
