import type { ImportReport } from '@porunai/domain/api/catalogue/import';
import { line } from '@porunai/domain/validation/fields';
import type { Actor } from '@porunai/inventory/service';
import { applyPlan } from './applying/apply-plan';
import { inImportTurn } from './applying/turn';
import type { SuppliedPicture } from './pictures/picture';
import type { Choices } from './planning/plan';
import { planImport } from './planning/plan-import';
import { readCatalogueFile } from './read-file';
import { problemsOf, reportOf } from './report';

const NAME_LENGTH = 120;

export interface ImportRequest {
  name: string;
  bytes: Buffer;
  pictures: SuppliedPicture[];
  choices: Choices;
  actor: Actor;
  /** It runs in a command, not in the process that serves shoppers. */
  isBesideShop?: boolean;
  onProgress?(done: number, total: number): void;
}

/** Reads a file, checks all of it against the shop, and only then writes. It answers when the work is done. */
export async function importCatalogue(request: ImportRequest): Promise<ImportReport> {
  const { bytes, pictures, choices, actor, isBesideShop = false, onProgress } = request;
  const mapping = choices.pricesInPaise ? { ...choices.mapping, pricesInPaise: true } : choices.mapping;
  const file = await readCatalogueFile(bytes, { mapping, sheet: choices.sheet });
  if (choices.dryRun) return reportOf(file, await planImport(file, choices, pictures), 'previewed');

  const name = line(NAME_LENGTH * 3).parse(request.name.slice(0, NAME_LENGTH)) || 'a file';
  return inImportTurn(name, async (turn) => {
    const plan = await planImport(file, choices, pictures);
    if (!choices.skipProblems && problemsOf(file, plan).length > 0) return reportOf(file, plan, 'refused');
    const cause = { actor, reason: `Imported from ${name}` };
    const isDone = await applyPlan(plan, { turn, cause, isBesideShop, onProgress });
    return reportOf(file, plan, isDone ? 'written' : 'stopped');
  });
}
