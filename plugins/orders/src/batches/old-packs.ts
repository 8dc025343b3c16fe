import type { OrderWarning } from '@porunai/domain/api/orders/order-parts/delivery';
import { formatDay } from '@porunai/domain/delivery/estimates';
import { bestBeforeOf, hasExpired, isBatchFresh, type Freshness } from '@porunai/domain/freshness/batches';
import { formatMessage } from '@porunai/domain/i18n/messages';
import type { Line } from '@porunai/domain/orders/state';
import { settings } from '@porunai/kit/config/settings';
import { freshnessFor } from '../freshness/arrival';
import type { Packing } from '../fulfilment/label-content';
import { lineRowOf, type LoadedOrder } from '../lifecycle/load';
import { lineName } from '../queries/line-names';
import { orderAsSentTo } from '../recipients/parts';
import type { OrderRow } from '../tables';
import { loadBatches, summed, type LineBatches, type Packs } from './packs-to-send';

// The one rule for the packs that an order holds: which are no longer fit to send, and which of those may not leave.

type LinePack = Pick<LineBatches, 'line' | 'pack'>;

/** So many packs of one batch, on one line. */
export interface BatchOfLine extends LinePack {
  batch: NonNullable<Packs['batch']>;
  quantity: number;
}

export interface OldPacks extends BatchOfLine {
  code: 'BATCH_RECALLED' | 'PAST_BEST_BEFORE' | 'NOT_FRESH';
}

/** In place of the order's own dispatch day, and of the arrival that follows from it. */
export type Days = Partial<Pick<Freshness, 'leavesOn' | 'arrivesOn'>>;

export function addressedTo({ order, recipients }: LoadedOrder, line: Line): OrderRow {
  return orderAsSentTo(order, recipients[(line.recipient ?? 0) - 1]);
}

export function freshnessOf(loaded: LoadedOrder, { line, pack }: LinePack, days: Days = {}): Freshness {
  return { ...freshnessFor(addressedTo(loaded, line), pack.shelf_life_days, days.leavesOn), ...days };
}

export function byBatch({ line, pack }: LinePack, packs: Packs[]): BatchOfLine[] {
  return summed(packs).flatMap(({ batch, quantity }) => (batch ? { line, pack, batch, quantity } : []));
}

export function batchesToSend(all: LineBatches[]): BatchOfLine[] {
  return all.flatMap((own) => byBatch(own, own.toSend));
}

function faultOf(loaded: LoadedOrder, held: BatchOfLine, days?: Days): OldPacks['code'] | undefined {
  if (held.batch.isRecalled) return 'BATCH_RECALLED';
  const { waived_until, dispatch_date } = addressedTo(loaded, held.line);
  const wanted = freshnessOf(loaded, held, days);
  if (wanted.leavesOn <= (waived_until ?? '')) return undefined;
  // Whoever entered it "anyway" knew when it would arrive, but not that it would leave late.
  const isAsAgreed = wanted.isWaived && wanted.leavesOn <= (dispatch_date ?? '');
  if (hasExpired(held.batch, wanted.shelfLifeDays, isAsAgreed ? wanted.leavesOn : wanted.arrivesOn))
    return 'PAST_BEST_BEFORE';
  return wanted.isWaived || isBatchFresh(held.batch, wanted, settings()) ? undefined : 'NOT_FRESH';
}

export function oldAmong(loaded: LoadedOrder, packs: BatchOfLine[], days?: Days): OldPacks[] {
  return packs.flatMap((held) => {
    const code = faultOf(loaded, held, days);
    return code ? { ...held, code } : [];
  });
}

/** A batch that only has little shelf life left is a warning. */
export function mayNotLeave({ code }: OldPacks): boolean {
  return code !== 'NOT_FRESH';
}

const MESSAGES = {
  BATCH_RECALLED: 'batch.cannotLeave',
  PAST_BEST_BEFORE: 'batch.pastDate',
  NOT_FRESH: 'batch.shortDated',
} as const;

export function warningOf({ code, batch, pack }: OldPacks): OrderWarning {
  const day = formatDay(batch.bestBefore ?? bestBeforeOf(batch.madeOn, pack.shelf_life_days) ?? batch.madeOn);
  return { code, message: formatMessage(MESSAGES[code], { code: batch.code, name: lineName(pack), day }) };
}

/** The batches that these parcels, which are still in the shop, are to take. */
export async function batchesFor(loaded: LoadedOrder, parcels: Packing[]): Promise<BatchOfLine[]> {
  const positions = new Set(parcels.flatMap(({ lines }) => lines.map(({ position }) => position)));
  return batchesToSend(await loadBatches(loaded)).filter(({ line }) =>
    positions.has(lineRowOf(loaded, line.id).position),
  );
}

export async function withRecalledPacks(loaded: LoadedOrder, parcels: Packing[]): Promise<Packing[]> {
  const recalled = (await batchesFor(loaded, parcels)).filter(({ batch }) => batch.isRecalled);
  const positions = new Set(recalled.map(({ line }) => lineRowOf(loaded, line.id).position));
  return parcels.filter(({ lines }) => lines.some(({ position }) => positions.has(position)));
}
