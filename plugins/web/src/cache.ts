import { isDeepStrictEqual } from 'node:util';
import { isFresh, recordReads, type Reads } from '@porunai/kit/changes/cache-invalidation';
import { LRUCache } from 'lru-cache';
import { trimmed, type Reply } from './http/reply';

// A change drops nothing by itself. An answer that read what changed is checked when it is next asked for,
// and is replaced only if it would now be different.

interface Entry {
  reply: Reply;
  reads: Reads;
}

/** Makes an answer. It may give back the one that was kept, if it can tell more cheaply that this still holds. */
export type MakeReply = (kept: Reply | undefined) => Promise<Reply>;

const MAX_BYTES = 32 * 1024 * 1024;

const entries = new LRUCache<string, Entry>({
  maxSize: MAX_BYTES,
  // Half as much again is allowed for the compressed forms, and a little for the entry's own keeping.
  sizeCalculation: ({ reply, reads }, key) =>
    Math.ceil(reply.plain.length * 1.5) + key.length * 4 + reads.sources.size * 50 + 1000,
});

export function cachedReply(key: string): Reply | undefined {
  const entry = entries.get(key);
  return entry && isFresh(entry.reads) ? entry.reply : undefined;
}

function isSame(made: Reply, kept: Reply): boolean {
  return (
    made.status === kept.status &&
    made.type === kept.type &&
    made.plain.equals(kept.plain) &&
    isDeepStrictEqual([made.headers, made.madeFrom], [kept.headers, kept.madeFrom])
  );
}

/** The public answer for a key. `isHit` says that it is the one that was kept, with its compressed forms. */
export async function cached(key: string, make: MakeReply): Promise<{ reply: Reply; isHit: boolean }> {
  const entry = entries.get(key);
  if (entry && isFresh(entry.reads)) return { reply: entry.reply, isHit: true };

  const kept = entry?.reply;
  // `reads` dates from before the making, so a change that comes meanwhile has the answer checked again.
  const [made, reads] = await recordReads(() => make(kept));
  if (made.status !== 200 || !reads.mayBeCached) {
    entries.delete(key);
    return { reply: made, isHit: false };
  }
  const reply = kept && (made === kept || isSame(made, kept)) ? kept : made;
  reply.plain = trimmed(reply.plain);
  entries.set(key, { reply, reads });
  return { reply, isHit: reply === kept };
}

/** For tests, which hold what is cached against what is made afresh. */
export function emptyCache(): void {
  entries.clear();
}
