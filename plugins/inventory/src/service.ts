import { recordChange } from '@porunai/kit/changes/change-log';
import { now } from '@porunai/kit/clock';
import { db, inTransaction, forUpdate, prepared } from '@porunai/kit/db/database';
import { ApiError } from '@porunai/kit/http/errors';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { ledger, stock } from './tables';

export { ordersInLedger, auditStock, takenBy } from './audit';

export interface StockLine {
  sku: string;
  /** What to call the pack in a refusal. */
  name: string;
  quantity: number;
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
  // One by one in the order that `move` takes, which the database's own collation might not be.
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

/**
 * Moves stock with one conditional update per pack, so that the database alone decides who gets the last one.
 * Rows are locked in SKU order, which keeps two orders from waiting on each other. Every short line is reported.
 */
function move(lines: StockLine[], sign: 1 | -1, cause: Cause): Promise<void> {
  return inTransaction(async () => {
    const moved = [];
    const short: Shortage[] = [];
    for (const { sku, name, quantity } of lines.toSorted((a, b) => (a.sku < b.sku ? -1 : 1))) {
      const change = sign * quantity;
      const [row] = await prepared('move stock', stock().where({ sku }))
        .where('quantity', '>=', -change)
        .update({ quantity: db().raw('quantity + ?', [change]) })
        .returning('quantity');
      if (row) moved.push({ sku, change, quantity_after: row.quantity });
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
    await ledger().insert(moved.map((entry) => ({ ...entry, ...why })));
    await recordChange(
      'stock',
      moved.map((entry) => entry.sku),
    );
  });
}

/** Takes all of the lines or none, in the caller's transaction. Refuses with OUT_OF_STOCK. */
export function takeStock(lines: StockLine[], cause: Cause): Promise<void> {
  return move(lines, -1, cause);
}

export function addStock(lines: StockLine[], cause: Cause): Promise<void> {
  return move(lines, 1, cause);
}

export async function changeStock(sku: string, change: number, cause: Cause): Promise<void> {
  if (change !== 0) await move([{ sku, name: sku, quantity: Math.abs(change) }], change > 0 ? 1 : -1, cause);
}
