import { countPacks } from '@porunai/domain/catalogue/pack';
import { firstOf, lastOf, without, type Portion } from '@porunai/domain/freshness/batches';
import { groupBy } from '@porunai/domain/group-by';
import { sumOf } from '@porunai/domain/money/tax';
import type { Line, Parcel, ParcelLine } from '@porunai/domain/orders/state';
import { quantityToSend } from '@porunai/domain/orders/units';
import { packsHeldBy, type HeldPacks } from '@porunai/inventory/service';
import { packsIn, type FrozenContent } from '../boxes/contents';
import { lineRowOf, shipmentRowOf, type LoadedOrder } from '../lifecycle/load';
import { parcelBatches, type ParcelBatchRow } from './tables';

// Where an order's batches are. The ledger says what each line holds, and each parcel what it left with. The rest is in the shop.

export type Packs = Pick<HeldPacks, 'batch' | 'quantity'>;

export interface BatchRecords {
  /** The orders that hold a pack which has had batches. */
  orderIds: string[];
  byLine: Map<string, HeldPacks[]>;
  byParcelLine: Map<string, ParcelBatchRow[]>;
}

/** One pack of a line: the line's own, or one that is in its box. */
export interface LineBatches {
  line: Line;
  pack: FrozenContent;
  /** By the id of each parcel that is out, without what it gave back to stock. */
  sent: Map<string, Packs[]>;
  /** What is in no such parcel, in the order of taking. */
  rest: Packs[];
  /** The last of those. Packs that were refunded and not restocked are still held, and count as the oldest. */
  toSend: Packs[];
}

/** The packs of one that is moved back, or reshipped, are among those to send again. */
export function isOut({ status, decision }: Parcel): boolean {
  return decision ? decision !== 'reship' : status !== 'packed';
}

function keyOf(row: { order_id: string; shipment?: number; line: number; sku: string }): string {
  return `${row.order_id} ${row.shipment} ${row.line} ${row.sku}`;
}

/** One query, unless some of them hold batches. */
export async function batchRecordsOf(ids: string[]): Promise<BatchRecords> {
  const held = ids.length > 0 ? await packsHeldBy(ids) : [];
  const orderIds = [...new Set(held.map(({ orderId }) => orderId))];
  const rows = held.length > 0 ? await parcelBatches().whereIn('order_id', orderIds).orderBy('id') : [];
  return { orderIds, byLine: groupBy(held, ({ lineId }) => lineId), byParcelLine: groupBy(rows, keyOf) };
}

export function portionsOf(packs: Packs[]): Portion[] {
  return packs.map(({ batch, quantity }) => ({ code: batch?.code ?? null, quantity }));
}

/** A line's part of a parcel. `stored` is missing while that is still to be filled. */
interface Part extends ParcelLine {
  parcelId: string;
  stored?: Portion[];
}

function spread(
  held: HeldPacks[],
  parts: Part[],
  each: number,
  unsent: number,
): Omit<LineBatches, 'line' | 'pack'> {
  const named = (portions: Portion[]): Packs[] =>
    portions.map(({ code, quantity }) => ({
      quantity,
      batch: held.find(({ batch }) => batch?.code === code)?.batch ?? null,
    }));
  const sizeOf = ({ quantity, restocked }: Part): number => (quantity - restocked) * each;
  const sent = new Map<string, Portion[]>();
  for (const part of parts) if (part.stored) sent.set(part.parcelId, lastOf(part.stored, sizeOf(part)));

  const unfilled = parts.filter(({ stored }) => !stored);
  const restNow = (): Portion[] => without(portionsOf(held), [...sent.values()].flat());
  let toSend = lastOf(restNow(), unsent * each + sumOf(unfilled, sizeOf));
  for (const part of unfilled) {
    sent.set(part.parcelId, firstOf(toSend, sizeOf(part)));
    toSend = firstOf(toSend, Infinity, sizeOf(part));
  }
  return {
    sent: new Map([...sent].map(([id, own]) => [id, named(own)])),
    rest: named(restNow()),
    toSend: named(toSend),
  };
}

/** A pack that never had a batch is left out. The parcels in `leaving` are filled from the front of what was to send. */
export function batchesOf(
  loaded: LoadedOrder,
  records: BatchRecords,
  leaving = new Set<string>(),
): LineBatches[] {
  if (records.byLine.size === 0) return [];
  const { state } = loaded;
  const partsByLine = groupBy(
    state.parcels.filter(isOut).flatMap(({ id, lines }) => lines.map((part) => ({ ...part, parcelId: id }))),
    ({ lineId }) => lineId,
  );
  return state.lines.flatMap((line) =>
    [...groupBy(records.byLine.get(line.id) ?? [], ({ sku }) => sku)].flatMap(([sku, held]) => {
      const row = lineRowOf(loaded, line.id);
      const pack = packsIn(row).find((one) => one.sku === sku);
      if (!pack) return [];
      const parts = (partsByLine.get(line.id) ?? []).map((part): Part => {
        if (leaving.has(part.parcelId)) return part;
        const shipment = shipmentRowOf(loaded, part.parcelId)?.position;
        const rows = records.byParcelLine.get(keyOf({ ...row, sku, shipment, line: row.position })) ?? [];
        return { ...part, stored: rows.map(({ batch, quantity }) => ({ code: batch, quantity })) };
      });
      const unsent = state.status === 'cancelled' ? 0 : quantityToSend(state, line);
      return { line, pack, ...spread(held, parts, pack.quantity, unsent) };
    }),
  );
}

export async function loadBatches(loaded: LoadedOrder, leaving?: Set<string>): Promise<LineBatches[]> {
  return batchesOf(loaded, await batchRecordsOf([loaded.order.id]), leaving);
}

/** One entry for each batch. */
export function summed(packs: Packs[]): Packs[] {
  return [...groupBy(packs, ({ batch }) => batch?.code ?? '').values()].map((same) => ({
    batch: same[0].batch,
    quantity: countPacks(same),
  }));
}
