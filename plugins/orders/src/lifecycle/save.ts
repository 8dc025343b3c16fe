import { isDeepStrictEqual } from 'node:util';
import { groupBy } from '@porunai/domain/group-by';
import type { Adjustment } from '@porunai/domain/orders/step';
import { now } from '@porunai/kit/clock';
import { insertAll } from '@porunai/kit/db/inserts';
import { newId } from '@porunai/kit/db/ids';
import { adjustmentLines, adjustments } from '../invoicing/tables';
import { lines, orders, shipmentLines, shipments, recipients } from '../tables';
import { giveWayIfLarge } from './large-orders';
import { lineRowOf, type LoadedOrder } from './load';

/** Null if no column differs. SQLite gives a flag as 0 or 1. */
export function differences<Row extends object>(before: Row, after: Row): Partial<Row> | null {
  if (before === after) return null;
  const changed = Object.entries(after).filter(([column, value]) => {
    const was: unknown = before[column as keyof Row];
    return value !== (typeof value === 'boolean' ? Boolean(was) : was);
  });
  return changed.length > 0 ? (Object.fromEntries(changed) as Partial<Row>) : null;
}

/** Rows that change alike, as those of many recipients do, are written together. */
async function saveEach(
  table: typeof lines | typeof shipments | typeof recipients,
  before: object[],
  after: { order_id: string; position: number }[],
): Promise<void> {
  const rows = table as typeof lines;
  const changes = before.flatMap((was, at) => {
    const [row, changed] = [after[at], differences(was, after[at] ?? was)];
    return row && changed ? { row, changed } : [];
  });
  for (const alike of groupBy(changes, ({ changed }) => JSON.stringify(changed)).values())
    await rows()
      .where({ order_id: alike[0].row.order_id })
      .whereIn(
        'position',
        alike.map(({ row }) => row.position),
      )
      .update(alike[0].changed);
  await insertAll(rows, after.slice(before.length));
}

async function saveParcelLines(before: LoadedOrder, after: LoadedOrder): Promise<void> {
  const order_id = after.order.id;
  const changed = after.state.parcels
    .map((parcel, at) => ({ shipment: at + 1, was: before.state.parcels[at]?.lines ?? [], is: parcel.lines }))
    .filter(({ was, is }) => !isDeepStrictEqual(is, was));
  const emptied = changed.filter(({ was }) => was.length > 0).map(({ shipment }) => shipment);
  if (emptied.length > 0) await shipmentLines().where({ order_id }).whereIn('shipment', emptied).delete();
  const rows = changed.flatMap(({ shipment, is }) =>
    is.map(({ lineId, ...counts }) => ({
      order_id,
      shipment,
      line: lineRowOf(after, lineId).position,
      ...counts,
    })),
  );
  await insertAll(shipmentLines, rows);
}

/** Writes the rows that differ. */
export async function saveOrder(before: LoadedOrder, after: LoadedOrder): Promise<void> {
  await giveWayIfLarge(after);
  const changed = differences(before.order, after.order);
  if (changed) await orders().where({ id: after.order.id }).update(changed);
  await saveEach(lines, before.lines, after.lines);
  await saveEach(recipients, before.recipients, after.recipients);
  await saveEach(shipments, before.shipments, after.shipments);
  await saveParcelLines(before, after);
  await giveWayIfLarge(after);
}

export async function saveAdjustment(
  loaded: LoadedOrder,
  { kind, amount, lines: named, shares }: Adjustment,
  why: { reason: string; refund_id: string | null },
): Promise<void> {
  const id = newId();
  await adjustments().insert({
    id,
    order_id: loaded.order.id,
    kind,
    amount,
    shares: shares ? JSON.stringify(shares) : null,
    ...why,
    created_at: now(),
  });
  const rows = named.map(({ lineId, ...part }) => ({
    adjustment_id: id,
    line: lineRowOf(loaded, lineId).position,
    ...part,
  }));
  await insertAll(adjustmentLines, rows);
}
