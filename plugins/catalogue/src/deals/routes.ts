import type { Answer } from '@porunai/domain/api/contract';
import type { Deal, DealInput, DealItemInput } from '@porunai/domain/api/catalogue/deals';
import { appliesTo, DEAL_DEFAULTS, discounted, pricedSize } from '@porunai/domain/catalogue/deal';
import { toPaise, toRupees } from '@porunai/domain/money/paise';
import { packKey, packLabel, packName, parsePackLabel } from '@porunai/domain/catalogue/pack';
import { errorAt } from '@porunai/domain/validation/content-errors';
import { hasAllWords, searchWords } from '@porunai/domain/i18n/search-words';
import { keepTamil } from '@porunai/domain/i18n/tamil/content-fields';
import { catchUp } from '@porunai/kit/changes/change-log';
import { invalidContent } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { withPictures, type PictureShelf } from '@porunai/media/service';
import { priceInDeal, unendedDeals } from './pricing';
import { listingOf, type ListedPack, type Listing } from '../read-model/listing';
import { allListings, listingWithSku } from '../read-model/products';
import { dealOf } from '../read-model/views';
import { findAll, findOne } from '../entries/repository';
import type { StoredDeal, StoredDealItem } from '../entries/stored';
import { deleteContent, saveContent } from '../entries/save';
import { listingsWithSkus } from '../products/skus';

const PACKS_OFFERED = 30;

function skuOf({ sku, productName = '', weight = '' }: DealItemInput, index: number): string {
  if (sku) return sku;
  const kind = parsePackLabel(weight);
  const named = allListings().filter(({ facts }) => facts.name.toLowerCase() === productName.toLowerCase());
  const [pack, twin] = named.flatMap(({ packs }) =>
    packs.filter((each) => (kind ? packKey(each) === packKey(kind) : packLabel(each) === weight)),
  );
  if (pack && !twin) return pack.sku;
  const name = packName(productName, weight);
  throw invalidContent([
    errorAt(['items', index, 'sku'], twin ? 'deal.packUnclear' : 'deal.packUnknown', { name }),
  ]);
}

/** A price that only repeats what was served leaves the item as it was. Any other is for the size that was sent with it. */
function sentPrice(
  { discountedPrice, weight = '' }: DealItemInput,
  earlier: StoredDealItem | undefined,
  pack: ListedPack | undefined,
  percent: number,
): Pick<StoredDealItem, 'discountedPrice' | 'pricedFor'> {
  const computed = { discountedPrice: null, pricedFor: null };
  if (discountedPrice === undefined) return computed;
  if (earlier && pack) {
    const sent = toPaise(discountedPrice);
    if (earlier.discountedPrice === null && sent === discounted(pack.listPrice, percent)) return computed;
    if (!appliesTo(earlier, pack) && sent === pack.listPrice)
      return { discountedPrice: earlier.discountedPrice, pricedFor: earlier.pricedFor };
  }
  const size = parsePackLabel(weight) ?? pack;
  return { discountedPrice, pricedFor: size ? pricedSize(size) : null };
}

/** What only repeats the catalogue is not kept, so that reading a deal and saving it again freezes nothing. */
async function itemsOf(
  input: DealInput,
  before: StoredDeal | undefined,
  shelf: PictureShelf,
): Promise<object[]> {
  const percent = input.discountPercentage ?? before?.discountPercentage ?? DEAL_DEFAULTS.percent;
  const sent = (input.items ?? []).map((item, index) => ({ ...item, sku: skuOf(item, index) }));
  const listings = await listingsWithSkus(sent.map(({ sku }) => sku));
  const items = [];
  for (const [index, item] of sent.entries()) {
    const { sku, description, descriptionTa, image } = item;
    const listing = listings.get(sku);
    const pack = listing?.packs.find((each) => each.sku === sku);
    const earlier = before?.items.find((each) => each.sku === sku);
    const isOwnPicture = image !== listing?.facts.image && image !== listing?.facts.imageUrl;
    items.push({
      sku,
      ...sentPrice(item, earlier, pack, percent),
      description: description === listing?.facts.description ? null : description,
      descriptionTa,
      image: isOwnPicture ? (await shelf.fileOrLink(image, ['items', index, 'image'])).image : null,
    });
  }
  keepTamil(items, before?.items);
  return items;
}

async function toResponse(deals: StoredDeal[]): Promise<Deal[]> {
  const listings = await listingsWithSkus(deals.flatMap(({ items }) => items.map(({ sku }) => sku ?? '')));
  return deals.map((deal) =>
    dealOf(
      deal,
      (sku) => listings.get(sku),
      (pack, item) => priceInDeal(deal, item, pack),
    ),
  );
}

async function save({ id, ...input }: DealInput & { id?: string }): Promise<Deal> {
  await catchUp();
  const before = await findOne('deal', id);
  const saved = await withPictures(async (shelf) =>
    saveContent('deal', id, { ...input, items: input.items && (await itemsOf(input, before, shelf)) }),
  );
  return (await toResponse([saved]))[0] as Deal;
}

function offered({ facts, packs }: Listing): Answer<'GET /api/packs'> {
  return packs.map((pack) => ({
    sku: pack.sku,
    name: packName(facts.name, packLabel(pack)),
    size: pricedSize(pack),
    listPrice: toRupees(pack.listPrice),
    isBox: pack.box && (true as const),
  }));
}

export const dealRoutes: Route[] = [
  route('GET /api/deals', async () => toResponse((await findAll('deal')).reverse())),
  route('POST /api/deals', ({ input }) => save(input)),
  route('PUT /api/deals/:id', ({ input }) => save(input)),
  route('DELETE /api/deals/:id', ({ input }) => deleteContent('deal', input.id)),

  route('GET /api/products/:id/deals', async ({ input }) => {
    const skus = (await findOne('product', input.id))?.packs.map(({ sku }) => sku) ?? [];
    return unendedDeals().flatMap(({ documentId, title, items }) =>
      items.flatMap(({ sku, discountedPrice, pricedFor }) =>
        sku && skus.includes(sku)
          ? { dealId: documentId, title: title || DEAL_DEFAULTS.title, sku, discountedPrice, pricedFor }
          : [],
      ),
    );
  }),

  route('GET /api/packs', async ({ input: { q = '', sku } }) => {
    if (sku) {
      const listing = listingWithSku(sku) ?? (await findAll('product', { packs: { sku } })).map(listingOf)[0];
      return listing ? offered(listing).filter((pack) => pack.sku === sku) : [];
    }
    const words = searchWords(q);
    const found = [];
    for (const listing of allListings()) {
      if (found.length >= PACKS_OFFERED) break;
      const { nameTa } = listing.facts;
      found.push(
        ...offered(listing).filter(({ name, sku }) => hasAllWords(`${name} ${nameTa} ${sku}`, words)),
      );
    }
    return found.slice(0, PACKS_OFFERED);
  }),
];
