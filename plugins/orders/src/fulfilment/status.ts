import type { CheckedInput } from '@porunai/domain/api/contract';
import { trackingLink } from '@porunai/domain/delivery/couriers';
import { confirmationFor, hasLeftTheShop, type OrderStatus } from '@porunai/domain/orders/lifecycle';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { now } from '@porunai/kit/clock';
import { ApiError } from '@porunai/kit/http/errors';
import { switchToCashOnDelivery } from '@porunai/payments/service';
import { recordHistory, type Actor } from '../lifecycle/history';
import { changeOrder, applyEvent, type LockedOrder } from '../lifecycle/apply-event';
import type { Tracking } from '../notifications/events';
import { notify } from '../notifications/notify';
import { statusSummaryOf } from '../lifecycle/state';
import { shipments, type OrderRow, type ShipmentRow } from '../tables';

type StatusChange = CheckedInput<'PATCH /api/orders/:id/status'>;
type Shipment = Omit<ShipmentRow, 'id' | 'order_id'>;

function trackingOf({ tracking_number: number, courier, courier_link }: Shipment): Tracking | undefined {
  return number ? { number, courier, link: trackingLink(courier_link, number) } : undefined;
}

/** Keeps the parcel's row in step with the order. */
async function saveShipment(change: StatusChange, before: ShipmentRow | undefined): Promise<Shipment> {
  const courier =
    change.courier === undefined ? { name: before?.courier, link: before?.courier_link } : change.courier;
  const shipment = {
    tracking_number:
      change.trackingNumber === undefined ? (before?.tracking_number ?? null) : change.trackingNumber,
    courier: courier?.name ?? null,
    courier_link: courier?.link ?? null,
    shipped_at: before?.shipped_at ?? (hasLeftTheShop(change.status) ? now() : null),
    delivered_at: change.status === 'delivered' ? (before?.delivered_at ?? now()) : null,
  };
  if (before) await shipments().where({ id: before.id }).update(shipment);
  else if (shipment.tracking_number || shipment.shipped_at || shipment.courier)
    await shipments().insert({ ...shipment, order_id: change.id });
  return shipment;
}

function assertExpectedStatus({ status }: OrderRow, expected: OrderStatus | undefined): void {
  if (expected && expected !== status)
    throw new ApiError(409, 'ORDER_MOVED', formatMessage('order.moved', { status }));
}

export async function applyStatus(locked: LockedOrder, change: StatusChange, actor: Actor): Promise<void> {
  const { order: before, shipment } = locked;
  const tracking = trackingOf(await saveShipment(change, shipment));
  const order = await applyEvent(locked, { type: 'adminSets', status: change.status }, { actor, tracking });
  if (order.payment_method === 'cod' && hasLeftTheShop(order.status)) await switchToCashOnDelivery(order.id);
  if (!tracking || JSON.stringify(tracking) === JSON.stringify(shipment && trackingOf(shipment))) return;

  await recordHistory(
    order,
    actor,
    'tracking',
    [tracking.number, tracking.courier].filter(Boolean).join(', '),
  );
  // A number given or corrected after shipping is news too.
  if (before.status === 'shipped' && order.status === 'shipped')
    await notify(order, 'shipped', { actor, tracking });
}

export function setStatus(change: StatusChange, actor: Actor): Promise<OrderRow> {
  return changeOrder(change.id, (locked) => {
    assertExpectedStatus(locked.order, change.expectedStatus);
    return applyStatus(locked, change, actor);
  });
}

/** Among many, nobody looks at each order, so a doubtful change must be confirmed by name. Repeating it is harmless. */
export function setStatusInBulk(
  change: StatusChange & { isConfirmed?: boolean },
  actor: Actor,
): Promise<OrderRow> {
  return changeOrder(change.id, async (locked) => {
    if (locked.order.status === change.status) return;
    assertExpectedStatus(locked.order, change.expectedStatus);
    const doubt = confirmationFor(statusSummaryOf(locked.order), change.status);
    if (doubt && !change.isConfirmed) throw new ApiError(409, 'UNCONFIRMED', formatMessage(`doubt.${doubt}`));
    await applyStatus(locked, change, actor);
  });
}
