import type { BatchPacks, LineToPack } from '@porunai/domain/api/catalogue/batches';
import type { CheckedInput } from '@porunai/domain/api/contract';
import { countPacks } from '@porunai/domain/catalogue/pack';
import { problemOf, type Freshness } from '@porunai/domain/freshness/batches';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { findBatch, lockedLevels, stockWithBatches } from '@porunai/inventory/service';
import { settings } from '@porunai/kit/config/settings';
import { ApiError, invalid } from '@porunai/kit/http/errors';
import { assertCan } from '@porunai/kit/http/permissions';
import { changeOrder } from '../lifecycle/change-order';
import { recordHistory, type Actor } from '../lifecycle/history';
import type { KeyedRequest } from '../lifecycle/idempotency';
import type { LoadedOrder } from '../lifecycle/load';
import { applyStockMoves } from '../lifecycle/stock';
import { lineName } from '../queries/line-names';
import type { OrderRow } from '../tables';
import { addressedTo, freshnessOf } from './old-packs';
import { loadBatches, summed, type Packs } from './packs-to-send';
import { markSlipStale } from './replace-packs';

// Which batches the packer is to take, and their word that they took others.

export async function linesToPack(loaded: LoadedOrder, parcelId: string | undefined): Promise<LineToPack[]> {
  const { recipient } = loaded.state.parcels.find(({ id }) => id === parcelId) ?? {};
  const all = (await loadBatches(loaded)).filter(
    ({ line, toSend }) => toSend.length > 0 && (!recipient || line.recipient === recipient),
  );
  const shelves = await stockWithBatches([...new Set(all.map(({ pack }) => pack.sku))]);
  return all.flatMap((own) => {
    const { line, pack, toSend } = own;
    const { quantity: level = 0, batches = [] } = shelves.get(pack.sku) ?? {};
    if (batches.length === 0 && toSend.every(({ batch }) => !batch)) return [];
    const wanted = freshnessOf(loaded, own);
    const serve = ({ batch, quantity }: Packs): BatchPacks => ({
      ...{ quantity, code: batch?.code ?? null, bestBefore: batch?.bestBefore ?? null },
      problem: batch ? problemOf(batch, wanted, settings()) : undefined,
    });
    const onShelf = [
      ...batches.map((batch) => ({ batch, quantity: batch.quantity })),
      { batch: null, quantity: level - countPacks(batches) },
    ];
    return {
      ...{ lineId: line.id, sku: pack.sku, name: lineName(pack) },
      recipient: line.recipient && !recipient ? addressedTo(loaded, line).recipient_name : undefined,
      take: summed(toSend).map(serve),
      onShelf: onShelf.filter(({ quantity }) => quantity > 0).map(serve),
    };
  });
}

type Swap = CheckedInput<'POST /api/orders/:id/batches'>;

/** The code of the batch that is to be taken, or null for loose stock. Call it under the pack's lock. */
async function checkedChoice(
  { sku, to, quantity, despiteLimits }: Swap,
  wanted: Freshness,
  actor: Actor,
): Promise<string | null> {
  const batch = to ? await findBatch(sku, to) : undefined;
  const problem = batch && problemOf(batch, wanted, settings());
  if (problem === 'notFresh' && despiteLimits) {
    if (!wanted.isWaived) assertCan(actor.caller, 'orders.manage');
  } else if (batch && problem) {
    const code = { recalled: 'BATCH_RECALLED', expired: 'BATCH_EXPIRED', notFresh: 'SHELF_LIFE' }[problem];
    throw new ApiError(409, code, formatMessage(`batch.${problem}`, { code: batch.code }));
  }
  const { quantity: level = 0, batches = [] } = (await stockWithBatches([sku])).get(sku) ?? {};
  const available = batch?.quantity ?? level - countPacks(batches);
  if (available < quantity)
    throw new ApiError(409, 'OUT_OF_STOCK', formatMessage('batch.noneFree', { available }));
  return batch?.code ?? null;
}

export function recordOtherBatch(
  swap: Swap,
  actor: Actor,
  request: KeyedRequest | undefined,
): Promise<OrderRow> {
  const { id, lineId, sku, from, to, quantity } = swap;
  if (from?.toUpperCase() === to?.toUpperCase()) throw invalid({ to: 'batch.same' });
  async function record(locked: LoadedOrder): Promise<void> {
    await lockedLevels([sku]);
    const own = (await loadBatches(locked)).find(({ line, pack }) => line.id === lineId && pack.sku === sku);
    const held = summed(own?.toSend ?? []).find(
      ({ batch }) => batch?.code.toUpperCase() === from?.toUpperCase(),
    );
    if (!own || !held || held.quantity < quantity)
      throw new ApiError(409, 'ORDER_MOVED', formatMessage('batch.notHeld', { most: held?.quantity ?? 0 }));
    const [back, taken] = [
      held.batch?.code ?? null,
      await checkedChoice(swap, freshnessOf(locked, own), actor),
    ];
    const name = lineName(own.pack);
    const moves = [
      { sku, name, lineId, change: quantity, batch: back },
      { sku, name, lineId, change: -quantity, batch: taken },
    ];
    await applyStockMoves(id, moves, actor, 'Another batch was packed');
    const note = `${quantity} × ${name}, from ${back ?? 'no batch'} to ${taken ?? 'no batch'}`;
    await recordHistory(locked.order, actor, 'batch', note);
    await markSlipStale(locked, own.line);
  }
  return changeOrder(id, record, request);
}
