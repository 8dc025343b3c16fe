import type { HideableType, Visibility } from '@porunai/domain/api/catalogue/visibility';
import { typeOf, type Entry } from '../entry';
import { useShopApi } from './use-shop-api';

const ALWAYS_SHOWN = ['brand', 'redirect'];
const MOST_IN_A_CALL = 100;

/** Whether shoppers see an entry, as the shop says; undefined until it has. The rows of a list share one call. */
export function useVisibility(model: string, entry: Entry, rows: Entry[] = [entry]): Visibility | undefined {
  const type = typeOf(model);
  const canHide = !ALWAYS_SHOWN.includes(type);
  const place = Math.max(
    0,
    rows.findIndex(({ documentId }) => documentId === entry.documentId),
  );
  const asked = rows.slice(place - (place % MOST_IN_A_CALL)).slice(0, MOST_IN_A_CALL);
  const ids = asked.map(({ documentId }) => documentId).join();
  const { data } = useShopApi(
    'GET /api/visibility/:type',
    canHide ? { type: type as HideableType, ids } : null,
    {
      version: asked.map(({ updatedAt }) => updatedAt).join(),
      keepPreviousData: true,
    },
  );
  return canHide ? data?.find(({ _id }) => _id === entry.documentId) : { isShown: true, notes: [] };
}
