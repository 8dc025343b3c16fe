import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';
import { claimPaid, dropClaim, termsOf } from '@porunai/payments/service';
import { changeOrder } from '../lifecycle/change-order';
import { recordHistory, type Actor } from '../lifecycle/history';
import type { LoadedOrder } from '../lifecycle/load';
import { notify } from '../notifications/notify';
import { history, orders, type OrderRow } from '../tables';

/** Only for buyers: the admin can still record the money if it turns up. */
async function assertNeverRefused(reference: string): Promise<void> {
  // The event is written out so that its partial index is used.
  if (await history().whereRaw(`event = 'reference_refused'`).where({ note: reference }).first('id')) {
    const message = formatMessage('payment.referenceRefused');
    throw new ApiError(409, 'REFERENCE_REFUSED', message, { fields: { reference: message } });
  }
}

/** Also for a cancelled order: the money may have left the shopper's bank all the same. */
export function submitBankReference(id: string, reference: string, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    const amount = await claimPaid(id, reference);
    if (amount === undefined) return;
    // After the claim, which fails until a refusal on another order has committed.
    await assertNeverRefused(reference);
    const { hold_until } = locked.order;
    if (hold_until)
      await orders()
        .where({ id })
        .update({ stopped_hold_until: new Date(hold_until) });
    await recordHistory(locked.order, actor, 'reference', reference);
    await notify(locked, 'referenceGiven', { actor, reference, amount });
  });
}

/** When the hold would have ended had no reference been given. */
function originalHoldEnd({ order, payments }: LoadedOrder): Date {
  const { holdSeconds = 0 } = termsOf(payments.provider);
  return new Date(
    order.hold_until ?? order.stopped_hold_until ?? Number(order.created_at) + holdSeconds * 1000,
  );
}

export function rejectBankReference(id: string, seen: string | undefined, actor: Actor): Promise<OrderRow> {
  return changeOrder(id, async (locked) => {
    const reference = await dropClaim(id, seen);
    // `changeOrder` clears the time again if this order has no hold.
    await orders()
      .where({ id })
      .update({ has_refused_reference: true, hold_until: originalHoldEnd(locked) });
    await recordHistory(locked.order, actor, 'reference_refused', reference);
    await notify(locked, 'referenceRefused', { actor, reference });
  });
}
