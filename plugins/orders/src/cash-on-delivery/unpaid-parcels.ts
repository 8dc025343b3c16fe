import { groupBy } from '@porunai/domain/group-by';
import type { Paise } from '@porunai/domain/money/paise';
import { worthOfUnits } from '@porunai/domain/orders/parcels';
import { cashOwedFor } from '@porunai/domain/money/remittances';
import { unitsToSend } from '@porunai/domain/orders/units';
import { db } from '@porunai/kit/db/database';
import { loadOrders } from '../lifecycle/load';
import { orders, shipments, type OrderRow, type ShipmentRow } from '../tables';

type SentParcel = ShipmentRow &
  Pick<OrderRow, 'number' | 'balance_due'> & { order_status: OrderRow['status']; remitted: number | string };
export type UnpaidParcel = SentParcel & { owed: Paise };

const REMITTED = `(select coalesce(sum(booked), 0) from order_remittances paid
  where paid.order_id = order_shipments.order_id and paid.shipment = order_shipments.position) as remitted`;

/** By order, the worth of what is still in the shop. Only the few that have left in part need loading. */
async function worthStillToSend(sent: SentParcel[]): Promise<Map<string, Paise>> {
  const ids = sent.flatMap((row) => (row.order_status === 'processing' ? row.order_id : []));
  const loaded = ids.length > 0 ? await loadOrders(await orders().whereIn('id', ids)) : [];
  return new Map(loaded.map(({ order, state }) => [order.id, worthOfUnits(state, unitsToSend(state))]));
}

/** The parcels whose cash has yet to reach the shop: of one order, or of all. */
export async function unpaidParcels(orderId?: string): Promise<UnpaidParcel[]> {
  const sent: SentParcel[] = await shipments()
    .join('orders', 'orders.id', 'order_id')
    .whereRaw(
      `balance_due > 0 and payment_method = 'cod' and cash_to_collect > 0 and order_shipments.status <> 'packed'`,
    )
    .whereNull('decision')
    .where(orderId ? { order_id: orderId } : {})
    .orderBy('position')
    .select(
      'order_shipments.*',
      'number',
      'balance_due',
      'orders.status as order_status',
      db().raw(REMITTED),
    );
  const unsent = await worthStillToSend(sent);
  return [...groupBy(sent, (row) => row.order_id)].flatMap(([id, rows]) => {
    const owed = cashOwedFor(
      rows[0].balance_due - (unsent.get(id) ?? 0),
      rows.map((row) => ({
        unremitted: row.cash_to_collect,
        hasFailed: row.outcome !== null,
      })),
    );
    return rows.map((row, at) => ({ ...row, owed: owed[at] ?? 0 })).filter((row) => row.owed > 0);
  });
}
