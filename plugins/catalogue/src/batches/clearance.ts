import type { Answer, CheckedInput } from '@porunai/domain/api/contract';
import { formatDay } from '@porunai/domain/delivery/estimates';
import { bestBeforeOf, type Batch } from '@porunai/domain/freshness/batches';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { spanOfDays } from '@porunai/domain/time/report-periods';
import {
  clearanceSkuOf,
  clearanceSkus,
  findBatch,
  isRepeatedChange,
  lockedLevels,
  moveStock,
  openClearance,
  type Actor,
} from '@porunai/inventory/service';
import { catchUp } from '@porunai/kit/changes/change-log';
import { ApiError } from '@porunai/kit/http/errors';
import type { KeyedRequest } from '@porunai/kit/http/idempotency';
import { withLocale } from '@porunai/kit/http/locale';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { withCatalogueLock } from '../entries/lock';
import { findAll, findOne } from '../entries/repository';
import type { StoredProduct } from '../entries/stored';
import { saveContent } from '../entries/save';
import { listingsWithSkus } from '../products/skus';
import type { Listing } from '../read-model/listing';
import { listingWithSku, quantityOf } from '../read-model/products';
import { knownPack, listedBatchOf } from './list';

// A deal prices a pack, not a batch. So short-dated stock moves to a product of its own, whose name gives its
// best-before day. Then no fresh pack is sold cheap, no gift box gets an old one, and the buyer knows what they buy.

const MOST_OF_NAME = 85;
const DEAL_WORDS = {
  title: 'Eat soon, pay less',
  titleTa: 'விரைவில் சாப்பிடுங்கள், குறைவாகச் செலுத்துங்கள்',
  badgeText: 'Near its best-before day',
  badgeTextTa: 'காலாவதி நாள் நெருங்குகிறது',
};

async function groupIdOf(kind: 'category' | 'district', product: StoredProduct): Promise<string | undefined> {
  const group = product[kind];
  return group ? (await findAll(kind, { name: group.name }))[0]?.documentId : undefined;
}

/** Gives the copy's SKU. Its barcode stays the original's alone, since no two packs may share one. */
async function copyForClearance(
  listing: Listing,
  sku: string,
  bestBefore: string,
  actor: Actor,
): Promise<string> {
  const original = (await findOne('product', listing.facts._id)) as StoredProduct;
  const pack = original.packs.find((one) => one.sku === sku);
  const { name, nameTa } = listing.facts;
  const tamilDay = withLocale('ta', () => formatDay(bestBefore));
  const copy = await saveContent(
    'product',
    undefined,
    {
      ...original,
      ...{ id: undefined, documentId: undefined, createdAt: undefined, updatedAt: undefined },
      ...{ slug: undefined, revision: undefined, dailyKilos: null, isTrending: false, onSale: true },
      name: `${name.slice(0, MOST_OF_NAME)} (best before ${formatDay(bestBefore)})`,
      nameTa: `${(nameTa || name).slice(0, MOST_OF_NAME)} (${tamilDay} வரை சிறந்தது)`,
      category: await groupIdOf('category', original),
      district: await groupIdOf('district', original),
      images: listing.fileIds,
      faqs: original.faqs.map((faq) => ({ ...faq, id: undefined })),
      packs: [
        { ...pack, id: undefined, sku: undefined, barcode: null, madeToOrder: false, stock: { quantity: 0 } },
      ],
    },
    actor,
  );
  return copy.packs[0]?.sku ?? '';
}

async function endDealsOf(sku: string): Promise<void> {
  for (const deal of await findAll('deal', { active: true, items: { sku } }))
    if (deal.items.length === 1) await saveContent('deal', deal.documentId, { active: false });
}

async function moveToClearance(
  sku: string,
  batch: Batch & { bestBefore: string },
  listing: Listing,
  actor: Actor,
): Promise<string> {
  const { code, quantity } = batch;
  const earlier = await clearanceSkuOf(sku, code);
  const isKept = earlier && (await listingsWithSkus([earlier])).has(earlier);
  const target = isKept ? earlier : await copyForClearance(listing, sku, batch.bestBefore, actor);
  await lockedLevels([target]);
  await openClearance(sku, batch, target);
  const moves = [
    { sku, name: sku, change: -quantity, batch: code },
    { sku: target, name: target, change: quantity, batch: code },
  ];
  await moveStock(moves, { actor, reason: 'Moved to a deal' });
  return target;
}

export async function startClearance(
  { sku, code, percent }: CheckedInput<'POST /api/admin/batches/:code/deal'>,
  actor: Actor,
  request: KeyedRequest | undefined,
): Promise<Answer<'POST /api/admin/batches/:code/deal'>> {
  const known = await knownPack(sku);
  const { listing } = known;

  async function start(batch: Batch): Promise<string> {
    const bestBefore = batch.bestBefore ?? bestBeforeOf(batch.madeOn, listing.notes.shelfLifeDays);
    if (!bestBefore || !listedBatchOf(sku, batch, known).suitsDeal)
      throw new ApiError(409, 'NO_DEAL', formatMessage('batch.noDeal'));
    const target = batch.isClearance
      ? sku
      : await moveToClearance(sku, { ...batch, bestBefore }, listing, actor);
    const { facts, notes } = (await listingsWithSkus([target])).get(target) as Listing;
    if (!notes.onSale) await saveContent('product', facts._id, { onSale: true }, actor);
    await endDealsOf(target);
    await saveContent('deal', undefined, {
      ...DEAL_WORDS,
      ...{ active: true, discountPercentage: percent, items: [{ sku: target }] },
      endDate: new Date(spanOfDays({ from: bestBefore, to: bestBefore }).until).toISOString(),
    });
    return target;
  }

  return withCatalogueLock(async () => {
    await lockedLevels([sku]);
    const batch = await findBatch(sku, code);
    const isRepeat = await isRepeatedChange(sku, request);
    const target = isRepeat ? ((await clearanceSkuOf(sku, code)) ?? sku) : await start(batch);
    const { facts } = (await listingsWithSkus([target])).get(target) ?? listing;
    return { sku: target, slug: facts.slug, name: facts.name };
  });
}

/** Once such a product is sold out, or can no longer arrive in date, it leaves the shop with its deal. */
async function endClearances(): Promise<void> {
  const isOver = (sku: string): boolean => Boolean(listingWithSku(sku)) && quantityOf(sku) === 0;
  for (const sku of (await clearanceSkus()).filter(isOver)) {
    await catchUp();
    const listing = listingWithSku(sku);
    if (!listing || !isOver(sku)) continue;
    await withCatalogueLock(async () => {
      await endDealsOf(sku);
      await saveContent('product', listing.facts._id, { onSale: false });
    });
  }
}

export const endingClearances: Job = {
  name: 'Ending deals on old stock',
  everySeconds: 5,
  run: endClearances,
};
