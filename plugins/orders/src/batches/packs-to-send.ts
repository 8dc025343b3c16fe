import { countOf, firstOf, type Portion } from '@porunai/domain/freshness/batches';
import { groupBy } from '@porunai/domain/group-by';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { lineIdOf, type Line } from '@porunai/domain/orders/state';
import { isSentAgain, quantityToSend, type LineQuantity } from '@porunai/domain/orders/units';
import type { HeldPacks } from '@porunai/inventory/service';
import { ApiError } from '@porunai/kit/http/errors';
import { packsIn, type FrozenContent } from '../boxes/contents';
import { batchesByLine } from '../freshness/held-batches';
import { lineRowOf, type LoadedOrder } from '../lifecycle/load';
import { lineName } from '../queries/line-names';
import type { LineRow } from '../tables';

// Which batches are in which of an order's parcels. The ledger knows only what each line holds, and in what order.

export type Packs = Pick<HeldPacks, 'batch' | 'quantity'>;
export type HeldByLine = Map<string, HeldPacks[]>;

/** One pack of a line: the line's own, or one that is in its box. */
export interface LineBatches {
  line: Line;
  pack: FrozenContent;
  toSend: Packs[];
  /** By the id of each parcel that has left. */
  sent: Map<string, Packs[]>;
}

/** Parcels are filled from the front. The packs of one that came back to go again join the end. */
function spread({ state }: LoadedOrder, line: Line, pack: FrozenContent, held: HeldPacks[]): LineBatches {
  const named = (portions: Portion[]): Packs[] =>
    portions.map(({ code, quantity }) => ({
      quantity,
      batch: held.find(({ batch }) => batch?.code === code)?.batch ?? null,
    }));
  let row: Portion[] = held.map(({ batch, quantity }) => ({ code: batch?.code ?? null, quantity }));
  const sent = new Map<string, Packs[]>();
  for (const parcel of state.parcels) {
    const part = parcel.lines.find(({ lineId }) => lineId === line.id);
    if (!part || (parcel.status === 'packed' && !parcel.decision)) continue;
    const count = (part.quantity - part.restocked) * pack.quantity;
    const own = firstOf(row, count);
    row = [...firstOf(row, Infinity, count), ...(parcel.decision === 'reship' ? own : [])];
    if (!isSentAgain(parcel)) sent.set(parcel.id, named(own));
  }
  const count = state.status === 'cancelled' ? 0 : quantityToSend(state, line) * pack.quantity;
  // What was refunded and not restocked is still held, and counts as the oldest.
  const toSend = firstOf(row, count, Math.max(0, countOf(row) - count));
  return { line, pack, sent, toSend: named(toSend) };
}

/** A pack that never had a batch is left out. */
export function batchesOf(loaded: LoadedOrder, held: HeldByLine): LineBatches[] {
  return loaded.state.lines.flatMap((line) =>
    [...groupBy(held.get(line.id) ?? [], ({ sku }) => sku)].flatMap(([sku, own]) => {
      const pack = packsIn(lineRowOf(loaded, line.id)).find((one) => one.sku === sku);
      return pack ? spread(loaded, line, pack, own) : [];
    }),
  );
}

export async function loadBatches(loaded: LoadedOrder): Promise<LineBatches[]> {
  return batchesOf(loaded, await batchesByLine([loaded.order.id]));
}

/** One entry for each batch. */
export function summed(packs: Packs[]): Packs[] {
  return [...groupBy(packs, ({ batch }) => batch?.code ?? '').values()].map((same) => ({
    batch: same[0].batch,
    quantity: countOf(same),
  }));
}

function unitsOn({ order }: LoadedOrder, lines: LineRow[]): LineQuantity[] {
  return lines.map(({ position, quantity }) => ({ lineId: lineIdOf(order.number, position), quantity }));
}

function firstRecalled(
  all: LineBatches[],
  units: LineQuantity[],
): { code: string; name: string } | undefined {
  const byLine = groupBy(units, ({ lineId }) => lineId);
  for (const { line, pack, toSend } of all) {
    let left = countOf(byLine.get(line.id) ?? []) * pack.quantity;
    for (const { batch, quantity } of toSend) {
      if (left > 0 && batch?.isRecalled) return { code: batch.code, name: lineName(pack) };
      left -= quantity;
    }
  }
  return undefined;
}

async function assertUnitsNotRecalled(loaded: LoadedOrder, units: LineQuantity[]): Promise<void> {
  const recalled = firstRecalled(await loadBatches(loaded), units);
  if (recalled) throw new ApiError(409, 'BATCH_RECALLED', formatMessage('batch.cannotLeave', recalled));
}

/** Before a parcel, given by its lines, is booked with a courier or counts as packed. */
export function assertNotRecalled(loaded: LoadedOrder, lines: LineRow[]): Promise<void> {
  return assertUnitsNotRecalled(loaded, unitsOn(loaded, lines));
}

export async function withRecalledPacks<Parcel extends { lines: LineRow[] }>(
  loaded: LoadedOrder,
  parcels: Parcel[],
): Promise<Parcel[]> {
  const all = await loadBatches(loaded);
  return parcels.filter(({ lines }) => firstRecalled(all, unitsOn(loaded, lines)));
}

/** Every way of sending passes here. It reads nothing unless a parcel is leaving. */
export async function assertNoneRecalledLeaves(before: LoadedOrder, after: LoadedOrder): Promise<void> {
  const isOut = ({ state }: LoadedOrder, at: number): boolean =>
    (state.parcels[at]?.status ?? 'packed') !== 'packed';
  const leaving = after.state.parcels.filter((_, at) => isOut(after, at) && !isOut(before, at));
  if (leaving.length > 0)
    await assertUnitsNotRecalled(
      before,
      leaving.flatMap(({ lines }) => lines),
    );
}
