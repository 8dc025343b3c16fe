/** Which cached answers are out of date: all of them, or those that show one of these products' stock. */
export type Stale = 'all' | string[];

const listeners: ((stale: Stale) => void)[] = [];

export function onStale(listener: (stale: Stale) => void): void {
  listeners.push(listener);
}

/** Call in the same tick as the change to memory, so that no request sees one without the other. */
export function markStale(stale: Stale): void {
  for (const listener of listeners) listener(stale);
}
