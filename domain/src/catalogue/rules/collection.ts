import { errorAt, requireFields, type ContentError } from '../../validation/content-errors';
import type { Sort } from '../filters';

export const MAX_CHOSEN_PRODUCTS = 500;

/** The orders of a collection, by the name that an editor sees. */
export const COLLECTION_ORDERS = {
  'As chosen': 'relevance',
  'Newest first': 'newest',
  'Lowest price first': 'price-asc',
  'Highest price first': 'price-desc',
  'Top rated first': 'rating',
} as const satisfies Record<string, Sort>;

export interface CollectionDraft {
  name: string | null;
  products: { documentId: string }[];
  categories: { documentId: string }[];
  words: string | null;
  /** In rupees. */
  priceFrom: number | null;
  priceUnder: number | null;
  inDeal: boolean | null;
  productOrder: keyof typeof COLLECTION_ORDERS | null;
}

export function validateCollection(collection: CollectionDraft): ContentError[] {
  const { products, priceFrom, priceUnder } = collection;
  const errors = requireFields(collection, ['name'], 'collection.name');
  if (products.length > MAX_CHOSEN_PRODUCTS) errors.push(errorAt(['products'], 'collection.tooMany'));
  if (priceFrom !== null && priceFrom < 0) errors.push(errorAt(['priceFrom'], 'collection.price'));
  if (priceUnder !== null && priceUnder <= (priceFrom ?? 0))
    errors.push(errorAt(['priceUnder'], 'collection.priceRange'));
  return errors;
}
