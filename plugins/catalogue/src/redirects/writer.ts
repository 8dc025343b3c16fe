import { setImmediate } from 'node:timers/promises';
import { chunksOf } from '@porunai/domain/chunks';
import {
  addressKey,
  redirectSet,
  targetOf,
  type Redirect,
  type RedirectSet,
} from '@porunai/domain/pages/redirects';
import { errorAt, type ContentError } from '@porunai/domain/validation/content-errors';
import { EVERYTHING, recordChange } from '@porunai/kit/changes/change-log';
import { now } from '@porunai/kit/clock';
import { environment } from '@porunai/kit/config/environment';
import { host } from '@porunai/kit/host';
import { assertValid } from '@porunai/kit/http/errors';
import { withCatalogueLock } from '../entries/lock';
import { findAll, uidOf } from '../entries/repository';
import type { Writer } from '../entries/write';

const ROWS_AT_ONCE = 100;

let isLivePage = async (_address: string): Promise<boolean> => false;

/** Only the storefront knows which pages there are. */
export function setLivePageCheck(check: typeof isLivePage): void {
  isLivePage = check;
}

function tidied({ from, to }: Redirect): Redirect {
  return { from: addressKey(from), to: targetOf(to, environment().publicUrl) };
}

/** The addresses among these at which the shop has a page. Asking takes a while, so other requests get their turn. */
async function livePagesAmong(redirects: Redirect[]): Promise<Set<string>> {
  const live = new Set<string>();
  for (const { from } of redirects) {
    if (await isLivePage(from)) live.add(from);
    await setImmediate();
  }
  return live;
}

function faultsOf(redirect: Redirect, others: RedirectSet, livePages: Set<string>): ContentError[] {
  const faults = others.faultsOf(redirect);
  return faults.length === 0 && livePages.has(redirect.from)
    ? [errorAt(['from'], 'redirect.isPage')]
    : faults;
}

export const writeRedirect: Writer<'redirect'> = async (write) => {
  if (write.action !== 'delete') {
    const typed = (field: keyof Redirect): string =>
      String((field in write.data ? write.data : write.source)?.[field] ?? '');
    const redirect = tidied({ from: typed('from'), to: typed('to') });
    const others = (await findAll('redirect')).filter(({ id }) => id !== write.before?.id);
    const isTwice = others.some(({ from }) => from === redirect.from);
    assertValid(
      isTwice
        ? [errorAt(['from'], 'redirect.twice')]
        : faultsOf(redirect, redirectSet(others), await livePagesAmong([redirect])),
    );
    Object.assign(write.data, redirect);
  }
  await write.run();
  await recordChange('redirects', [EVERYTHING]);
};

/** Adds or changes many, in one transaction and under the same rules. Gives the fault of each that is left out. */
export async function saveRedirects(
  typed: Redirect[],
  { dryRun }: { dryRun?: boolean },
): Promise<{ saved: number; faults: (string | undefined)[] }> {
  const redirects = typed.map(tidied);
  const livePages = await livePagesAmong(redirects);
  return withCatalogueLock(async () => {
    const stored = await findAll('redirect');
    const [all, byFrom] = [redirectSet(stored), new Map(stored.map((row) => [row.from, row]))];
    const accepted = new Map<string, Redirect>();
    const faults: (string | undefined)[] = [];
    for (const redirect of redirects) {
      const isTwice = (accepted.get(redirect.from) ?? redirect).to !== redirect.to;
      const [fault] = isTwice ? [errorAt(['from'], 'redirect.twice')] : faultsOf(redirect, all, livePages);
      faults.push(fault?.message);
      if (fault) continue;
      all.add(redirect);
      accepted.set(redirect.from, redirect);
    }
    const changed = [...accepted.values()].filter(({ from, to }) => byFrom.get(from)?.to !== to);
    if (dryRun || changed.length === 0) return { saved: changed.length, faults };

    const table = host().db.query(uidOf('redirect'));
    for (const { from, to } of changed) {
      const { id, revision } = byFrom.get(from) ?? {};
      if (!id) continue;
      await table.updateMany({ where: { id }, data: { to, revision: (revision ?? 0) + 1 } });
      await setImmediate();
    }
    const added = changed
      .filter(({ from }) => !byFrom.has(from))
      .map((one) => ({ ...one, revision: 1, publishedAt: now() }));
    for (const some of chunksOf(added, ROWS_AT_ONCE)) {
      await table.createMany({ data: some });
      await setImmediate();
    }
    await recordChange('redirects', [EVERYTHING]);
    return { saved: changed.length, faults };
  });
}

/** For a page whose address changes. Its old one leads to the new, and so does all that led to the old. */
export async function redirectMoved(
  from: string,
  to: string,
  { wasShown }: { wasShown: boolean },
): Promise<void> {
  const table = host().db.query(uidOf('redirect'));
  const starting = [from, to].flatMap((path) => [{ from: path }, { from: { $startsWith: `${path}?` } }]);
  // While a page is hidden, a redirect at its address is in use.
  if (!wasShown && (await table.count({ where: { $or: starting } })) > 0) return;
  await table.deleteMany({ where: { $or: starting } });
  await table.updateMany({ where: { to: from }, data: { to } });
  await table.createMany({ data: [{ from, to, revision: 1, publishedAt: now() }] });
  await recordChange('redirects', [EVERYTHING]);
}
