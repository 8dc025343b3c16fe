import { onStale } from '@porunai/kit/changes/cache-invalidation';

const MAX_KEPT = 50;

/**
 * A place for what takes a walk through every product, such as their order or their counts. A sale changes none of
 * that unless it sells a pack out. What is kept here must be the same in each language.
 */
export function createMemo<Value>(): (key: string, work: () => Value) => Value {
  const kept = new Map<string, Value>();
  onStale((stale) => stale === 'all' && kept.clear());
  return (key, work) => {
    const known = kept.get(key);
    if (known !== undefined) return known;
    if (kept.size >= MAX_KEPT) kept.clear();
    const value = work();
    kept.set(key, value);
    return value;
  };
}
