import { usePrivate, type Reading } from '../../api/use-call';

/** How often an open page asks again. A hidden tab doesn't ask, and catches up when it is shown. */
export const KEEP_FRESH = { refreshInterval: 10_000 };

/** What waits for the admin. Call its `mutate` after doing some of it. */
export function useToDo(): Reading<'GET /api/admin/to-do'> {
  return usePrivate('GET /api/admin/to-do', {}, KEEP_FRESH);
}
