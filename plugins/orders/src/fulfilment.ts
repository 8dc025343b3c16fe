import type { CheckedInput } from '@porunai/domain/api/contract';
import { advance, hasLeftTheShop, type OrderEffect } from '@porunai/domain/order-life';
import { packName } from '@porunai/domain/pack';
import { say } from '@porunai/domain/sentences';
import { addStock, takeStock, type StockLine } from '@porunai/inventory/service';
import { now } from '@porunai/kit/clock';
import { inTransaction, locking } from '@porunai/kit/database';
import { Refusal } from '@porunai/kit/refusal';
import { record, type Actor } from './history';
import { tellBuyer } from './news';
import { orderNotFound } from './reading';
import { lines, orders, shipments, type OrderRow, type ShipmentRow } from './tables';

type StatusChange = CheckedInput<'PATCH /api/orders/:id/status'>;

async function stockLinesOf(order: OrderRow): Promise<StockLine[]> {
  const rows = await lines().where({ order_id: order.id });
  return rows.map(({ sku, name, pack, quantity }) => ({ sku, name: packName(name, pack), quantity }));
}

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

/** The admin moves an order. The order's life decides what follows, and it all happens in one transaction. */
export function setStatus(change: StatusChange, adminId: string): Promise<OrderRow> {
  const actor: Actor = { role: 'admin', id: adminId };
  return inTransaction(async () => {
    const before = await locking(orders().where({ id: change.id })).first();
    if (!before) throw orderNotFound();
    if (change.expectedStatus && change.expectedStatus !== before.status) {
      throw new Refusal(409, 'ORDER_MOVED', say('order.moved', { status: before.status }));
    }
    const shipment = await shipments().where({ order_id: before.id }).orderBy('id', 'desc').first();
    const step = advance(
      {
        status: before.status,
        paymentStatus: before.payment_status,
        everShipped: Boolean(shipment?.shipped_at),
      },
      { type: 'adminSets', status: change.status },
    );
    if ('refusal' in step) throw new Refusal(409, 'ORDER_CLOSED', say(step.refusal));

    const statuses = { status: step.state.status, payment_status: step.state.paymentStatus };
    const order = { ...before, ...statuses };
    await orders().where({ id: order.id }).update(statuses);
    const trackingNumber = await saveShipment(change, shipment);
    if (order.status !== before.status) await record(order, actor, 'status');
    if (trackingNumber && trackingNumber !== shipment?.tracking_number) {
      await record(order, actor, 'tracking', trackingNumber);
      // A number given or corrected after shipping is news too.
      if (before.status === 'shipped' && order.status === 'shipped') step.effects.push('tellShipped');
    }

    const cause = { actor: { id: adminId, name: 'Admin' }, orderId: order.id };
    const effects: Record<OrderEffect, () => Promise<void>> = {
      takeStock: async () => takeStock(await stockLinesOf(order), { ...cause, reason: 'Order reopened' }),
      returnStock: async () => addStock(await stockLinesOf(order), { ...cause, reason: 'Order cancelled' }),
      tellShipped: () => tellBuyer(order, 'shipped', trackingNumber),
      tellReopened: () => tellBuyer(order, 'reopened'),
      tellDelivered: () => tellBuyer(order, 'delivered'),
      tellCancelled: () => tellBuyer(order, 'cancelled'),
    };
    for (const effect of step.effects) await effects[effect]();
    return order;
  });
}
