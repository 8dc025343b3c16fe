import type { MissingAddress } from '@porunai/domain/api/catalogue/redirects';
import { slugOf } from '@porunai/domain/catalogue/slug';
import { productPath, shopPath } from '@porunai/domain/pages/links';
import { requestKey } from '@porunai/domain/pages/redirects';
import { createTally } from '@porunai/kit/db/tally';
import { allGroups } from '../read-model/products';
import { bestMatch } from '../search/search';

const MAX_LENGTH = 200;
/** A mail address, a phone number or a token, as in the old shop's links to an order. */
const PERSONAL = /@|%40|\d{8}|[a-z\d]{24}|^\/(\d+\/)?(account|checkouts?|orders?|cart)\/|\p{Cc}/u;
/** Files, and what programs try on every site. */
const NO_PAGE = /\/\.|\.(?!(html?|php|aspx?|pdf)$)\w+$|\/wp-|xmlrpc/;

export const missingAddresses = createTally('missing addresses', 'catalogue_missing_addresses', 'path');

export function recordMissingAddress(path: string): void {
  const key = requestKey(path);
  if (key.length <= MAX_LENGTH && !PERSONAL.test(key) && !NO_PAGE.test(key)) missingAddresses.add(key);
}

/** By the words of its last part: a category of that name, else the product that a search finds first. */
export function suggestionFor(path: string): MissingAddress['suggestion'] {
  const words = (path.split('/').at(-1) ?? '').replace(/\.\w+$/, '').replace(/[-_]+/g, ' ');
  const category = allGroups('category').find(({ name }) => slugOf(name) && slugOf(name) === slugOf(words));
  if (category) return { name: category.name, to: shopPath({ category: category.name }) };
  const listing = words.trim() ? bestMatch(words) : undefined;
  return listing
    ? { name: listing.facts.name, to: productPath(listing.facts.slug) }
    : { name: 'All products', to: '/shop' };
}
