import type { Sort } from '@porunai/domain/catalogue/filters';
import { COLLECTION_ORDERS } from '@porunai/domain/catalogue/rules/collection';
import type { Answer, CheckedInput } from '@porunai/domain/api/contract';
import { keepOutOfCache } from '@porunai/kit/changes/cache-invalidation';
import { byRelevance, type Hit } from './engine/search-engine';
import { topK } from './top-k';
import { recordMiss } from './missed-searches';
import { applyFilters, renamedFilters } from './facets';
import { membersOf } from '../collections/members';
import { findCollection } from '../collections/read-model';
import type { StoredCollection } from '../entries/stored';
import type { Listing } from '../read-model/listing';
import { createMemo } from '../read-model/memo';
import { findProducts, type IndexedProduct } from './product-index';
import { productOf } from '../read-model/views';

type Comparison = (a: Hit<IndexedProduct>, b: Hit<IndexedProduct>) => number;

const byMatch: Comparison = byRelevance((a, b) => Number(b.item.inStock) - Number(a.item.inStock));
const relevance: Comparison = (a, b) => byMatch(a, b) || a.item.position - b.item.position;

const SORTS: Record<Sort, Comparison> = {
  relevance,
  'price-asc': (a, b) => a.item.price - b.item.price || relevance(a, b),
  'price-desc': (a, b) => b.item.price - a.item.price || relevance(a, b),
  rating: (a, b) => b.item.rating - a.item.rating || relevance(a, b),
  newest: (a, b) => b.item.position - a.item.position,
};

type Query = CheckedInput<'GET /api/search'>;
type Found = ReturnType<typeof applyFilters<Hit<IndexedProduct>>>;

const orders = createMemo<Hit<IndexedProduct>[]>();
const shelves = createMemo<Found>();

const collections = createMemo<Hit<IndexedProduct>[]>();

function allInOrder(sort: Sort): Hit<IndexedProduct>[] {
  return orders(sort, () => findProducts(undefined).sort(SORTS[sort]));
}

/** In the collection's own order, unless the shopper asks for another. */
function inCollection(collection: StoredCollection | undefined, asked: Sort): Hit<IndexedProduct>[] {
  const sort = asked === 'relevance' ? COLLECTION_ORDERS[collection?.productOrder ?? 'As chosen'] : asked;
  return collections(`${collection?.documentId} ${sort}`, () =>
    membersOf(collection, allInOrder(sort), { chosenFirst: sort === 'relevance' }),
  );
}

export function firstOfCollection(collection: StoredCollection, count: number): Listing[] {
  return inCollection(collection, 'relevance')
    .slice(0, count)
    .map(({ item }) => item.listing);
}

/** Without words there are few lists, and they are asked for again after each sale, so each is kept in order. */
function browse(query: Query, sort: Sort): Found {
  const { collection, category, district, price, rating } = query;
  return shelves(JSON.stringify([sort, collection, category, district, price, rating]), () =>
    applyFilters(collection ? inCollection(findCollection(collection), sort) : allInOrder(sort), query),
  );
}

/** In order up to the end of the page that is asked for. */
function findByWords(q: string, query: Query, sort: Sort): Found & { total: number } {
  const { page, limit } = query;
  const hits = findProducts(q);
  // Filters that leave nothing are no miss, and nor is a further page of one.
  if (hits.length === 0 && query.countMiss && page === 1) {
    recordMiss(q);
    keepOutOfCache();
  }
  const among = query.collection ? membersOf(findCollection(query.collection), hits) : hits;
  const { kept, facets } = applyFilters(among, query);
  // They come roughly oldest first, and picking is quickest when the best come early.
  const first = topK(sort === 'newest' ? kept.reverse() : kept, page * limit, SORTS[sort]);
  return { kept: first, total: kept.length, facets };
}

export function bestMatch(words: string): IndexedProduct['listing'] | undefined {
  return topK(findProducts(words), 1, relevance)[0]?.item.listing;
}

export function search(query: Query): Answer<'GET /api/search'> {
  const { q, page, limit, sort = 'relevance' } = query;
  const found: Found & { total?: number } = q ? findByWords(q, query, sort) : browse(query, sort);
  const onPage = found.kept.slice((page - 1) * limit, page * limit);
  return {
    products: onPage.map(({ item }) => productOf(item.listing)),
    total: found.total ?? found.kept.length,
    facets: found.facets,
    renamed: renamedFilters(query),
  };
}
