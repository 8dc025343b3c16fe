import { setImmediate } from 'node:timers/promises';
import { errorAt } from '@porunai/domain/validation/content-errors';
import { invalidContent } from '@porunai/kit/http/errors';
import type { GroupKind } from '../../stored';
import type { CatalogueFile, Remark } from '../catalogue-file';
import { remarkAt } from '../import-sentences';
import { pictureFinder } from '../pictures/finding';
import type { SuppliedPicture } from '../pictures/picture';
import { chooseSlugs } from './addresses';
import { groupFinder, type GroupChoice } from './groups';
import { matchProducts } from './matching';
import type { Choices, Circumstances, ProductPlan } from './plan';
import { planProduct, refusedPlan } from './product';
import { readShop } from './shop-state';

const MAX_NEW_CATEGORIES = 200;
const PLANNED_AT_ONCE = 100;

export interface ImportPlan {
  circumstances: Circumstances;
  products: ProductPlan[];
  newGroups: Record<GroupKind, Set<GroupChoice>>;
  /** Those that are not about one product. */
  warnings: Remark[];
}

/** Takes note of the categories and districts that a product is the first to need. */
function withNewGroups(plan: ProductPlan, { newGroups, warnings }: ImportPlan): ProductPlan {
  const { said } = plan.target;
  for (const kind of ['category', 'district'] as const) {
    const group = plan.groups[kind];
    if (!group || group.id || newGroups[kind].has(group)) continue;
    if (kind === 'category' && newGroups.category.size >= MAX_NEW_CATEGORIES)
      return refusedPlan(plan.target, [
        remarkAt(said.category ?? said, 'tooManyCategories', { limit: MAX_NEW_CATEGORIES }),
      ]);
    newGroups[kind].add(group);
    warnings.push(
      remarkAt(said[kind] ?? said, kind === 'category' ? 'newCategory' : 'newDistrict', { name: group.name }),
    );
  }
  return plan;
}

/** Compares the file with the shop. It writes nothing, and lets other requests in as it goes. */
export async function planImport(
  file: CatalogueFile,
  choices: Choices,
  supplied: SuppliedPicture[],
): Promise<ImportPlan> {
  const shop = await readShop();
  const circumstances: Circumstances = {
    ...{ shop, choices, format: file.format, findGroup: groupFinder(shop.groups) },
    namesVariants:
      Boolean(file.mapping.variant) || file.format === 'shopify' || file.format === 'woocommerce',
    priceColumn: file.mapping.price ?? '',
  };
  if (choices.district && !circumstances.findGroup('district', choices.district))
    throw invalidContent([
      errorAt(['district'], 'group.unknown', { kind: 'district', name: choices.district }),
    ]);

  const targets = matchProducts(file.products, circumstances);
  await setImmediate();
  chooseSlugs(targets, circumstances);
  const findPictures = await pictureFinder(targets, {
    supplied,
    memory: shop.memory,
    mayFetch: Boolean(choices.fetchPictures),
  });
  const plan: ImportPlan = {
    circumstances,
    products: [],
    warnings: [],
    newGroups: { category: new Set(), district: new Set() },
  };
  for (const target of targets) {
    target.pictures = await findPictures(target);
    if (plan.products.push(withNewGroups(planProduct(target, circumstances), plan)) % PLANNED_AT_ONCE === 0)
      await setImmediate();
  }
  return plan;
}
