import { db } from '@porunai/kit/db/database';
import { ledger, stock } from './tables';

/** A sentence for each pack whose stock is not the sum of its ledger. */
export async function auditStock(): Promise<string[]> {
  const rows: { sku: string; quantity: number; total: number | string }[] = await stock().select(
    'sku',
    'quantity',
    db().raw(
      '(select coalesce(sum(change), 0) from inventory_ledger where sku = inventory_stock.sku) as total',
    ),
  );
  return rows
    .filter(({ quantity, total }) => quantity !== Number(total))
    .map(
      ({ sku, quantity, total }) =>
        `Pack ${sku} has ${quantity} in stock, but its ledger adds up to ${total}.`,
    );
}

export async function ordersInLedger(): Promise<string[]> {
  return (await ledger().distinct('order_id')).flatMap((row) => row.order_id ?? []);
}

/** How many of each pack these orders have taken and not given back. */
export async function takenBy(
  orderIds: string[],
): Promise<{ orderId: string; sku: string; taken: number }[]> {
  const rows = await ledger()
    .whereIn('order_id', orderIds)
    .groupBy('order_id', 'sku')
    .select('order_id', 'sku')
    .sum({ total: 'change' });
  return rows.map((row) => ({ orderId: String(row.order_id), sku: row.sku, taken: 0 - Number(row.total) }));
}
