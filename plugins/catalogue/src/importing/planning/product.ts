import { isBlank, type ContentError } from '@porunai/domain/validation/content-errors';
import { validateProduct, type ProductDraft } from '@porunai/domain/catalogue/rules/product';
import { uidOf } from '../../stored';
import { BLANK_PRODUCT } from '../../writing/bulk';
import type { Place, ProductValues, Remark } from '../catalogue-file';
import { remarkAt } from '../import-sentences';
import { noteFieldChange, planFields, setField } from './fields';
import { limitOf } from './limits';
import { handleOf } from './matching';
import { allPacks, planPacks } from './packs';
import { planPictures } from './pictures';
import type { Circumstances, ProductPlan, Target } from './plan';
import { decideSale } from './sale';

const NEEDS: Record<string, string> = {
  subtitle: 'a subtitle',
  description: 'a description',
  category: 'a category',
  district: 'a district',
  images: 'a picture',
};
const MAX_HANDLE = 255;

function draftOf(plan: ProductPlan): ProductDraft {
  const { target, fields, groups, pictures } = plan;
  const packs = allPacks(plan).map(({ after }) => after);
  return {
    ...(target.before ?? BLANK_PRODUCT),
    onSale: false,
    ...fields,
    ...groups,
    ...(pictures && { images: pictures }),
    packs,
  };
}

/** What the rules would ask for if it were on sale. */
function needsOf(draft: ProductDraft): string[] {
  return validateProduct({ ...draft, onSale: true }, false).flatMap(
    ({ path }) => NEEDS[String(path[0])] ?? [],
  );
}

function planSale(plan: ProductPlan, { shop, format }: Circumstances): void {
  const { before, said } = plan.target;
  const known = shop.memory.products.get(before?.documentId ?? '');
  const needs = needsOf(draftOf(plan));
  const { onSale, isWanted, wish } = decideSale({
    format,
    said: said.onSale?.value,
    before: before && { onSale: Boolean(before.onSale), isComplete: needsOf(before).length === 0 },
    wish: known?.sale ?? null,
    isComplete: needs.length === 0,
  });
  setField(plan, 'onSale', onSale);
  plan.onSale = onSale;
  if (isWanted && !onSale) plan.needs = needs;
  if (said.onSale?.value && !isWanted)
    plan.warnings.push(remarkAt(said.onSale, 'keptOff', { name: plan.name }));

  const handle = (format === 'shopify' ? handleOf(said) : known?.handle) ?? null;
  if (wish !== (known?.sale ?? null) || handle !== (known?.handle ?? null))
    plan.memory = { handle, sale: wish };
}

function planAddress(plan: ProductPlan, { shop }: Circumstances): void {
  const { slug, said, before } = plan.target;
  if (slug) {
    plan.fields.slug = slug;
    noteFieldChange(plan, 'handle', before?.slug, slug);
  }
  const handle = handleOf(said);
  if (handle && handle !== slug && handle.length <= MAX_HANDLE && !shop.byAddress.has(handle))
    plan.otherAddress = handle;
}

function placeOf(
  { path: [field, index, part] }: ContentError,
  plan: ProductPlan,
): Partial<Place> & { row: number } {
  const { said } = plan.target;
  if (field !== 'packs') return said[field as keyof ProductValues] ?? said;
  const pack = allPacks(plan)[Number(index)]?.plan ?? plan.packs.find(({ changes }) => changes.length > 0);
  return pack?.said[part === 'price' ? 'price' : 'size'] ?? pack?.said ?? said;
}

/** The same rules as for a save in the CMS, on the product as it would be. */
function ruleProblems(plan: ProductPlan): Remark[] {
  const draft = { ...draftOf(plan), onSale: plan.onSale };
  return validateProduct(draft, false).map((fault) => {
    const { row, column = '' } = placeOf(fault, plan);
    return { row, column, message: fault.message };
  });
}

/** What can be said before its fields and packs are looked at. */
function firstProblems(
  { target: { before, said, problems }, name }: ProductPlan,
  { priceColumn }: Circumstances,
): Remark[] {
  const limit = limitOf(uidOf('product'), 'packs');
  const [pack] = said.packs;
  if (problems.length > 0) return problems;
  if (said.packs.length > limit)
    return [remarkAt(said, 'tooManyPacks', { name, count: said.packs.length, limit })];
  if (before) return [];
  if (isBlank(name))
    return [
      pack?.sku && !said.handle
        ? remarkAt(pack.sku, 'unknownSku', { sku: pack.sku.value })
        : remarkAt(said, 'noName'),
    ];
  return pack ? [] : [remarkAt({ row: said.row, column: priceColumn }, 'noPack', { name })];
}

function emptyPlan(target: Target): ProductPlan {
  const { before, said } = target;
  return {
    ...{
      target,
      fate: 'refused',
      documentId: before?.documentId,
      name: before?.name ?? said.name?.value ?? '',
    },
    ...{
      fields: {},
      groups: {},
      packs: [],
      refusedPacks: [],
      changes: [],
      onSale: Boolean(before?.onSale),
      needs: [],
    },
    ...{ problems: [], warnings: [], repeated: [] },
  };
}

export function refusedPlan(target: Target, problems: Remark[]): ProductPlan {
  return { ...emptyPlan(target), problems, refusedPacks: target.said.packs };
}

/** All that the import would do to one product. It changes nothing, so it can be asked again once pictures are stored. */
export function planProduct(target: Target, circumstances: Circumstances): ProductPlan {
  const { before, said } = target;
  const plan = emptyPlan(target);
  if (said.packs.length > 0 && said.packs.every(({ isRefused }) => isRefused)) return refusedPlan(target, []);
  const problems = firstProblems(plan, circumstances);
  if (problems.length > 0) return refusedPlan(target, problems);

  planFields(plan, circumstances);
  const hasBadField = plan.problems.length > 0;
  planPacks(plan, circumstances);
  if (hasBadField || (said.packs.length > 0 && plan.packs.length === 0))
    return refusedPlan(target, plan.problems);
  planPictures(plan, circumstances);
  planAddress(plan, circumstances);
  planSale(plan, circumstances);

  plan.changes.push(...plan.packs.flatMap(({ changes }) => changes));
  plan.fate = !before ? 'added' : plan.changes.length > 0 ? 'changed' : 'unchanged';
  if (!savesProduct(plan)) return plan;
  const [count, limit] = [allPacks(plan).length, limitOf(uidOf('product'), 'packs')];
  const broken =
    count > limit ? [remarkAt(said, 'tooManyPacks', { name: plan.name, count, limit })] : ruleProblems(plan);
  return broken.length > 0 ? refusedPlan(target, [...plan.problems, ...broken]) : plan;
}

/** False where at most stock changes, which is no part of the product. */
export function savesProduct({ fields, groups, pictures, packs }: ProductPlan): boolean {
  const isEdited = packs.some(({ before, changes, stock }) => !before || changes.length > (stock ? 1 : 0));
  return isEdited || Boolean(pictures) || Object.keys({ ...fields, ...groups }).length > 0;
}
