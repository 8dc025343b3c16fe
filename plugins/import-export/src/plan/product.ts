import { BLANK_PRODUCT, uidOf } from '@porunai/catalogue/service';
import { isBlank, type ContentError } from '@porunai/domain/validation/content-errors';
import { settings } from '@porunai/kit/config/settings';
import { validateProduct, type ProductDraft } from '@porunai/domain/catalogue/rules/product';
import type { CellLocation, ProductValues, Issue } from '../parse/parsed-file';
import { issueAt } from '../import/messages';
import { recordFieldChange, planFields, setField } from './fields';
import { limitOf } from './limits';
import { handleOf } from './product-matching';
import { allPacks, planPacks } from './packs';
import { planPictures } from './pictures';
import type { PlanContext, ProductPlan, Target } from './plan';
import { decideSale } from './on-sale';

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
  return validateProduct({ ...draft, onSale: true }, settings()).flatMap(
    ({ path }) => NEEDS[String(path[0])] ?? [],
  );
}

function planSale(plan: ProductPlan, { shop, format }: PlanContext): void {
  const { before, parsed } = plan.target;
  const known = shop.history.products.get(before?.documentId ?? '');
  const needs = needsOf(draftOf(plan));
  const { onSale, isWanted, intent } = decideSale({
    format,
    parsed: parsed.onSale?.value,
    before: before && { onSale: Boolean(before.onSale), isComplete: needsOf(before).length === 0 },
    intent: known?.sale ?? null,
    isComplete: needs.length === 0,
  });
  setField(plan, 'onSale', onSale);
  plan.onSale = onSale;
  if (isWanted && !onSale) plan.needs = needs;
  if (parsed.onSale?.value && !isWanted)
    plan.warnings.push(issueAt(parsed.onSale, 'keptOff', { name: plan.name }));

  const handle = (format === 'shopify' ? handleOf(parsed) : known?.handle) ?? null;
  if (intent !== (known?.sale ?? null) || handle !== (known?.handle ?? null))
    plan.history = { handle, sale: intent };
}

function planSlug(plan: ProductPlan, { shop }: PlanContext): void {
  const { slug, parsed, before } = plan.target;
  if (slug) {
    plan.fields.slug = slug;
    recordFieldChange(plan, 'handle', before?.slug, slug);
  }
  const handle = handleOf(parsed);
  if (handle && handle !== slug && handle.length <= MAX_HANDLE && !shop.bySlug.has(handle))
    plan.aliasSlug = handle;
}

function placeOf(
  { path: [field, index, part] }: ContentError,
  plan: ProductPlan,
): Partial<CellLocation> & { row: number } {
  const { parsed } = plan.target;
  if (field !== 'packs') return parsed[field as keyof ProductValues] ?? parsed;
  const pack = allPacks(plan)[Number(index)]?.plan ?? plan.packs.find(({ changes }) => changes.length > 0);
  return (
    pack?.parsed[part === 'price' || part === 'mrp' || part === 'barcode' ? part : 'size'] ??
    pack?.parsed ??
    parsed
  );
}

/** The same rules as for a save in the CMS, on the product as it would be. */
function ruleProblems(plan: ProductPlan): Issue[] {
  const draft = { ...draftOf(plan), onSale: plan.onSale };
  return validateProduct(draft, settings(), { gstPercent: plan.target.before?.gstPercent }).map((error) => {
    const { row, column = '' } = placeOf(error, plan);
    return { row, column, message: error.message };
  });
}

/** What can be said before its fields and packs are looked at. */
function firstProblems(
  { target: { before, parsed, problems }, name }: ProductPlan,
  { priceColumn }: PlanContext,
): Issue[] {
  const limit = limitOf(uidOf('product'), 'packs');
  const [pack] = parsed.packs;
  if (problems.length > 0) return problems;
  if (parsed.packs.length > limit)
    return [issueAt(parsed, 'tooManyPacks', { name, count: parsed.packs.length, limit })];
  if (before) return [];
  if (isBlank(name))
    return [
      pack?.sku && !parsed.handle
        ? issueAt(pack.sku, 'unknownSku', { sku: pack.sku.value })
        : issueAt(parsed, 'noName'),
    ];
  return pack ? [] : [issueAt({ row: parsed.row, column: priceColumn }, 'noPack', { name })];
}

function emptyPlan(target: Target): ProductPlan {
  const { before, parsed } = target;
  return {
    target,
    outcome: 'refused',
    documentId: before?.documentId,
    name: before?.name ?? parsed.name?.value ?? '',
    fields: {},
    groups: {},
    packs: [],
    refusedPacks: [],
    changes: [],
    onSale: Boolean(before?.onSale),
    needs: [],
    problems: [],
    warnings: [],
    repeated: [],
  };
}

export function refusedPlan(target: Target, problems: Issue[]): ProductPlan {
  return { ...emptyPlan(target), problems, refusedPacks: target.parsed.packs };
}

/** All that the import would do to one product. It changes nothing, so it can be asked again once pictures are stored. */
export function planProduct(target: Target, context: PlanContext): ProductPlan {
  const { before, parsed } = target;
  const plan = emptyPlan(target);
  if (parsed.packs.length > 0 && parsed.packs.every(({ isRefused }) => isRefused))
    return refusedPlan(target, []);
  const problems = firstProblems(plan, context);
  if (problems.length > 0) return refusedPlan(target, problems);

  planFields(plan, context);
  const hasBadField = plan.problems.length > 0;
  planPacks(plan, context);
  if (hasBadField || (parsed.packs.length > 0 && plan.packs.length === 0))
    return refusedPlan(target, plan.problems);
  planPictures(plan, context);
  planSlug(plan, context);
  planSale(plan, context);

  plan.changes.push(...plan.packs.flatMap(({ changes }) => changes));
  plan.outcome = !before ? 'added' : plan.changes.length > 0 ? 'changed' : 'unchanged';
  if (!savesProduct(plan)) return plan;
  const [count, limit] = [allPacks(plan).length, limitOf(uidOf('product'), 'packs')];
  const broken =
    count > limit ? [issueAt(parsed, 'tooManyPacks', { name: plan.name, count, limit })] : ruleProblems(plan);
  return broken.length > 0 ? refusedPlan(target, [...plan.problems, ...broken]) : plan;
}

/** False where at most stock changes, which is no part of the product. */
export function savesProduct({ fields, groups, pictures, packs }: ProductPlan): boolean {
  const isEdited = packs.some(({ before, changes, stock }) => !before || changes.length > (stock ? 1 : 0));
  return isEdited || Boolean(pictures) || Object.keys({ ...fields, ...groups }).length > 0;
}
