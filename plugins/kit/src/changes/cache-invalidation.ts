/** Which cached answers are out of date: all of them, or those that show one of these products' stock. */
export type Stale = 'all' | string[];

/** Among what an answer `shows`, this keeps it out of the cache, so that its handler sees every request for it. */
export const NOT_CACHED = '';

const listeners: ((stale: Stale) => void)[] = [];

const timeWatchers: (() => void)[] = [];

/** For what goes out of date by the clock alone. The check runs before every request, so it must be cheap. */
export function watchTime(check: () => void): void {
  timeWatchers.push(check);
}

export function checkTime(): void {
  for (const check of timeWatchers) check();
}

export function onStale(listener: (stale: Stale) => void): void {
  listeners.push(listener);
}

/** Call in the same tick as the change to memory, so that no request sees one without the other. */
export function markStale(stale: Stale): void {
  for (const listener of listeners) listener(stale);
}
