import { markStale } from '@porunai/kit/changes/cache-invalidation';
import { EVERYTHING, follow } from '@porunai/kit/changes/change-log';
import { findAll } from './repository';
import type { ContentType, Stored } from './stored';

/** Gives all the entries of a small type to `keep`, now and whenever one of them changes. */
export function followType<Type extends ContentType>(
  type: Type,
  keep: (entries: Stored[Type][]) => void,
): Promise<void> {
  return follow('content', async (types) => {
    if (!types.has(type) && !types.has(EVERYTHING)) return;
    keep(await findAll(type));
    markStale('all');
  });
}
