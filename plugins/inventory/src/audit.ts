import { db } from '@porunai/kit/db/database';
import { batches, ledger, stock } from './tables';

/** Each batch must be the sum of its entries, and lie within its pack's stock. No line may give back what it didn't take. */
async function auditBatches(): Promise<string[]> {
  const inLedger =
    '(select coalesce(sum(change), 0) from inventory_ledger where batch_id = inventory_batches.id)';
  const inBatches =
    '(select coalesce(sum(quantity), 0) from inventory_batches where sku = inventory_stock.sku)';
  const miscounted = await batches().whereRaw(`quantity <> ${inLedger}`);
  const overfull = await stock().whereRaw(`quantity < ${inBatches}`).where({ has_batches: true });
  const overReturned: { code: string; sku: string; line_id: string }[] = await db()(
    'inventory_ledger as entry',
  )
    .join('inventory_batches as batch', 'batch.id', 'entry.batch_id')
    .whereNotNull('line_id')
    .groupBy('line_id', 'code', 'batch.sku')
    .havingRaw('sum(change) > 0')
    .select('line_id', 'code', 'batch.sku');
  return [
    ...miscounted.map(
      ({ code, sku, quantity }) =>
        `Batch ${code} of pack ${sku} has ${quantity}, but its ledger does not add up to that.`,
    ),
    ...overfull.map(
      ({ sku, quantity }) => `Pack ${sku} has ${quantity} in stock, but its batches have more.`,
    ),
    ...overReturned.map(
      ({ code, sku, line_id }) =>
        `Line ${line_id} gave back more to batch ${code} of pack ${sku} than it took.`,
    ),
  ];
}

/** A sentence for each pack whose stock is not the sum of its ledger, and for each fault of its batches. */
export async function auditStock(): Promise<string[]> {
  const rows: { sku: string; quantity: number; total: number | string }[] = await stock().select(
    'sku',
    'quantity',
    db().raw(
      '(select coalesce(sum(change), 0) from inventory_ledger where sku = inventory_stock.sku) as total',
    ),
  );
  const faults = rows
    .filter(({ quantity, total }) => quantity !== Number(total))
    .map(
      ({ sku, quantity, total }) =>
        `Pack ${sku} has ${quantity} in stock, but its ledger adds up to ${total}.`,
    );
  return [...faults, ...(await auditBatches())];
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
