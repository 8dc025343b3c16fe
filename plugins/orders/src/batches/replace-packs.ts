import type { Freshness } from '@porunai/domain/freshness/batches';
import type { Line } from '@porunai/domain/orders/state';
import { canMove, lockedLevels } from '@porunai/inventory/service';
import { recordHistory, SYSTEM, type Actor } from '../lifecycle/history';
import type { LoadedOrder } from '../lifecycle/load';
import { applyStockMoves } from '../lifecycle/stock';
import { lineName } from '../queries/line-names';
import { history, orders, recipients } from '../tables';
import { freshnessOf, type BatchOfLine, type Days } from './old-packs';

/** A slip names its batches. Call it inside `changeOrder`. */
export async function markSlipStale({ order }: LoadedOrder, line: Line): Promise<void> {
  if (!order.printed_at) return;
  await orders().where({ id: order.id }).update({ label_is_stale: true });
  if (line.recipient)
    await recipients().where({ order_id: order.id, position: line.recipient }).update({ is_printed: false });
}

/** Puts these packs back and takes fresh ones, if there are enough for all. Says whether there were. */
export async function replacePacks(
  locked: LoadedOrder,
  old: BatchOfLine[],
  wantedFor: (held: BatchOfLine) => Freshness,
  { actor, reason }: { actor: Actor; reason: string },
): Promise<boolean> {
  const moves = old.flatMap((held) => {
    const move = { sku: held.pack.sku, name: lineName(held.pack), lineId: held.line.id };
    return [
      { ...move, change: held.quantity, batch: held.batch.code },
      { ...move, change: -held.quantity, freshness: wantedFor(held) },
    ];
  });
  await lockedLevels([...new Set(moves.map(({ sku }) => sku))]);
  if (!(await canMove(moves))) return false;
  await applyStockMoves(locked.order.id, moves, actor, reason);
  for (const line of new Set(old.map((held) => held.line))) await markSlipStale(locked, line);
  return true;
}

/** From then on the packs may be in the box, so only the packer can say that they are out again. */
async function hasPackingBegun({ order, shipments }: LoadedOrder): Promise<boolean> {
  if (order.status !== 'pending' || order.printed_at) return true;
  if (shipments.some((row) => row.tracking_number ?? row.shipped_at)) return true;
  return Boolean(
    await history().where({ order_id: order.id, event: 'batch', actor_role: 'admin' }).first('id'),
  );
}

/** The shop's own swap of packs that may not leave, in an order that nobody has begun to pack. */
export async function replaceUnpacked(
  locked: LoadedOrder,
  old: BatchOfLine[],
  actor: Actor,
  days?: Days,
): Promise<boolean> {
  if (old.length === 0 || (await hasPackingBegun(locked))) return false;
  const isRecall = old.every(({ batch }) => batch.isRecalled);
  // The owner may have agreed to short-dated packs, but an old batch is no cure for an old batch.
  const wantedFor = (held: BatchOfLine): Freshness => ({
    ...freshnessOf(locked, held, days),
    ...(!isRecall && { isWaived: false }),
  });
  const reason = isRecall ? 'Changed for a recall' : 'Changed for a fresher batch';
  if (!(await replacePacks(locked, old, wantedFor, { actor, reason }))) return false;
  const codes = [...new Set(old.map(({ batch }) => batch.code))].join(', ');
  await recordHistory(
    locked.order,
    SYSTEM,
    'batch',
    `other packs in place of ${isRecall ? 'recalled' : 'old'} ${codes}`,
  );
  return true;
}
