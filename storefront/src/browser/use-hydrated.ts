import { useEffect, useState, useSyncExternalStore } from 'react';
import { scheduleHydration, type Effort } from './deferred-hydration';

const subscribe = () => (): void => undefined;

/** Whether this render is the server's, or the browser's first of the server's HTML. It never causes another render. */
export function useIsFromServer(): boolean {
  let isFromServer = false;
  // React asks the last function only in those renders. Both give the same value, so it sees no change afterwards.
  useSyncExternalStore(
    subscribe,
    () => true,
    () => (isFromServer = true),
  );
  return isFromServer;
}

/**
 * False on the server and in the browser's first render, when nothing personal is known yet. It turns true in its turn,
 * from the top of the page down. A plain button that waits for it should use `aria-disabled`: changing `disabled` takes
 * Chromium long enough to matter on a page with dozens.
 */
export function useHydrated(effort: Effort = 'light'): boolean {
  const [isHydrated, setHydrated] = useState(!useIsFromServer());
  useEffect(
    () => (isHydrated ? undefined : scheduleHydration(() => setHydrated(true), effort)),
    [isHydrated, effort],
  );
  return isHydrated;
}
