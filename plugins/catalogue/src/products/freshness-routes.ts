import { packLabel } from '@porunai/domain/catalogue/pack';
import { zonesInWords } from '@porunai/domain/delivery/zone-text';
import { hasExpired } from '@porunai/domain/freshness/batches';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { catchUp } from '@porunai/kit/changes/change-log';
import { now } from '@porunai/kit/clock';
import { settings } from '@porunai/kit/config/settings';
import { route, type Route } from '@porunai/kit/http/routes';
import { batchedSkus, stockOf, tooOldBatches } from '../read-model/batches';
import { allListings, listingWithSku } from '../read-model/products';
import { isCutByShelfLife, reachOf } from '../read-model/reach';
import { reachNotices } from '../tables';
import { listingsWithSkus } from './skus';

const MOST_SHRUNK = 100;
const KEEPS_FOR_EVER = '9999';

export const freshnessRoutes: Route[] = [
  route('GET /api/admin/batches', async ({ input: { search = '', page, limit } }) => {
    await catchUp();
    const offSale = await listingsWithSkus(batchedSkus().filter((sku) => !listingWithSku(sku)));
    const words = search.toLowerCase().split(' ');
    const all = batchedSkus().flatMap((sku) => {
      const listing = listingWithSku(sku) ?? offSale.get(sku);
      const pack = listing?.packs.find((one) => one.sku === sku);
      if (!listing || !pack) return [];
      return (stockOf(sku)?.batches ?? []).map((batch) => ({
        ...{ ...batch, sku, name: listing.facts.name, weight: packLabel(pack) },
        isTooOld: Boolean(tooOldBatches().get(sku)?.includes(batch)),
        hasExpired: hasExpired(batch, listing.notes.shelfLifeDays, indiaDay(now())),
      }));
    });
    const found = all
      .filter(({ code, sku, name }) =>
        words.every((word) => `${code} ${sku} ${name}`.toLowerCase().includes(word)),
      )
      .sort(
        (a, b) =>
          (a.bestBefore ?? KEEPS_FOR_EVER).localeCompare(b.bestBefore ?? KEEPS_FOR_EVER) ||
          a.name.localeCompare(b.name),
      );
    return { batches: found.slice((page - 1) * limit, page * limit), total: found.length };
  }),

  route('GET /api/admin/shrunk-reach', async () => {
    const earlier = new Set(await reachNotices().pluck('product_id'));
    const shrunk = allListings().filter((one) => earlier.has(one.facts._id) && isCutByShelfLife(one));
    const products = shrunk.slice(0, MOST_SHRUNK).map((listing) => {
      const { facts, notes } = listing;
      const reach = reachOf(listing);
      const where = reach.length > 0 ? zonesInWords(reach, settings().homeDistrict) : undefined;
      return { _id: facts._id, name: facts.name, shelfLifeDays: notes.shelfLifeDays ?? 0, reach, where };
    });
    return { products, total: shrunk.length };
  }),

  route('POST /api/admin/shrunk-reach/dismiss', async () => {
    await reachNotices().delete();
    return { success: true as const };
  }),
];
