import { recordChange } from '@porunai/kit/changes/change-log';
import { now } from '@porunai/kit/clock';
import { forUpdate, inTransaction, runSql, together } from '@porunai/kit/db/database';
import { insertAll } from '@porunai/kit/db/inserts';
import { ApiError } from '@porunai/kit/http/errors';
import { formatMessage } from '@porunai/domain/i18n/messages';
import type { KeyedRequest } from '@porunai/kit/http/idempotency';
import { allocate, type Allocated, type StockMove } from './allocation';
import { ledger, requests, stock } from './tables';
import { wastePriceOf, type Recount } from './waste';

export type { StockMove } from './allocation';
export { recordLosses, wasteIn } from './waste';
export { ordersInLedger, auditStock, takenBy } from './audit';
export {
  assertDates,
  batchForChange,
  clearanceSkuOf,
  clearanceSkus,
  findBatch,
  findBatches,
  openClearance,
  setRecalled,
  ordersOfBatch,
  packsHeldBy,
  stockWithBatches,
  type HeldPacks,
} from './batches';
export { setDerivedLevels } from './derived-levels';

/** Editors read the ledger, so a shopper stands in it by id and never by name. */
export interface Actor {
  /** An account's id, "cms:" and a CMS user's id, or "system". */
  id: string;
  name: string;
}

export const THE_SHOP: Actor = { id: 'system', name: 'The shop' };

/** Who moved stock and why, for the ledger. */
export interface Cause {
  actor: Actor;
  reason: string;
  orderId?: string;
  recount?: Recount;
}

interface Shortage {
  sku: string;
  name: string;
  available: number;
  /** There are more on the shelf, which would not arrive fresh. */
  hasOlder?: true;
}

/** Gives a new pack its place on the shelf, with nothing on it. */
export async function openStock(sku: string): Promise<void> {
  await stock().insert({ sku, quantity: 0 }).onConflict('sku').ignore();
}

/** The stock of some packs, or of all. */
export async function stockLevels(skus?: string[]): Promise<Map<string, number>> {
  const rows = await (skus ? stock().whereIn('sku', skus) : stock()).select('sku', 'quantity');
  return new Map(rows.map((row) => [row.sku, row.quantity]));
}

/** The stock of some packs, which nobody else can then change until this transaction ends. */
export async function lockedLevels(skus: string[]): Promise<Map<string, number>> {
  const levels = new Map<string, number>();
  // One by one in the order that `moveStock` takes, which the database's own collation might not be.
  for (const sku of skus.toSorted()) {
    const row = await forUpdate(stock().where({ sku })).first();
    if (row) levels.set(sku, row.quantity);
  }
  return levels;
}

function outOfStock(details: Shortage[]): ApiError {
  const packs = details.map(({ name, available, hasOlder }) =>
    formatMessage(hasOlder ? 'stock.leftFresh' : available > 0 ? 'stock.left' : 'stock.none', {
      name,
      available,
    }),
  );
  return new ApiError(409, 'OUT_OF_STOCK', formatMessage('stock.short', { packs: packs.join('; ') }), {
    details,
  });
}

/** One entry for each pack, in SKU order, which keeps two orders from waiting on each other. */
function netMoves(moves: StockMove[]): StockMove[] {
  const net = new Map<string, StockMove>();
  for (const move of moves)
    net.set(move.sku, { ...move, change: move.change + (net.get(move.sku)?.change ?? 0) });
  return [...net.values()].sort((a, b) => (a.sku < b.sku ? -1 : 1));
}

/** A pack's stock before some moves. `isShort`: it has too few, fresh or not. */
interface Level {
  quantity: number;
  hasBatches: boolean;
  isShort: boolean;
}

/** The ledger's entries for these moves, or else the refusal. What comes back is first, so that no entry shows less than nothing. */
async function entriesFor(moves: StockMove[], levels: Map<string, Level>): Promise<Allocated[]> {
  const inOrder = moves.toSorted((a, b) => Math.sign(b.change) - Math.sign(a.change));
  const entries: Allocated[] = [];
  const short: Shortage[] = [];
  for (const { sku, name, change } of netMoves(moves)) {
    const { quantity, hasBatches, isShort } = levels.get(sku) as Level;
    const own = inOrder.filter((move) => move.sku === sku);
    const split = hasBatches ? await allocate(sku, quantity, own) : { entries: own, missing: 0 };
    const available = split.missing > 0 ? Math.max(0, -change - split.missing) : quantity;
    if (isShort || split.missing > 0)
      short.push({ sku, name, available, ...(available < quantity && { hasOlder: true }) });
    entries.push(...split.entries);
  }
  if (short.length > 0) throw outOfStock(short);
  return entries;
}

