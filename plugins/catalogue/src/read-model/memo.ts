import { onStale, readAs } from '@porunai/kit/changes/cache-invalidation';
import { LISTS } from './products';

const MAX_KEPT = 50;

/**
 * A place for what takes a walk through every product, such as their order or their counts. It lasts until `LISTS`
 * changes, so it may depend on whether a pack is in stock, but not on how many there are, nor on the language.
 */
export function createMemo<Value>(): (key: string, work: () => Value) => Value {
  const kept = new Map<string, Value>();
  onStale((stale) => (stale === 'all' || stale.includes(LISTS)) && kept.clear());
  return (key, work) =>
    readAs(LISTS, () => {
      const known = kept.get(key);
      if (known !== undefined) return known;
      if (kept.size >= MAX_KEPT) kept.clear();
      const value = work();
      kept.set(key, value);
      return value;
    });
}
