import { zonesInWords } from '@porunai/domain/delivery/zone-text';
import { settings } from '@porunai/kit/config/settings';
import { route, type Route } from '@porunai/kit/http/routes';
import { allListings } from '../read-model/products';
import { isCutByShelfLife, reachOf } from '../read-model/reach';
import { reachNotices } from '../tables';

const MOST_SHRUNK = 100;

export const freshnessRoutes: Route[] = [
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
