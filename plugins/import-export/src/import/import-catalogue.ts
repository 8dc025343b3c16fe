import type { ImportReport } from '@porunai/domain/api/catalogue/import';
import { line } from '@porunai/domain/validation/fields';
import type { Actor } from '@porunai/inventory/service';
import { applyPlan } from '../apply/apply-plan';
import { withImportLock } from './lock';
import type { UploadedPicture } from '../pictures/picture';
import type { ImportOptions } from '../plan/plan';
import { planImport } from '../plan/plan-import';
import { parseInWorker } from '../parse/parse-in-worker';
import { problemsOf, reportOf } from './report';

const NAME_LENGTH = 120;

export interface ImportRequest {
  name: string;
  bytes: Buffer;
  pictures: UploadedPicture[];
  choices: ImportOptions;
  actor: Actor;
  /** It runs in a command, not in the process that serves shoppers. */
  isBesideShop?: boolean;
  onProgress?(done: number, total: number): void;
}

/** Reads a file, checks all of it against the shop, and only then writes. It answers when the work is done. */
export async function importCatalogue(request: ImportRequest): Promise<ImportReport> {
  const { bytes, pictures, choices, actor, isBesideShop = false, onProgress } = request;
  const mapping = choices.pricesInPaise ? { ...choices.mapping, pricesInPaise: true } : choices.mapping;
  const file = await parseInWorker(bytes, {
    mapping,
    sheet: choices.sheet,
    pricesBeforeGst: choices.pricesBeforeGst,
  });
  if (choices.dryRun) return reportOf(file, await planImport(file, choices, pictures), 'previewed');

  const name = line(NAME_LENGTH * 3).parse(request.name.slice(0, NAME_LENGTH)) || 'a file';
  return withImportLock(name, async (lock) => {
    const plan = await planImport(file, choices, pictures);
    if (!choices.skipProblems && problemsOf(file, plan).length > 0) return reportOf(file, plan, 'refused');
    // The plan has them, and lets each go once it is written.
    file.products = [];
    const cause = { actor, reason: `Imported from ${name}` };
    const isDone = await applyPlan(plan, { lock, cause, isBesideShop, onProgress });
    return reportOf(file, plan, isDone ? 'written' : 'stopped');
  });
}
