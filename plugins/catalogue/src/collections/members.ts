import { toPaise } from '@porunai/domain/money/paise';
import { isInDeal } from '../deals/pricing';
import type { StoredCollection } from '../entries/stored';
import type { IndexedProduct } from '../search/product-index';

type Condition = (product: IndexedProduct) => boolean;

/** With a space on both sides of each word, so that "cake" is not found in "pancake". */
function spaced(text: string): string {
  return ` ${
    text
      .toLowerCase()
      .match(/[\p{L}\p{M}\p{N}]+/gu)
      ?.join(' ') ?? ''
  } `;
}

function conditionsOf({ categories, words, priceFrom, priceUnder, inDeal }: StoredCollection): Condition[] {
  const wanted = (words ?? '')
    .split(/[,;]/)
    .map(spaced)
    .filter((word) => word.trim());
  const conditions: Condition[] = [];
  if (categories.length > 0)
    conditions.push(({ category }) => categories.some(({ documentId }) => documentId === category?._id));
  if (priceFrom !== null) conditions.push(({ price }) => price >= toPaise(priceFrom));
  if (priceUnder !== null) conditions.push(({ price }) => price < toPaise(priceUnder));
  if (inDeal) conditions.push(({ listing }) => isInDeal(listing));
  if (wanted.length > 0)
    conditions.push(({ listing: { facts, notes } }) => {
      const text = spaced(`${facts.name} ${facts.nameTa} ${notes.searchTerms}`);
      return wanted.some((word) => text.includes(word));
    });
  return conditions;
}

/** Those of some products that are in a collection: the chosen ones, by their place, and those that fit all of its rule. */
export function membersOf<Hit extends { item: IndexedProduct }>(
  collection: StoredCollection | undefined,
  hits: Hit[],
  { chosenFirst = false } = {},
): Hit[] {
  if (!collection) return [];
  const places = new Map(collection.products.map(({ documentId }, place) => [documentId, place]));
  const placeOf = ({ item }: Hit): number => places.get(item.listing.facts._id) ?? places.size;
  const conditions = conditionsOf(collection);
  const members = hits.filter(
    (hit) =>
      placeOf(hit) < places.size || (conditions.length > 0 && conditions.every((fits) => fits(hit.item))),
  );
  return chosenFirst ? members.sort((a, b) => placeOf(a) - placeOf(b)) : members;
}
