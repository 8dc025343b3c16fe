import { dealsLeftBy } from '@porunai/catalogue/service';
import type { ImportChange } from '@porunai/domain/api/catalogue/import';
import { IMPORT_HEADINGS, isWebShop } from '@porunai/domain/catalogue/import-fields';
import { formatRupees, toPaise, toRupees } from '@porunai/domain/money/paise';
import {
  kindOf,
  PACK_TERMS,
  packName,
  PRINTED_FIELDS,
  termsOf,
  type PackDraft,
} from '@porunai/domain/catalogue/pack';
import { isSku } from '@porunai/domain/catalogue/rules/product';
import type { ParsedPack } from '../parse/parsed-file';
import { boxCell } from '../cell-formats/box';
import { issueAt } from '../import/messages';
import { withGst } from '../gst-prices';
import { hasSize, hasVariant, labelOf, matchPacks, ONE_PIECE, type PackMatch } from './pack-matching';
import type { PlanContext, PackPlan, ProductPlan } from './plan';
import { planPrinted, printedInWords } from './printed';
import { planStock } from './stock';

/** A price that moves by this factor is more likely paise, or a typo, than a price. */
const SUSPICIOUS_PRICE_FACTOR = 10;

function packAfter({ parsed, before }: PackMatch, gstPercent: number | undefined): PackPlan['after'] {
  const { size, variant } = parsed;
  const price = parsed.price && withGst(parsed.price.value, (parsed.isBeforeGst && gstPercent) || 0);
  const after: PackPlan['after'] = before
    ? {
        value: before.value,
        unit: before.unit,
        variant: before.variant,
        price: before.price,
        sku: before.sku,
        ...termsOf(before),
      }
    : { ...ONE_PIECE, variant: null };
  if (size && !(before && hasSize(before, size.value))) Object.assign(after, size.value);
  if (variant && !hasVariant(after, variant.value)) after.variant = variant.value || null;
  if (price && price !== toPaise(after.price ?? 0)) after.price = toRupees(price);
  // A pack that the shop already counts was last decided on here.
  if (parsed.isUntracked && !before) after.madeToOrder = true;
  for (const term of PACK_TERMS) if (parsed[term]) Object.assign(after, { [term]: parsed[term].value });
  return after;
}

function inWords(pack: PackDraft): Record<(typeof PACK_TERMS | typeof PRINTED_FIELDS)[number], string> {
  const { madeToOrder, shippingGrams, maxQuantity } = termsOf(pack);
  return {
    ...printedInWords(pack),
    madeToOrder: madeToOrder ? 'yes' : 'no',
    shippingGrams: shippingGrams === undefined ? 'Default' : `${shippingGrams} g`,
    box: boxCell(pack.box) ?? 'None',
    maxQuantity: String(maxQuantity ?? 'Default'),
  };
}

function changesOf({ before, after, stock }: PackPlan): ImportChange[] {
  const [pack, price] = [labelOf(after), formatRupees(after.price ?? 0)];
  if (!before) return [{ pack, field: 'New pack', from: '', to: price }];
  const [had, has] = [inWords(before), inWords(after)];
  return [
    { pack, field: 'Pack', from: labelOf(before), to: pack },
    { pack, field: IMPORT_HEADINGS.price, from: formatRupees(before.price ?? 0), to: price },
    { pack, field: IMPORT_HEADINGS.stock, from: String(stock?.seen), to: String(stock?.figure) },
    ...[...PRINTED_FIELDS, ...PACK_TERMS].map((term) => ({
      pack,
      field: IMPORT_HEADINGS[term],
      from: had[term],
      to: has[term],
    })),
  ].filter(({ from, to }) => from !== to);
}

/** A SKU is permanent and never given twice. Where the file's code can't be the pack's, it is kept as another name for it. */
function adoptSku(pack: PackPlan, name: string, plan: ProductPlan, { shop }: PlanContext): void {
  const { sku } = pack.parsed;
  if (!sku || shop.packByCode(sku.value)) return;
  const owner = shop.skuOwners.get(sku.value);
  if (!pack.before && isSku(sku.value) && (!owner || owner === plan.documentId)) {
    pack.after.sku = sku.value;
    return;
  }
  const why = pack.before ? 'keptSku' : owner ? 'usedSku' : 'badSku';
  pack.alias = sku.value.toLowerCase();
  plan.warnings.push(issueAt(sku, why, { name, sku: pack.before?.sku ?? '', alias: sku.value }));
}

