import type { Answer, CheckedInput } from '@porunai/domain/api/contract';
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
  const known = new Map<string, KnownPack>();
  for (const sku of skus) {
    const listing = listingWithSku(sku) ?? offSale?.get(sku);
    const pack = listing?.packs.find((one) => one.sku === sku);
    if (listing && pack) known.set(sku, { listing, pack, label: packLabel(pack) });
  }
  return known;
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
function isUnoffered(sku: string, batch: Batch, listing: Listing): boolean {
  return isTooOld(sku, batch, listing) || Boolean(batch.isClearance && !listing.notes.onSale);
}

export function listedBatchOf(sku: string, batch: Batch, known: KnownPack | undefined): ListedBatch {
  const listing = known?.listing;
  const isOld = listing ? isUnoffered(sku, batch, listing) : false;
  return {
    ...{ ...batch, sku, name: listing?.facts.name ?? sku, weight: known?.label ?? '' },
    isTooOld: isOld && !batch.isRecalled,
    hasExpired: hasExpired(batch, listing?.notes.shelfLifeDays ?? null, indiaDay(now())),
    suitsDeal: Boolean(
      listing && isOld && !known?.pack.box && batch.quantity > 0 && canArriveInDate(batch, listing),
    ),
  };
}

/** Those that have packs left, the soonest to expire first. */
export async function listBatches({
  search = '',
  notOffered,
  page,
  limit,
}: CheckedInput<'GET /api/admin/batches'>): Promise<Answer<'GET /api/admin/batches'>> {
  await catchUp();
  const words = search.toLowerCase().split(' ');
  const found = [];
  for (const [sku, known] of await packsWithSkus(batchedSkus())) {
    const { name } = known.listing.facts;
    for (const batch of stockOf(sku)?.batches ?? []) {
      const text = `${batch.code} ${sku} ${name}`.toLowerCase();
      if (!words.every((word) => text.includes(word))) continue;
      if (notOffered && !batch.isRecalled && !isUnoffered(sku, batch, known.listing)) continue;
      found.push({ sku, batch, known, name, expires: batch.bestBefore ?? KEEPS_FOR_EVER });
    }
  }
  found.sort((a, b) => a.expires.localeCompare(b.expires) || a.name.localeCompare(b.name));
  const shown = found.slice((page - 1) * limit, page * limit);
  return {
    batches: shown.map(({ sku, batch, known }) => listedBatchOf(sku, batch, known)),
    total: found.length,
  };
}
