import { countPacks, packName } from '@porunai/domain/catalogue/pack';
import { isBatchFresh, isFitToSell, problemOf } from '@porunai/domain/freshness/batches';
import type { PlannedPacks } from '@porunai/domain/freshness/kitchen-plan';
import { groupBy } from '@porunai/domain/group-by';
import { lineIdOf } from '@porunai/domain/orders/state';
import { stockWithBatches } from '@porunai/inventory/service';
import { settings } from '@porunai/kit/config/settings';
import { unboxed } from '../boxes/contents';
import { freshnessFor } from '../freshness/arrival';
import type { Packing } from '../fulfilment/label-content';
import { loadOrders } from '../lifecycle/load';
import { orders, type LineRow } from '../tables';
import { batchesOf, batchRecordsOf, summed, type LineBatches, type Packs } from './packs-to-send';

// The batches of many parcels at once, for their slips and for the kitchen.

type BatchesIn = (parcel: Packing, line: LineRow) => (Pick<LineBatches, 'pack'> & { packs: Packs[] })[];

async function batchesIn(parcels: Packing[]): Promise<BatchesIn> {
  const held = await batchRecordsOf([...new Set(parcels.map(({ order }) => order.id))]);
  const ids = held.orderIds;
  const loaded = ids.length > 0 ? await loadOrders(await orders().whereIn('id', ids)) : [];
  const byLine = groupBy(
    loaded.flatMap((one) => batchesOf(one, held)),
    ({ line }) => line.id,
  );
  return ({ order, parcelId, hasLeft }, { position }) =>
    (byLine.get(lineIdOf(order.number, position)) ?? []).map(({ pack, sent, toSend }) => ({
      pack,
      packs: summed(hasLeft ? (sent.get(parcelId) ?? []) : toSend),
    }));
}

export type SlipNotes = (parcel: Packing, line: LineRow) => string[];

const WARNINGS = { recalled: ' (RECALLED)', expired: ' (EXPIRED)', notFresh: '' };

/** What a slip says of each line's batches, such as "Batch A1 × 3, B2 × 1". */
export async function slipNotesFor(parcels: Packing[]): Promise<SlipNotes> {
  const find = await batchesIn(parcels);
  return (parcel, line) =>
    find(parcel, line).flatMap(({ pack, packs }) => {
      if (packs.every(({ batch }) => !batch)) return [];
      const wanted = freshnessFor(parcel.order, pack.shelf_life_days);
      const named = packs.map(({ batch, quantity }) => {
        const problem = batch && !parcel.hasLeft && problemOf(batch, wanted, settings());
        return `${batch ? `Batch ${batch.code}` : 'No batch'} × ${quantity}${problem ? WARNINGS[problem] : ''}`;
      });
      return `${line.contents ? `${packName(pack.name, pack.pack)}: ` : ''}${named.join(', ')}`;
    });
}

/**
 * Each parcel's packs, with how many are made already. Those are the fresh batches that it holds and, for the rest,
 * fresh batches that no order has, which the first of these parcels get. Stock without a batch is still to make.
 */
export async function plannedPacksOf(parcels: Packing[]): Promise<Map<Packing, PlannedPacks[]>> {
  const find = await batchesIn(parcels);
  const skus = parcels
    .flatMap((parcel) => parcel.lines.flatMap((line) => find(parcel, line)))
    .map(({ pack }) => pack.sku);
  const shelves = await stockWithBatches([...new Set(skus)]);

  function plan(parcel: Packing, line: LineRow): PlannedPacks[] {
    return unboxed([line]).map((sold) => {
      const wanted = freshnessFor(parcel.order, sold.shelf_life_days);
      const suits = (batch: Packs['batch']): boolean =>
        batch !== null &&
        (wanted.isWaived
          ? isFitToSell(batch, wanted.shelfLifeDays, wanted.leavesOn)
          : isBatchFresh(batch, wanted, settings()));
      const held = find(parcel, line).find(({ pack }) => pack.sku === sold.sku)?.packs ?? [];
      let inStock = Math.min(sold.quantity, countPacks(held.filter(({ batch }) => suits(batch))));
      for (const batch of sold.is_made_to_order ? [] : (shelves.get(sold.sku)?.batches.filter(suits) ?? [])) {
        const taken = Math.min(batch.quantity, sold.quantity - inStock);
        batch.quantity -= taken;
        inStock += taken;
      }
      return { ...sold, productId: sold.product_id, nameTa: sold.name_ta, inStock };
    });
  }
  return new Map(parcels.map((parcel) => [parcel, parcel.lines.flatMap((line) => plan(parcel, line))]));
}