function warnOfGuesses(
  { parsed, before, after }: PackPlan,
  name: string,
  plan: ProductPlan,
  { format }: PlanContext,
): void {
  if (!before && !parsed.size && !parsed.variant && !isWebShop(format))
    plan.repeated.push(issueAt(parsed, 'noSize'));
  const [from, to] = [before?.price, after.price];
  if (parsed.price && from && to && Math.max(from / to, to / from) >= SUSPICIOUS_PRICE_FACTOR)
    plan.warnings.push(
      issueAt(parsed.price, 'priceLeap', { name, from: formatRupees(from), to: formatRupees(to) }),
    );
}

function warnOfDeals({ parsed, before, after }: PackPlan, name: string, plan: ProductPlan): void {
  const [had, has] = [before && kindOf(before), kindOf(after)];
  if (!before?.sku || !had || !has || labelOf(before) === labelOf(after)) return;
  for (const deal of dealsLeftBy(before.sku, had, has))
    plan.warnings.push(issueAt(parsed.size ?? parsed, 'leavesDeal', { name, deal }));
}

/** Fills in what becomes of each of a product's rows. One with a problem is left out, and the others stand. */
export function planPacks(plan: ProductPlan, context: PlanContext): void {
  const refuse = (parsed: ParsedPack): number => plan.refusedPacks.push(parsed);
  plan.target.parsed.packs.filter(({ isRefused }) => isRefused).forEach(refuse);
  const gstPercent =
    (plan.fields.gstPercent as number | undefined) ?? plan.target.before?.gstPercent ?? undefined;

  for (const match of matchPacks(plan.target, plan.name, context)) {
    const { parsed, before } = match;
    const after = packAfter(match, gstPercent);
    const name = packName(plan.name, labelOf(after));
    const printed = planPrinted({ parsed, before, after }, name, gstPercent);
    const problems = match.problem ? [match.problem] : printed.problems;
    if (parsed.isBeforeGst && gstPercent === undefined)
      problems.push(issueAt(parsed.isBeforeGst, 'noGstRate', { name }));
    else if (parsed.isBeforeGst && gstPercent) plan.repeated.push(issueAt(parsed.isBeforeGst, 'gstAdded'));
    if (!match.problem && !after.price)
      problems.push(issueAt({ row: parsed.row, column: context.priceColumn }, 'noPrice', { name }));
    if (problems.length > 0) {
      plan.problems.push(...problems);
      refuse(parsed);
      continue;
    }
    const pack: PackPlan = { parsed, before, after, changes: [] };
    adoptSku(pack, name, plan, context);
    // A pack that was removed and comes back under its SKU still has its stock.
    const sku = after.sku && context.shop.levels.has(after.sku) ? after.sku : undefined;
    Object.assign(
      pack,
      planStock(
        parsed,
        { sku, name, isMadeToOrder: Boolean(after.madeToOrder), isBox: Boolean(after.box), isNew: !before },
        context,
        plan,
      ),
    );
    pack.changes = changesOf(pack);
    plan.warnings.push(...printed.warnings);
    warnOfGuesses(pack, name, plan, context);
    warnOfDeals(pack, name, plan);
    plan.packs.push(pack);
  }
}

/** The product's packs after the import: those it had, in their order, and then the new. */
export function allPacks({
  target,
  packs,
}: ProductPlan): { id?: number; after: PackPlan['after']; plan?: PackPlan }[] {
  const kept = (target.before?.packs ?? []).map(({ id, value, unit, variant, price, sku, barcode }) => {
    const plan = packs.find(({ before }) => before?.id === id);
    return { id, plan, after: plan?.after ?? { value, unit, variant, price, sku, barcode } };
  });
  return [...kept, ...packs.filter(({ before }) => !before).map((plan) => ({ plan, after: plan.after }))];
}
