import type { CheckedInput } from '@porunai/domain/api/contract';
import { hasLeftTheShop } from '@porunai/domain/order-life';
import { say } from '@porunai/domain/sentences';
import { now } from '@porunai/kit/clock';
import { Refusal } from '@porunai/kit/refusal';
import { record, type Actor } from './history';
import { changeOrder, happen } from './life';
import { tell } from './news';
import { shipments, type OrderRow, type ShipmentRow } from './tables';

type StatusChange = CheckedInput<'PATCH /api/orders/:id/status'>;

/** Keeps the parcel's row in step with the order, and gives its tracking number. */
async function saveShipment(change: StatusChange, before: ShipmentRow | undefined): Promise<string | null> {
  const shipment = {
    tracking_number:
      change.trackingNumber === undefined ? (before?.tracking_number ?? null) : change.trackingNumber,
    shipped_at: before?.shipped_at ?? (hasLeftTheShop(change.status) ? now() : null),
    delivered_at: change.status === 'delivered' ? (before?.delivered_at ?? now()) : null,
  };
  if (before) await shipments().where({ id: before.id }).update(shipment);
  else if (shipment.tracking_number || shipment.shipped_at)
    await shipments().insert({ ...shipment, order_id: change.id });
  return shipment.tracking_number;
}

export function setStatus(change: StatusChange, actor: Actor): Promise<OrderRow> {
  return changeOrder(change.id, async (locked) => {
    const { order: before, shipment } = locked;
    if (change.expectedStatus && change.expectedStatus !== before.status) {
      throw new Refusal(409, 'ORDER_MOVED', say('order.moved', { status: before.status }));
    }
    const trackingNumber = await saveShipment(change, shipment);
    const order = await happen(
      locked,
      { type: 'adminSets', status: change.status },
      { actor, trackingNumber },
    );
    if (trackingNumber && trackingNumber !== shipment?.tracking_number) {
      await record(order, actor, 'tracking', trackingNumber);
      // A number given or corrected after shipping is news too.
      if (before.status === 'shipped' && order.status === 'shipped')
        await tell(order, 'shipped', { actor, trackingNumber });
    }
  });
}
