import { SHARED, usePrivateQuery, type QueryResult } from '../../api/use-call';

/** How often an open page asks again. A hidden tab doesn't ask, and catches up when it is shown. */
export const POLLING = { refreshInterval: 10_000 };

/** What waits for the admin. Call its `mutate` after doing some of it. */
export function useToDo(): QueryResult<'GET /api/admin/to-do'> {
  return usePrivateQuery('GET /api/admin/to-do', {}, { ...POLLING, ...SHARED });
}
