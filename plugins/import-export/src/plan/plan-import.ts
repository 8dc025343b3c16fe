import type { GroupKind } from '@porunai/catalogue/service';
import { isWebShop } from '@porunai/domain/catalogue/import-fields';
import { errorAt } from '@porunai/domain/validation/content-errors';
import { invalidContent } from '@porunai/kit/http/errors';
import { giveWay } from '@porunai/kit/jobs/give-way';
import type { ParsedFile, Issue } from '../parse/parsed-file';
import { issueAt } from '../import/messages';
import { pictureResolver } from '../pictures/resolve';
import type { UploadedPicture } from '../pictures/picture';
import { conflictWarning } from '../merge/conflicts';
import { mergeExport, type MergedFile } from '../merge/merge-export';
import { dropTakenBarcodes } from './barcodes';
import { fitLengths } from './fit-lengths';
import { chooseSlugs } from './slugs';
import { groupFinder, type GroupChoice } from './groups';
import { matchProducts } from './product-matching';
import type { ImportOptions, PlanContext, ProductPlan } from './plan';
import { planProduct, refusedPlan } from './product';
import { readShop } from './shop-state';

const MAX_NEW_CATEGORIES = 200;
const PLANNED_AT_ONCE = 50;

export interface ImportPlan {
  context: PlanContext;
  products: ProductPlan[];
  newGroups: Record<GroupKind, Set<GroupChoice>>;
  /** Those that are not about one product. */
  warnings: Issue[];
  merged: Pick<MergedFile, 'conflicts' | 'keptNewer' | 'isOwnExport'>;
}

/** Takes note of the categories and districts that a product is the first to need. */
function withNewGroups(plan: ProductPlan, { newGroups, warnings }: ImportPlan): ProductPlan {
  const { parsed } = plan.target;
  for (const kind of ['category', 'district'] as const) {
    const group = plan.groups[kind];
    if (!group || group.id || newGroups[kind].has(group)) continue;
    if (kind === 'category' && newGroups.category.size >= MAX_NEW_CATEGORIES)
      return refusedPlan(plan.target, [
        issueAt(parsed.category ?? parsed, 'tooManyCategories', { limit: MAX_NEW_CATEGORIES }),
      ]);
    newGroups[kind].add(group);
    warnings.push(
      issueAt(parsed[kind] ?? parsed, kind === 'category' ? 'newCategory' : 'newDistrict', {
        name: group.name,
      }),
    );
  }
  return plan;
}

/** Compares the file with the shop. It writes nothing, and lets other requests in as it goes. */
export async function planImport(
  file: ParsedFile,
  choices: ImportOptions,
  uploads: UploadedPicture[],
): Promise<ImportPlan> {
  const shop = await readShop();
  const context: PlanContext = {
    ...{ shop, choices, format: file.format, findGroup: groupFinder(shop) },
    namesVariants: Boolean(file.mapping.variant) || isWebShop(file.format),
    priceColumn: file.mapping.price ?? '',
  };
  if (choices.district && !context.findGroup('district', choices.district))
    throw invalidContent([
      errorAt(['district'], 'group.unknown', { kind: 'district', name: choices.district }),
    ]);

  const merged = await mergeExport(file, context);
  const cuts = merged.products.flatMap((parsed) => fitLengths(parsed, file.format));
  await giveWay();
  const targets = matchProducts(merged.products, context);
  const barcodeWarnings = dropTakenBarcodes(targets, shop);
  await giveWay();
  chooseSlugs(targets, context);
  await giveWay();
  const findPictures = await pictureResolver(targets, {
    uploads,
    history: shop.history,
    mayFetch: Boolean(choices.fetchPictures),
  });
  const { conflicts, keptNewer, isOwnExport } = merged;
  const plan: ImportPlan = {
    context,
    products: [],
    merged: { conflicts, keptNewer, isOwnExport },
    warnings: [
      ...cuts,
      ...barcodeWarnings,
      ...conflicts.filter(({ answer }) => !answer).map(conflictWarning),
    ],
    newGroups: { category: new Set(), district: new Set() },
  };
  for (const target of targets) {
    target.pictures = await findPictures(target);
    const rows = [target.parsed, ...target.parsed.packs].flatMap(({ row }) => merged.imported.get(row) ?? []);
    target.importedRows = [...new Set(rows)];
    if (plan.products.push(withNewGroups(planProduct(target, context), plan)) % PLANNED_AT_ONCE === 0)
      await giveWay();
  }
  return plan;
}
