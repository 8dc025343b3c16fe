import { AsyncLocalStorage } from 'node:async_hooks';

// What is in memory has sources, such as a product or a pack's stock. Whatever hands one out calls `noteRead`, and
// whatever changes one calls `markStale`. So the code that makes an answer needn't say what the answer depends on.

/** The sources that changed. What has no source of its own, such as the settings, says 'all'. */
export type Stale = 'all' | string[];

/** What some work read from memory, and when. */
export interface Reads {
  sources: Set<string>;
  /** None of them had changed when the count of changes was this. */
  freshAt: number;
  mayBeCached: boolean;
}

/** Naming more than this at once would save nothing. */
const MOST_NAMED = 1000;

const recording = new AsyncLocalStorage<Reads | undefined>();
const listeners: ((stale: Stale) => void)[] = [];
const timeWatchers: (() => void)[] = [];

let changes = 0;
let allChangedAt = 0;
const changedAt = new Map<string, number>();

/** Does work, and notes all that it reads, also after an await. */
export async function recordReads<Result>(work: () => Promise<Result>): Promise<[Result, Reads]> {
  const reads: Reads = { sources: new Set(), freshAt: changes, mayBeCached: true };
  return [await recording.run(reads, work), reads];
}

export function noteRead(source: string): void {
  recording.getStore()?.sources.add(source);
}

/** For a walk through very many sources, where one source stands for them all. */
export function readAs<Result>(source: string, work: () => Result): Result {
  noteRead(source);
  return recording.getStore() ? recording.run(undefined, work) : work();
}

/** For an answer whose handler must see every request for it. */
export function keepOutOfCache(): void {
  const reads = recording.getStore();
  if (reads) reads.mayBeCached = false;
}

/** Whether none of the sources has changed since the work began. */
export function isFresh(reads: Reads): boolean {
  if (reads.freshAt === changes) return true;
  if (allChangedAt > reads.freshAt) return false;
  for (const source of reads.sources) if ((changedAt.get(source) ?? 0) > reads.freshAt) return false;
  reads.freshAt = changes;
  return true;
}

/** Call in the same tick as the change to memory, so that no request sees one without the other. */
export function markStale(stale: Stale): void {
  changes++;
  if (stale === 'all' || stale.length > MOST_NAMED) {
    allChangedAt = changes;
    changedAt.clear();
  } else for (const source of stale) changedAt.set(source, changes);
  for (const listener of listeners) listener(stale);
}

export function onStale(listener: (stale: Stale) => void): void {
  listeners.push(listener);
}

/** For what goes out of date by the clock alone. The check runs before every request, so it must be cheap. */
export function watchTime(check: () => void): void {
  timeWatchers.push(check);
}

export function checkTime(): void {
  for (const check of timeWatchers) check();
}
