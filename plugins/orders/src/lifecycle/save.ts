import { isDeepStrictEqual } from 'node:util';
import type { Adjustment } from '@porunai/domain/orders/step';
import { now } from '@porunai/kit/clock';
import { newId } from '@porunai/kit/db/ids';
import { adjustmentLines, adjustments, lines, orders, shipmentLines, shipments } from '../tables';
import { lineRowOf, type LoadedOrder } from './load';

/** Null if no column differs. SQLite gives a flag as 0 or 1. */
export function differences<Row extends object>(before: Row, after: Row): Partial<Row> | null {
  const changed = Object.entries(after).filter(([column, value]) => {
    const was: unknown = before[column as keyof Row];
    return value !== (typeof value === 'boolean' ? Boolean(was) : was);
  });
  return changed.length > 0 ? (Object.fromEntries(changed) as Partial<Row>) : null;
}

async function saveEach(
  table: typeof lines | typeof shipments,
  before: object[],
  after: { order_id: string; position: number }[],
): Promise<void> {
  for (const [at, row] of after.entries()) {
    const { order_id, position } = row;
    const was = before[at];
    const changed = was && differences(was, row);
    if (!was) await (table as typeof lines)().insert(row);
    else if (changed) await (table as typeof lines)().where({ order_id, position }).update(changed);
  }
}

async function saveParcelLines(before: LoadedOrder, after: LoadedOrder): Promise<void> {
  for (const [at, parcel] of after.state.parcels.entries()) {
    const was = before.state.parcels[at]?.lines ?? [];
    if (isDeepStrictEqual(parcel.lines, was)) continue;
    const own = { order_id: after.order.id, shipment: at + 1 };
    if (was.length > 0) await shipmentLines().where(own).delete();
    const rows = parcel.lines.map(({ lineId, ...counts }) => ({
      ...own,
      line: lineRowOf(after, lineId).position,
      ...counts,
    }));
    if (rows.length > 0) await shipmentLines().insert(rows);
  }
}

/** Writes the rows that differ. */
export async function saveOrder(before: LoadedOrder, after: LoadedOrder): Promise<void> {
  const changed = differences(before.order, after.order);
  if (changed) await orders().where({ id: after.order.id }).update(changed);
  await saveEach(lines, before.lines, after.lines);
  await saveEach(shipments, before.shipments, after.shipments);
  await saveParcelLines(before, after);
}

export async function saveAdjustment(
  loaded: LoadedOrder,
  { kind, amount, lines: named }: Adjustment,
  why: { reason: string; refund_id: string | null },
): Promise<void> {
  const id = newId();
  await adjustments().insert({ id, order_id: loaded.order.id, kind, amount, ...why, created_at: now() });
  const rows = named.map(({ lineId, ...part }) => ({
    adjustment_id: id,
    line: lineRowOf(loaded, lineId).position,
    ...part,
  }));
  if (rows.length > 0) await adjustmentLines().insert(rows);
}
