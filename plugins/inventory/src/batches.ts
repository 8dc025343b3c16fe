import { indiaDay } from '@porunai/domain/delivery/calendar';
import { formatDay } from '@porunai/domain/delivery/estimates';
import { bestBeforeOf, heldAfter, type Batch } from '@porunai/domain/freshness/batches';
import { groupBy } from '@porunai/domain/group-by';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { recordChange } from '@porunai/kit/changes/change-log';
import { now } from '@porunai/kit/clock';
import { db, isAmong, runSql, type StoredTime } from '@porunai/kit/db/database';
import { ApiError, invalid, notFound } from '@porunai/kit/http/errors';
import { batches, ledger, stock, type BatchRow } from './tables';

const FACTS = ['code', 'made_on', 'best_before', 'recalled_at', 'cleared_from'] as const;
type Facts = Pick<BatchRow, (typeof FACTS)[number]>;

function factsOf({ code, made_on, best_before, recalled_at, cleared_from }: Facts): Omit<Batch, 'quantity'> {
  return {
    ...{ code, madeOn: made_on, bestBefore: best_before },
    ...(recalled_at && { isRecalled: true }),
    ...(cleared_from && { isClearance: true }),
  };
}

export function batchOf(row: BatchRow): Batch {
  return { ...factsOf(row), quantity: row.quantity };
}

/** Every pack's batch with this code, or one pack's. What has moved to a deal is still the same batch, by either SKU. */
function withCode(code: string, sku?: string): ReturnType<typeof batches> {
  const all = batches().where({ code_key: code.toUpperCase() });
  if (!sku) return all;
  const home = db().raw('coalesce(cleared_from, sku)');
  return all.whereRaw('? in ?', [home, all.clone().where({ sku }).select(home)]);
}

export async function findBatches(code: string, sku?: string): Promise<(Batch & { sku: string })[]> {
  const rows = await withCode(code, sku).orderBy('id');
  if (rows.length === 0) throw notFound('batch.unknown');
  return rows.map((row) => ({ ...batchOf(row), sku: row.sku }));
}

export async function findBatch(sku: string, code: string): Promise<Batch> {
  const row = await withCode(code).where({ sku }).first();
  if (!row) throw notFound('batch.unknown');
  return batchOf(row);
}

export function oldestFirst(): ReturnType<typeof batches> {
  return batches().orderBy(['made_on', 'id']);
}

/** The stock of some packs, or of all, with the batches that have any left. One query, so that the two agree. */
export async function stockWithBatches(
  skus?: string[],
): Promise<Map<string, { quantity: number; batches: Batch[] }>> {
  const rows = await runSql<BatchRow & { level: number }>(
    `select stock.sku, stock.quantity as level, ${FACTS.join()}, batch.quantity from inventory_stock as stock
    left join inventory_batches as batch on batch.sku = stock.sku and batch.quantity > 0
    ${skus ? `where ${isAmong('stock.sku')}` : ''} order by batch.made_on, batch.id`,
    skus && [skus],
  );
  return new Map(
    [...groupBy(rows, ({ sku }) => sku)].map(([sku, own]) => [
      sku,
      { quantity: own[0]?.level ?? 0, batches: own.filter(({ code }) => code !== null).map(batchOf) },
    ]),
  );
}

export function assertDates({ madeOn, bestBefore }: { madeOn: string; bestBefore?: string }): void {
  if (madeOn > indiaDay(now())) throw invalid({ 'batch.madeOn': 'batch.future' });
  if (bestBefore && bestBefore < madeOn) throw invalid({ 'batch.bestBefore': 'batch.bestBefore' });
}

export interface NamedBatch {
  code: string;
  madeOn?: string;
  bestBefore?: string;
}

/**
 * The batch that a change of stock names, which adding opens if the pack has none with that code.
 * Call it under the pack's lock.
 */
