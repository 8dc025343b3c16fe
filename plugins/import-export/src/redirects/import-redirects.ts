import { saveRedirects } from '@porunai/catalogue/service';
import type { RedirectImport } from '@porunai/domain/api/catalogue/redirects';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';
import { parseRedirectsInWorker } from '../parse/parse-in-worker';

const PROBLEMS_SHOWN = 100;

/** Saves the rows that are in order, and names the others. */
export async function importRedirects(bytes: Buffer, dryRun?: boolean): Promise<RedirectImport> {
  const rows = await parseRedirectsInWorker(bytes);
  if (!rows.some(({ from, to }) => from && to))
    throw new ApiError(400, 'UNREADABLE_FILE', formatMessage('redirect.columns'));
  const { saved, faults } = await saveRedirects(rows, { dryRun });
  const problems = rows.flatMap(({ row }, at) => (faults[at] ? { row, message: faults[at] } : []));
  return { redirects: saved, problems: problems.slice(0, PROBLEMS_SHOWN), problemCount: problems.length };
}
