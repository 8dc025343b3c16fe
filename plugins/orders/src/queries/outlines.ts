import type { Order } from '@porunai/domain/api/orders/order';
import type { HistoryEntry } from '@porunai/domain/api/orders/order-parts/history';
import { orderOutline, type OrderOutline } from '@porunai/domain/api/orders/order-parts/outline';
import { toRupees } from '@porunai/domain/money/paise';
import { isInTheShop } from '@porunai/domain/orders/packing';
import { cashToCollectFor } from '@porunai/domain/orders/parcels';
import { unitsToSend } from '@porunai/domain/orders/units';
import { can } from '@porunai/domain/staff/roles';
import type { Caller } from '@porunai/kit/http/routes';
import { loadOrders, type LoadedOrder } from '../lifecycle/load';
import type { OrderRow } from '../tables';
import { serveAll } from './views';

/** The others are about money, or the buyer's own contacts. */
const ABOUT_THE_GOODS: HistoryEntry['event'][] = [
  'placed',
  'status',
  'expired',
  'tracking',
  'courier',
  'booking',
  'unbooked',
  'address',
  'printed',
  'packed',
  'packing_restarted',
  'dispatch',
  'parcel',
  'sent',
  'delivered',
  'batch',
  'batch_allowed',
  'recall',
  'recipient',
  'note',
];

/** Parsing drops every field that the outline doesn't name. */
function outlineOf(order: Order, { state }: LoadedOrder): OrderOutline {
  const cash = isInTheShop(state) ? cashToCollectFor(state, unitsToSend(state)) : 0;
  return orderOutline.parse({
    ...order,
    history: order.history.filter(({ event }) => ABOUT_THE_GOODS.includes(event)),
    cashToCollect: toRupees(cash) || undefined,
  });
}

/** For a call that has an `outlineAnswer`. What staff have bought themselves they see whole. */
export async function serveOrdersOrOutlines(rows: OrderRow[], reader: Caller): Promise<OrderOutline[]> {
  const all = await loadOrders(rows);
  const served = await serveAll(all, reader);
  if (!reader.role || can(reader, 'orders.readAmounts')) return served;
  return all.map((loaded, at) => {
    const order = served[at] as Order;
    return loaded.order.account_id === reader.id ? order : outlineOf(order, loaded);
  });
}

export async function serveOrderOrOutline(row: OrderRow, reader: Caller): Promise<OrderOutline> {
  return (await serveOrdersOrOutlines([row], reader))[0] as OrderOutline;
}
