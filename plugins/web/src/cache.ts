import { NOT_CACHED, type Stale } from '@porunai/kit/changes/cache-invalidation';
import { LRUCache } from 'lru-cache';
import { trimmed, type Reply } from './http/reply';

interface Entry {
  reply: Reply;
  shows: Set<string>;
}

const MAX_BYTES = 32 * 1024 * 1024;

const keysByProduct = new Map<string, Set<string>>();
const entries = new LRUCache<string, Entry>({
  maxSize: MAX_BYTES,
  // Half as much again is allowed for the compressed forms, and a little for the entry's own keeping.
  sizeCalculation: ({ reply, shows }, key) =>
    Math.ceil(reply.plain.length * 1.5) + key.length * 2 + shows.size * 50 + 500,
  dispose({ shows }, key) {
    for (const product of shows) keysByProduct.get(product)?.delete(key);
  },
});
let drops = 0;

export function cachedReply(key: string): Reply | undefined {
  return entries.get(key)?.reply;
}

/** The public answer for a key, from memory when it is there. */
export async function cached(key: string, make: (shows: Set<string>) => Promise<Reply>): Promise<Reply> {
  const hit = cachedReply(key);
  if (hit) return hit;

  const dropsBefore = drops;
  const shows = new Set<string>();
  const reply = await make(shows);
  // If anything changed while the answer was being made, it may show the old state: serve it, but don't keep it.
  if (drops === dropsBefore && reply.status === 200 && !shows.has(NOT_CACHED)) {
    reply.plain = trimmed(reply.plain);
    entries.set(key, { reply, shows });
    for (const product of shows)
      keysByProduct.set(product, (keysByProduct.get(product) ?? new Set()).add(key));
  }
  return reply;
}

export function dropStale(stale: Stale): void {
  drops++;
  if (stale === 'all') {
    keysByProduct.clear();
    entries.clear();
    return;
  }
  for (const key of stale.flatMap((product) => [...(keysByProduct.get(product) ?? [])])) entries.delete(key);
}
