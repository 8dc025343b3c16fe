import { indexWordsAhead } from '../search/product-index';
import type { Listing } from './listing';

// A new product changes the counts on every page. An import adds a hundred a second, so they are shown together.
// Nothing is sold on a stale word: until then they are just not on sale.

const WAIT_MS = 10_000;

const waiting = new Map<string, Listing>();
let timer: NodeJS.Timeout | undefined;

/** Calls `whenDue` in a while, unless they are taken before. */
export function holdNewProducts(listings: Listing[], whenDue: () => void): void {
  for (const listing of listings) {
    waiting.set(listing.facts._id, listing);
    indexWordsAhead(listing);
  }
  timer ??= setTimeout(whenDue, WAIT_MS).unref();
}

export function takeNewProducts(): Listing[] {
  const taken = [...waiting.values()];
  clearTimeout(timer);
  waiting.clear();
  timer = undefined;
  return taken;
}