export async function batchForChange(
  sku: string,
  { code, madeOn, bestBefore }: NamedBatch,
  change: number,
  shelfLifeDays: number | null,
): Promise<Batch> {
  const named = { sku, code_key: code.toUpperCase() };
  const known = await batches().where(named).first();
  // One that was entered wrongly, and taken out before any order had it, may be entered again.
  const isBlank =
    known?.quantity === 0 &&
    !(await clearanceSkuOf(sku, code)) &&
    !(await ledger().where({ batch_id: known.id }).whereNotNull('order_id').first('id'));
  if (known && !(isBlank && madeOn && change > 0)) {
    const facts = { code: known.code, madeOn: formatDay(known.made_on), available: known.quantity };
    if ((madeOn && madeOn !== known.made_on) || (bestBefore && bestBefore !== known.best_before)) {
      const message = formatMessage('batch.differs', facts);
      throw new ApiError(409, 'BATCH_DIFFERS', message, { fields: { 'batch.code': message, code: message } });
    }
    if (known.quantity + change < 0)
      throw new ApiError(409, 'OUT_OF_STOCK', formatMessage('batch.short', facts));
    return batchOf(known);
  }
  if (change < 0) throw notFound('batch.unknown');
  if (!madeOn) throw invalid({ 'batch.madeOn': 'batch.madeOn' });
  assertDates({ madeOn, bestBefore });
  const best_before = bestBefore ?? bestBeforeOf(madeOn, shelfLifeDays);
  await batches()
    .insert({ ...named, code, made_on: madeOn, best_before, quantity: 0 })
    .onConflict(['sku', 'code_key'])
    .merge();
  await stock().where({ sku }).update({ has_batches: true });
  return { code, madeOn, bestBefore: best_before, quantity: 0 };
}

interface LineEntry extends Omit<Facts, 'code'> {
  orderId: string;
  lineId: string;
  sku: string;
  code: string | null;
  change: number;
}

/** These orders' entries in the ledger, oldest first, for the packs that have had batches. */
function entriesOf(orderIds: string[]): Promise<LineEntry[]> {
  return db()('inventory_ledger as entry')
    .join('inventory_stock as stock', 'stock.sku', 'entry.sku')
    .leftJoin('inventory_batches as batch', 'batch.id', 'entry.batch_id')
    .whereIn('order_id', orderIds)
    .whereNotNull('line_id')
    .where('has_batches', true)
    .orderBy('entry.id')
    .select('order_id as orderId', 'line_id as lineId', 'entry.sku', 'change')
    .select(...FACTS);
}

/** So many packs that a line has taken and not given back. Loose ones have no `batch`. */
export interface HeldPacks {
  orderId: string;
  lineId: string;
  sku: string;
  quantity: number;
  batch: Omit<Batch, 'quantity'> | null;
}

/** Which batches the lines of these orders hold, in the order of taking. A pack that never had a batch is left out. */
export async function packsHeldBy(orderIds: string[]): Promise<HeldPacks[]> {
  const byLine = groupBy(await entriesOf(orderIds), ({ lineId, sku }) => `${lineId} ${sku}`);
  return [...byLine.values()].flatMap((entries) =>
    heldAfter(entries).map(({ code, quantity }) => {
      const entry = entries.find((one) => one.code === code) as LineEntry;
      const { orderId, lineId, sku } = entry;
      return { orderId, lineId, sku, quantity, batch: code ? factsOf({ ...entry, code }) : null };
    }),
  );
}

/** Each order that ever took from the batches with this code: how many it still holds, and when it last moved any. */
export async function ordersOfBatch(
  code: string,
  sku?: string,
): Promise<{ orderId: string; held: number; movedAt: Date }[]> {
  await findBatches(code, sku);
  const rows = (await ledger()
    .whereIn('batch_id', withCode(code, sku).select('id'))
    .whereNotNull('order_id')
    .groupBy('order_id')
    .orderByRaw('min(id) desc')
    .select('order_id', db().raw('sum(change) as total, max(created_at) as moved_at'))) as unknown as {
    order_id: string;
    total: number | string;
    moved_at: StoredTime;
  }[];
  return rows.map((row) => ({
    orderId: row.order_id,
    held: 0 - Number(row.total),
    movedAt: new Date(row.moved_at),
  }));
}

/** The pack that a batch's short-dated stock was moved to before, if any. */
export async function clearanceSkuOf(sku: string, code: string): Promise<string | undefined> {
  return (await withCode(code).where({ cleared_from: sku }).orderBy('id', 'desc').first('sku'))?.sku;
}

/** Gives that pack its own copy of the batch, with nothing in it. Call it under both packs' locks. */
export async function openClearance(sku: string, batch: Batch, clearanceSku: string): Promise<void> {
  await batchForChange(clearanceSku, { ...batch, bestBefore: batch.bestBefore ?? undefined }, 1, null);
  await withCode(batch.code).where({ sku: clearanceSku }).update({ cleared_from: sku });
}

export async function clearanceSkus(): Promise<string[]> {
  return batches().whereNotNull('cleared_from').pluck('sku');
}

/** Call it under the packs' locks, which every order that takes from them waits for. */
export async function setRecalled(code: string, sku: string | undefined, isRecalled: boolean): Promise<void> {
  await withCode(code, sku).update({ recalled_at: isRecalled ? now() : null });
  await recordChange('stock', await withCode(code, sku).pluck('sku'));
}
