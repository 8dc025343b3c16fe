import { countPacks } from '@porunai/domain/catalogue/pack';
import {
  firstOf,
  portionsForCount,
  portionsForOrder,
  type Batch,
  type Freshness,
  type Portion,
  type Stock,
} from '@porunai/domain/freshness/batches';
import { settings } from '@porunai/kit/config/settings';
import { isAmong, runSql } from '@porunai/kit/db/database';
import { batchOf } from './batches';
import type { BatchRow } from './tables';

export interface StockMove {
  sku: string;
  /** What to call the pack in a refusal. */
  name: string;
  /** Below nothing, it takes from the shelf. */
  change: number;
  /** The order's line that it is for. */
  lineId?: string;
  /** For an order's taking: only batches that are fresh enough for this will do. */
  freshness?: Freshness;
  /** The code of the one batch that is meant, exactly as the batch has it. Null means loose stock, and so does none in what is added. */
  batch?: string | null;
}

/** One entry of the ledger. */
export interface Allocated {
  sku: string;
  change: number;
  lineId?: string;
  batchId?: number;
  /** Of that batch. */
  dates?: Batch;
}

function portionsOf({ change, batch, freshness }: StockMove, shelf: Stock): Portion[] {
  if (change > 0) return [{ code: batch ?? null, quantity: change }];
  if (batch !== undefined)
    return firstOf(
      portionsForCount(shelf).filter(({ code }) => code === batch),
      -change,
    );
  return firstOf(
    freshness ? portionsForOrder(shelf, freshness, settings()) : portionsForCount(shelf),
    -change,
  );
}

/**
 * Splits the moves of one pack over its batches, in the order given, and writes nothing. `level` is its stock before
 * them, and `missing` is how many they want beyond what they may have.
 */
export async function allocate(
  sku: string,
  level: number,
  moves: StockMove[],
): Promise<{ entries: Allocated[]; missing: number }> {
  const named = moves.flatMap(({ batch }) => batch ?? []);
  const rows = await runSql<BatchRow>(
    `select * from inventory_batches where sku = ? and (quantity > 0 or ${isAmong('code')}) order by made_on, id`,
    [sku, named],
  );
  const shelf = { loose: level - countPacks(rows), batches: rows.map(batchOf) };

  const entries: Allocated[] = [];
  let missing = 0;
  for (const move of moves) {
    const { lineId } = move;
    const portions = portionsOf(move, shelf);
    missing += Math.abs(move.change) - countPacks(portions);
    for (const { code, quantity } of portions) {
      const change = Math.sign(move.change) * quantity;
      const batch = shelf.batches.find((one) => one.code === code);
      if (batch) batch.quantity += change;
      else shelf.loose += change;
      entries.push({ sku, change, lineId, batchId: rows.find((row) => row.code === code)?.id, dates: batch });
    }
  }
  return { entries, missing };
}
