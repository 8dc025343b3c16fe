import { packName } from '@porunai/domain/catalogue/pack';
import { addStock, takeStock, THE_SHOP, type Cause, type StockLine } from '@porunai/inventory/service';
import { localPackName } from '../placing/restrictions';
import type { Actor } from './history';
import type { PricedLine } from '../placing/quote';
import { lines, type OrderRow } from '../tables';

// What an order does to the shelf. A pack that is made to order is never on it.

function causeOf({ id: orderId }: OrderRow, { role, id }: Actor, reason: string): Cause {
  return { actor: id ? { id, name: role === 'admin' ? 'Admin' : 'A shopper' } : THE_SHOP, reason, orderId };
}

export async function takeForNewOrder(order: OrderRow, sold: PricedLine[], actor: Actor): Promise<void> {
  const counted = sold
    .filter((line) => !line.isMadeToOrder)
    .map((line) => ({ sku: line.sku, name: localPackName(line), quantity: line.quantity }));
  if (counted.length > 0) await takeStock(counted, causeOf(order, actor, 'Sold'));
}

export async function stockLinesOf(order: Pick<OrderRow, 'id'>): Promise<StockLine[]> {
  const rows = await lines().where({ order_id: order.id, is_made_to_order: false });
  return rows.map(({ sku, name, pack, quantity }) => ({ sku, name: packName(name, pack), quantity }));
}

export async function moveStock(
  order: OrderRow,
  way: 'take' | 'return',
  actor: Actor,
  reason: string,
): Promise<void> {
  const counted = await stockLinesOf(order);
  if (counted.length > 0)
    await (way === 'take' ? takeStock : addStock)(counted, causeOf(order, actor, reason));
}