async function levelOf(sku: string): Promise<Omit<Level, 'isShort'>> {
  const row = await stock().where({ sku }).first();
  return { quantity: row?.quantity ?? 0, hasBatches: Boolean(row?.has_batches) };
}

/** Refuses as `moveStock` would, and moves nothing. Gives each pack's change, and the stock that it would leave. */
export async function previewMoves(moves: StockMove[]): Promise<(StockMove & { left: number })[]> {
  const levels = new Map<string, Level>();
  const after = [];
  for (const move of netMoves(moves)) {
    const level = await levelOf(move.sku);
    const left = level.quantity + move.change;
    levels.set(move.sku, { ...level, isShort: left < 0 });
    after.push({ ...move, left });
  }
  await entriesFor(moves, levels);
  return after.filter(({ change }) => change !== 0);
}

/** Call under the lock of these packs. */
export function canMove(moves: StockMove[]): Promise<boolean> {
  return previewMoves(moves).then(
    () => true,
    (error: unknown) => (error instanceof ApiError ? false : Promise.reject(error)),
  );
}

/** Gives the pack's level as it was before. A pack that has too few is left as it is. */
async function moveLevel({ sku, change }: StockMove): Promise<[sku: string, Level]> {
  const [row] = await runSql<{ quantity: number; has_batches: boolean | number }>(
    'update inventory_stock set quantity = quantity + ? where sku = ? and quantity >= ? returning quantity, has_batches',
    [change, sku, -change],
  );
  const before = row
    ? { quantity: row.quantity - change, hasBatches: Boolean(row.has_batches) }
    : await levelOf(sku);
  return [sku, { ...before, isShort: !row }];
}

async function moveBatches(entries: Allocated[]): Promise<void> {
  for (const { batchId, change } of entries)
    if (batchId)
      await runSql('update inventory_batches set quantity = quantity + ? where id = ?', [change, batchId]);
}

/**
 * Makes all of the moves or none, in the caller's transaction. Each pack has one conditional update, so that the
 * database alone decides who gets the last one, and that row's lock guards the pack's batches too.
 * It refuses with OUT_OF_STOCK, which names every short pack.
 */
export function moveStock(moves: StockMove[], cause: Cause): Promise<void> {
  return inTransaction(async () => {
    const levels = new Map(await together(...netMoves(moves).map((move) => () => moveLevel(move))));
    const entries = await entriesFor(moves, levels);
    const why = {
      actor: cause.actor.id,
      actor_name: cause.actor.name,
      reason: cause.reason,
      order_id: cause.orderId ?? null,
      created_at: now(),
    };
    const rows = entries.map((entry) => {
      const { sku, change, lineId, batchId } = entry;
      const level = levels.get(sku) as Level;
      level.quantity += change;
      return {
        sku,
        change,
        quantity_after: level.quantity,
        line_id: lineId ?? null,
        batch_id: batchId ?? null,
        waste_price: wastePriceOf(entry, cause.recount),
        ...why,
      };
    });
    await together(
      () => moveBatches(entries),
      () => insertAll(ledger, rows),
      () => recordChange('stock', [...levels.keys()]),
    );
  });
}

/** With no batch named, more is loose stock. Less comes out of loose stock first, and then out of the oldest batches. */
export async function changeStock(sku: string, change: number, cause: Cause, batch?: string): Promise<void> {
  if (change !== 0) await moveStock([{ sku, name: sku, change, batch }], cause);
}

/** Call under the pack's lock. A request that is then refused rolls back, and so doesn't use its key up. */
export async function isRepeatedChange(sku: string, request: KeyedRequest | undefined): Promise<boolean> {
  if (!request) return false;
  const earlier = await requests().where({ sku, key: request.key }).first();
  if (!earlier) await requests().insert({ sku, ...request });
  else if (earlier.hash !== request.hash)
    throw new ApiError(409, 'KEY_REUSED', formatMessage('order.requestReused'));
  return Boolean(earlier);
}
