import type { PackOnSale } from '@porunai/catalogue/service';
import { formatPaise } from '@porunai/domain/money/paise';
import { isConfirmed } from '@porunai/domain/orders/balance';
import type { OrderEvent } from '@porunai/domain/orders/lifecycle';
import type { ParcelOutcome } from '@porunai/domain/orders/statuses';
import type { Adjustment } from '@porunai/domain/orders/step';
import { startRefund } from '@porunai/payments/service';
import { recordParcelBatches } from '../batches/leaving';
import { movesWithBatches } from '../batches/returns';
import { assertMayUseAgain } from '../coupons/uses';
import type { EventDetails } from '../notifications/events';
import { notify } from '../notifications/notify';
import { assertAddressesKnown } from '../recipients/erasure';
import type { HistoryRow } from '../tables';
import { recordHistory, type Actor } from './history';
import { giveWayIfLarge } from './large-orders';
import type { LoadedOrder } from './load';
import { stepFor } from './refusals';
import { withState } from './rows';
import { saveAdjustment, saveOrder } from './save';
import { applyStockMoves, recordWastedParcels } from './stock';

export interface EventContext extends Pick<EventDetails, 'isByHand'> {
  actor: Actor;
  /** For the refund and the credit note. The buyer can read it. */
  reason?: string;
  refund?: { key?: string; paymentId?: string };
  /** The packs that a change may add. */
  packs?: PackOnSale[];
  /** The rows as they are to be, where the event comes with more recipients or other days. */
  planned?: Pick<LoadedOrder, 'order' | 'recipients'>;
  /** The buyer is about to hear of the order as a whole. */
  isSilent?: boolean;
}

const MONEY_IN_HISTORY: Partial<Record<OrderEvent['type'], HistoryRow['event']>> = {
  paymentArrives: 'paid',
  adminKeepsRest: 'kept',
  refundIsPaid: 'refunded',
  refundIsReturned: 'refund_failed',
};

/** Why stock is taken, and why it comes back. */
const STOCK_REASONS: Partial<Record<OrderEvent['type'], [string, string]>> = {
  holdEnds: ['', 'Not paid in time'],
  paymentArrives: ['Paid late', ''],
  adminChanges: ['Order changed', 'Order changed'],
  adminRefunds: ['', 'Taken back'],
  recipientsAdded: ['Recipients added', ''],
  recipientCancelled: ['', 'Parcel cancelled'],
  adminDecides: ['Parcel replaced', 'Parcel came back'],
};

const UNDELIVERED: Record<ParcelOutcome, string> = {
  refused: 'Refused at delivery',
  returned: 'Returned undelivered',
  lost: 'Lost on its way',
};

function reasonFor({ kind, lines }: Adjustment, { state }: LoadedOrder, given = 'Order cancelled'): string {
  if (kind !== 'return' && kind !== 'unpaid') return given;
  const { recipient } = state.lines.find(({ id }) => id === lines[0]?.lineId) ?? {};
  const { outcome } =
    state.parcels.findLast((parcel) => parcel.outcome && (!recipient || parcel.recipient === recipient)) ??
    {};
  const what = outcome ? UNDELIVERED[outcome] : 'Cancelled';
  return kind === 'unpaid' ? `${what}, and not paid for` : what;
}

/** Applies one event and all its effects, inside `changeOrder`. Gives the order as that leaves it. */
export async function applyEvent(
  before: LoadedOrder,
  event: OrderEvent,
  context: EventContext,
): Promise<LoadedOrder> {
  const { actor, reason } = context;
  const { state, adjustments, notifications } = stepFor(before, event);
  await giveWayIfLarge(state);
  const rows = context.planned ?? before;
  const after = withState(
    { ...before, order: rows.order, recipients: rows.recipients },
    state,
    context.packs,
  );
  assertAddressesKnown(before, after);
  const { order } = after;
  if (before.order.status === 'cancelled' && order.status !== 'cancelled') await assertMayUseAgain(order);
  await saveOrder(before, after);

  const entry = MONEY_IN_HISTORY[event.type];
  if (entry)
    await recordHistory(
      order,
      actor,
      entry,
      formatPaise(('amount' in event ? event.amount : notifications[0]?.amount) ?? 0),
    );
  else if (order.status !== before.order.status)
    await recordHistory(order, actor, state.hasExpired ? 'expired' : 'status');

  const amount = state.refunding + state.refunded - before.state.refunding - before.state.refunded;
  const refund = { reference: order.id, amount, reason: reason ?? 'Order cancelled', ...context.refund };
  const refundId = amount > 0 ? await startRefund(refund) : undefined;
  if (refundId) await recordHistory(order, actor, 'refund', formatPaise(amount));
  for (const adjustment of adjustments) {
    const refund_id = (adjustment.kind === 'refund' && refundId) || null;
    await saveAdjustment(after, adjustment, { reason: reasonFor(adjustment, after, reason), refund_id });
  }

  for (const { kind, ...details } of notifications) {
    if (kind === 'credited') await recordHistory(order, actor, 'credited', formatPaise(details.amount ?? 0));
    const facts = {
      ...details,
      actor,
      isByHand: context.isByHand,
      wasConfirmed: isConfirmed(before.state) && before.order.status !== 'cancelled',
    };
    if (!context.isSilent) await notify(after, kind, facts);
  }

  const moves = await movesWithBatches(before, after);
  const [taking, returning] = STOCK_REASONS[event.type] ?? ['Order reopened', 'Order cancelled'];
  await applyStockMoves(order.id, moves, actor, moves.some(({ change }) => change < 0) ? taking : returning);
  await recordParcelBatches(before, after, actor);
  await recordWastedParcels(before.state, after);
  return after;
}
