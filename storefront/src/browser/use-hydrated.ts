import { useSyncExternalStore } from 'react';

const subscribe = () => (): void => undefined;

/** False on the server and in the browser's first render, when nothing personal is known yet. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    subscribe,
    () => true,
    () => false,
  );
}
