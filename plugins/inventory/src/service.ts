import { recordChange } from '@porunai/kit/changes/change-log';
import { now } from '@porunai/kit/clock';
import { db, inTransaction, forUpdate, prepared, preparedInsert } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { ledger, stock } from './tables';

export { ordersInLedger, auditStock, takenBy } from './audit';
export { setDerivedLevels } from './derived-levels';

export interface StockMove {
  sku: string;
  /** What to call the pack in a refusal. */
  name: string;
  /** Below nothing, it takes from the shelf. */
  change: number;
  /** The order's line that it is for. */
  lineId?: string;
}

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
}

interface Shortage {
  sku: string;
  name: string;
  available: number;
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
  const packs = details.map((short) =>
    formatMessage(short.available > 0 ? 'stock.left' : 'stock.none', { ...short }),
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

/** Refuses as `moveStock` would, and moves nothing. Gives each pack's change, and the stock that it would leave. */
export async function previewMoves(moves: StockMove[]): Promise<(StockMove & { left: number })[]> {
  const levels = await stockLevels(moves.map(({ sku }) => sku));
  const after = netMoves(moves).map((move) => ({ ...move, left: (levels.get(move.sku) ?? 0) + move.change }));
  const short = after.filter(({ left }) => left < 0);
  if (short.length > 0)
    throw outOfStock(short.map(({ sku, name, left, change }) => ({ sku, name, available: left - change })));
  return after.filter(({ change }) => change !== 0);
}

/**
 * Makes all of the moves or none, in the caller's transaction. Each pack has one conditional update, so that the
 * database alone decides who gets the last one. It refuses with OUT_OF_STOCK, which names every short pack.
 */
export function moveStock(moves: StockMove[], cause: Cause): Promise<void> {
  return inTransaction(async () => {
    const levels = new Map<string, number>();
    const short: Shortage[] = [];
    for (const { sku, name, change } of netMoves(moves)) {
      const [row] = await prepared('move stock', stock().where({ sku }))
        .where('quantity', '>=', -change)
        .update({ quantity: db().raw('quantity + ?', [change]) })
        .returning('quantity');
      if (row) levels.set(sku, row.quantity - change);
      else short.push({ sku, name, available: (await stockLevels([sku])).get(sku) ?? 0 });
    }
    if (short.length > 0) throw outOfStock(short);

    const why = {
      actor: cause.actor.id,
      actor_name: cause.actor.name,
      reason: cause.reason,
      order_id: cause.orderId ?? null,
      created_at: now(),
    };
    // What comes back is written first, so that no entry shows less than nothing.
    const entries = moves
      .toSorted((a, b) => b.change - a.change)
      .map(({ sku, change, lineId }) => {
        const level = (levels.get(sku) ?? 0) + change;
        levels.set(sku, level);
        return { sku, change, quantity_after: level, line_id: lineId ?? null, ...why };
      });
    await preparedInsert('add to ledger', ledger(), entries);
    await recordChange('stock', [...levels.keys()]);
  });
}

export async function changeStock(sku: string, change: number, cause: Cause): Promise<void> {
  if (change !== 0) await moveStock([{ sku, name: sku, change }], cause);
}
