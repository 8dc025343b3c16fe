import { useState } from 'react';
import { unstable_serialize as textOf, type Key, type Middleware } from 'swr';

/**
 * SWR refreshes an answer that it has kept one frame after its key appears, with whatever fetcher is newest by then.
 * Ours read their component's values, so a quick change would store one key's answer under another.
 * This gives each key the fetcher that came with it.
 */
export const fetcherByKey: Middleware = (useNext) =>
  function useWithOwnFetcher(key, fetcher, config) {
    const [fetchers] = useState(() => new Map<string, typeof fetcher>());
    fetchers.set(textOf(key), fetcher);
    return useNext(key, fetcher && ((asked: Key) => (fetchers.get(textOf(asked)) ?? fetcher)(asked)), config);
  };
