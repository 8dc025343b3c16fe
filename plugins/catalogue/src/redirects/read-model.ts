import { locationFor } from '@porunai/domain/pages/redirects';
import { markStale } from '@porunai/kit/changes/cache-invalidation';
import { follow } from '@porunai/kit/changes/change-log';
import { findAll } from '../entries/repository';

let targets = new Map<string, string>();

/** Where an editor has said that this address leads, if anywhere. */
export function redirectFor(url: string): string | undefined {
  return targets.size > 0 ? locationFor(url, targets) : undefined;
}

export function followRedirects(): Promise<void> {
  return follow('redirects', async () => {
    targets = new Map((await findAll('redirect')).map(({ from, to }) => [from, to]));
    markStale('all');
  });
}

/** One from a page to a page, or from a collection to a collection, may only be what a change of address left. */
export function hasOldSiteRedirects(): boolean {
  return [...targets].some(([from, to]) => !/^\/(pages|collections)\/\S* \/\1\//.test(`${from} ${to}`));
}
