import type { ListedBatch } from '@porunai/domain/api/catalogue/stock';
import { packLabel } from '@porunai/domain/catalogue/pack';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { hasExpired, type Batch } from '@porunai/domain/freshness/batches';
import { catchUp } from '@porunai/kit/changes/change-log';
import { now } from '@porunai/kit/clock';
import { notFound } from '@porunai/kit/http/errors';
import { listingsWithSkus } from '../products/skus';
import { batchedSkus, canArriveInDate, stockOf, tooOldAmong, tooOldBatches } from '../read-model/batches';
import type { ListedPack, Listing } from '../read-model/listing';
import { listingWithSku } from '../read-model/products';

const KEEPS_FOR_EVER = '9999';

export interface KnownPack {
  listing: Listing;
  pack: ListedPack;
  label: string;
}

/** On sale or not. Only one that was deleted is missing. */
export async function packsWithSkus(skus: string[]): Promise<Map<string, KnownPack>> {
  await catchUp();
  const missing = skus.filter((sku) => !listingWithSku(sku));
  const offSale = missing.length > 0 ? await listingsWithSkus(missing) : undefined;
  return new Map(
    skus.flatMap((sku) => {
      const listing = listingWithSku(sku) ?? offSale?.get(sku);
      const pack = listing?.packs.find((one) => one.sku === sku);
      return listing && pack ? [[sku, { listing, pack, label: packLabel(pack) }] as const] : [];
    }),
  );
}

export async function knownPack(sku: string): Promise<KnownPack> {
  const known = (await packsWithSkus([sku])).get(sku);
  if (!known) throw notFound('stock.unknown');
  return known;
}

function isTooOld(sku: string, batch: Batch, listing: Listing): boolean {
  const isJudged = listingWithSku(sku) && stockOf(sku)?.batches.includes(batch);
  return ((isJudged ? tooOldBatches().get(sku) : tooOldAmong([batch], listing)) ?? []).includes(batch);
}

/** A deal that is over can start again with packs that have come back. */
export function listedBatchOf(sku: string, batch: Batch, known: KnownPack | undefined): ListedBatch {
  const listing = known?.listing;
  const isOld = listing
    ? isTooOld(sku, batch, listing) || (batch.isClearance && !listing.notes.onSale)
    : false;
  return {
    ...{ ...batch, sku, name: listing?.facts.name ?? sku, weight: known?.label ?? '' },
    isTooOld: Boolean(isOld) && !batch.isRecalled,
    hasExpired: hasExpired(batch, listing?.notes.shelfLifeDays ?? null, indiaDay(now())),
    suitsDeal: Boolean(
      listing && isOld && !known?.pack.box && batch.quantity > 0 && canArriveInDate(batch, listing),
    ),
  };
}

/** Those that have packs left, the soonest to expire first. */
export async function batchesInStock(): Promise<ListedBatch[]> {
  await catchUp();
  const known = await packsWithSkus(batchedSkus());
  return [...known]
    .flatMap(([sku, own]) => (stockOf(sku)?.batches ?? []).map((batch) => listedBatchOf(sku, batch, own)))
    .sort(
      (a, b) =>
        (a.bestBefore ?? KEEPS_FOR_EVER).localeCompare(b.bestBefore ?? KEEPS_FOR_EVER) ||
        a.name.localeCompare(b.name),
    );
}
