import { wasDelivered } from '@porunai/domain/orders/units';
import { DAY_MS } from '@porunai/domain/time/durations';
import type { Caller } from '@porunai/kit/http/routes';
import { buyerKeysOf } from '../blocking/buyer-keys';
import { lineRowOf, loadOrder } from '../lifecycle/load';
import { UNNAMED } from '../placing/parties';
import { orders, type OrderRow } from '../tables';
import { findOwnOrder, orderNotFound } from './orders';

// The orders, as reviews see them.

/** The time of delivery has no index, so a search by it looks only at orders that were placed this long before. */
const LONGEST_WAIT_MS = 90 * DAY_MS;

export interface ReceivedGoods {
  orderId: string;
  orderNumber: string;
  accountId: string | null;
  /** Stands for the buyer in all their orders. Null for one who gave no phone or e-mail address. */
  buyerKey: string | null;
  buyerName: string;
  buyerPhone: string | null;
  buyerEmail: string | null;
  /** The products that reached the buyer, as they were named then. None until the whole order is delivered. */
  products: { productId: string; name: string }[];
}

async function receivedGoodsOf(order: OrderRow): Promise<ReceivedGoods> {
  const loaded = await loadOrder(order);
  const { state } = loaded;
  const lines = order.status === 'delivered' ? state.lines.filter((line) => wasDelivered(state, line)) : [];
  const names = new Map(
    lines.map(({ id }) => lineRowOf(loaded, id)).map(({ product_id, name }) => [product_id, name]),
  );
  return {
    orderId: order.id,
    orderNumber: order.number,
    accountId: order.account_id,
    buyerKey: (await buyerKeysOf(order))[0] ?? null,
    buyerName: order.buyer_name === UNNAMED ? '' : order.buyer_name,
    buyerPhone: order.buyer_phone || null,
    buyerEmail: order.buyer_email,
    products: [...names].map(([productId, name]) => ({ productId, name })),
  };
}

export async function findOwnReceivedGoods(orderId: string, caller: Caller): Promise<ReceivedGoods> {
  return receivedGoodsOf(await findOwnOrder(orderId, caller));
}

export async function findReceivedGoods(orderId: string): Promise<ReceivedGoods> {
  const order = await orders().where({ id: orderId }).first();
  if (!order) throw orderNotFound();
  return receivedGoodsOf(order);
}

/** Those that were delivered between two times, oldest first. */
export async function deliveredOrderIds(from: Date, to: Date): Promise<string[]> {
  const rows = await orders()
    .where('created_at', '>=', new Date(from.getTime() - LONGEST_WAIT_MS))
    .whereBetween('finished_at', [from, to])
    .orderBy('created_at')
    .select('id', 'status');
  // Given the status as a condition, SQLite would take its index, and read every order that was ever delivered.
  return rows.filter(({ status }) => status === 'delivered').map(({ id }) => id);
}
