import type { CheckedInput } from '@porunai/domain/api/contract';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { hasRecipients } from '@porunai/domain/orders/recipients/parts';
import { confirmationFor, hasLeftTheShop, type OrderStatus } from '@porunai/domain/orders/statuses';
import { permissionToSet } from '@porunai/domain/staff/status-permissions';
import { ApiError, invalid } from '@porunai/kit/http/errors';
import { assertCan } from '@porunai/kit/http/permissions';
import { sendAnyway } from '../batches/leaving';
import { withFreshDay } from '../freshness/keep-fresh';
import { applyEvent } from '../lifecycle/apply-event';
import { changeOrder } from '../lifecycle/change-order';
import type { Actor } from '../lifecycle/history';
import type { LoadedOrder } from '../lifecycle/load';
import { statusSummaryOf } from '../lifecycle/summary';
import { eventForStatus } from '../recipients/status';
import type { OrderRow } from '../tables';
import { currentParcelId, parcelIdWith, withTracking } from './shipments';

type StatusChange = CheckedInput<'PATCH /api/orders/:id/status'>;

function assertExpectedStatus({ status }: OrderRow, expected: OrderStatus | undefined): void {
  if (expected && expected !== status)
    throw new ApiError(409, 'ORDER_MOVED', formatMessage('order.moved', { status }));
}

/** Among many orders nobody looks at each, so a doubtful change must be confirmed by name. */
export function assertConfirmed(
  order: OrderRow,
  status: OrderStatus,
  isConfirmed: boolean | undefined,
): void {
  const doubt = confirmationFor(statusSummaryOf(order), status);
  if (doubt && !isConfirmed) throw new ApiError(409, 'UNCONFIRMED', formatMessage(`doubt.${doubt}`));
}

export function assertMaySet(order: OrderRow, status: OrderStatus, { caller }: Actor): void {
  const summary = { ...statusSummaryOf(order), isCollected: Boolean(order.is_collected) };
  assertCan(caller, permissionToSet(summary, status));
}

/** Marking a parcel as delivered takes back the report that it was lost or came back. */
export function assertMayOverrule(before: LoadedOrder, after: LoadedOrder, { caller }: Actor): void {
  const failed = ({ state }: LoadedOrder): number => state.parcels.filter(({ outcome }) => outcome).length;
  if (failed(after) < failed(before)) assertCan(caller, 'orders.manage');
}

export async function applyStatus(locked: LoadedOrder, change: StatusChange, actor: Actor): Promise<void> {
  const { status } = change;
  assertMaySet(locked.order, status, actor);
  // A form that sends back the number of a parcel which has left doesn't book the next one with it.
  const isLeaving = hasLeftTheShop(status) && !hasLeftTheShop(locked.order.status);
  const parcelId = (!isLeaving && parcelIdWith(locked, change.trackingNumber)) || currentParcelId(locked);
  if (hasRecipients(locked.state) && change.trackingNumber)
    throw invalid({ trackingNumber: 'recipient.oneNumber' });
  const tracking = hasRecipients(locked.state) ? {} : change;
  await withTracking(locked, { ...tracking, parcelId }, actor, async (order) => {
    const isReopening = order.order.status === 'cancelled' && isInTheShop({ status });
    const dated = isReopening ? await withFreshDay(order, actor) : order;
    const after = await applyEvent(dated, eventForStatus(dated, status), { actor });
    assertMayOverrule(order, after, actor);
    return after;
  });
}

export function setStatus(change: StatusChange, actor: Actor): Promise<OrderRow> {
  return changeOrder(change.id, async (locked) => {
    assertExpectedStatus(locked.order, change.expectedStatus);
    const isAnyway = change.despiteLimits && hasLeftTheShop(change.status);
    return applyStatus(isAnyway ? await sendAnyway(locked, actor) : locked, change, actor);
  });
}

/** Repeating it is harmless. */
export function setStatusInBulk(
  change: StatusChange & { isConfirmed?: boolean },
  actor: Actor,
): Promise<OrderRow> {
  return changeOrder(change.id, async (locked) => {
    if (locked.order.status === change.status) return;
    assertExpectedStatus(locked.order, change.expectedStatus);
    assertConfirmed(locked.order, change.status, change.isConfirmed);
    await applyStatus(locked, change, actor);
  });
}
