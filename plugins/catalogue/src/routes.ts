import type { Product } from '@porunai/domain/api/catalogue';
import { say } from '@porunai/domain/sentences';
import { Refusal } from '@porunai/kit/refusal';
import { route, type Route } from '@porunai/kit/routes';
import type { Listing } from './listing';
import { allListings, findListing, type GroupKind } from './read-model';
import { inStockFirst, search } from './search';
import { flatRecordsOf, groupsOf, productOf } from './views';

const TRENDING_ON_HOME = 4;
const SHELF_LENGTH = 8;

function trending(): Listing[] {
  return allListings().filter((listing) => listing.facts.isTrending);
}

export const routes: Route[] = [
  route('GET /api/categories', () => groupsOf('category')),
  route('GET /api/districts', () => groupsOf('district')),
  route('GET /api/search', ({ input, shows }) => search(input, shows)),
  route('GET /api/products', ({ shows }) =>
    allListings().flatMap((listing) => flatRecordsOf(listing, shows)),
  ),
  route('GET /api/products/trending', ({ shows }) =>
    trending().flatMap((listing) => flatRecordsOf(listing, shows)),
  ),

  route('GET /api/products/:id', ({ input, shows }) => {
    const listing = findListing(input.id);
    if (!listing) throw new Refusal(404, 'NOT_FOUND', say('product.notFound'));
    return productOf(listing, shows);
  }),

  route('GET /api/home', ({ shows }) => {
    const first = (listings: Listing[], count: number): Product[] =>
      listings
        .toSorted(inStockFirst)
        .slice(0, count)
        .map((listing) => productOf(listing, shows));
    const stocked = (kind: GroupKind) => groupsOf(kind).filter((group) => group.productCount > 0);
    return {
      trending: first(trending(), TRENDING_ON_HOME),
      districts: stocked('district'),
      shelves: stocked('category').map((category) => ({
        category,
        products: first(
          allListings().filter((listing) => listing.facts.category === category.name),
          SHELF_LENGTH,
        ),
      })),
    };
  }),
];
