import { dealPrice } from '@porunai/domain/catalogue/deal';
import { isResized, kindOf, packLabel, type PackDraft } from '@porunai/domain/catalogue/pack';
import { isPackPriceJump, isPriceJump } from '@porunai/domain/catalogue/price-jumps';
import type { DealDraft } from '@porunai/domain/catalogue/rules/deal';
import { formatRupees, toPaise, toRupees } from '@porunai/domain/money/paise';
import type { ContentError, Path } from '@porunai/domain/validation/content-errors';
import type { ShopReader } from '../api/use-shop-api';
import { confirm } from '../confirm';
import type { Entry } from '../entry';
import { NUMBER_TYPES } from '../fields/number-input';
import { notANumber } from '../fields/typed-number';

export interface Schema {
  attributes: Record<string, { type: string; component?: string; target?: string; relation?: string }>;
}

/** The number fields of an entry, and of its components, that hold something else. */
export function numberFaults(
  values: Entry,
  schema: Schema | undefined,
  components: Record<string, Schema>,
  under: Path = [],
): ContentError[] {
  return Object.entries(schema?.attributes ?? {}).flatMap(([field, { type, component }]) => {
    const [value, path] = [values[field], [...under, field]];
    if (component && value) {
      const faultsOf = (part: Entry, at: Path): ContentError[] =>
        numberFaults(part, components[component], components, at);
      return Array.isArray(value)
        ? value.flatMap((row, index) => faultsOf(row, [...path, index]))
        : faultsOf(value as Entry, path);
    }
    if (!NUMBER_TYPES.includes(type)) return [];
    if (typeof value === 'string') return [{ path, message: notANumber(field, value) }];
    const isFraction = type === 'integer' && !Number.isInteger(value ?? 0);
    return isFraction ? [{ path, message: 'Type a whole number.' }] : [];
  });
}

function change(name: string, before: number, after: number): string {
  return `${name}: from ${formatRupees(before)} to ${formatRupees(after)}`;
}

/** Each pack of a product's form, with what it was. */
function editedPacks(before: Entry, after: Entry): { label: string; pack: PackDraft; old: PackDraft }[] {
  const packsOf = (product: Entry): (PackDraft & { id?: number })[] => (product.packs ?? []) as PackDraft[];
  return packsOf(after).flatMap((pack) => {
    const [old = {}, kind] = [packsOf(before).find(({ id }) => id && id === pack.id), kindOf(pack)];
    return kind ? { label: packLabel(kind), pack, old } : [];
  });
}

function packJumps(before: Entry, after: Entry): string[] {
  return editedPacks(before, after).flatMap(({ label, pack, old }) => {
    const [price, mrp] = [pack.price ?? 0, pack.mrp ?? 0];
    if (isPackPriceJump(old, pack)) return change(label, old.price ?? 0, price);
    const isMrpOdd = mrp !== old.mrp && mrp > price && isPriceJump(price, mrp);
    return isMrpOdd ? `${label}: an MRP of ${formatRupees(mrp)} for a price of ${formatRupees(price)}` : [];
  });
}

/** Asks about an MRP or a barcode that stays while its pack gets another size. */
export async function confirmResizing(before: Entry, after: Entry): Promise<boolean> {
  const lines = editedPacks(before, after).flatMap(({ label, pack, old }) => {
    const kept = [
      pack.mrp && pack.mrp === old.mrp && `the MRP of ${formatRupees(pack.mrp)}`,
      pack.barcode && pack.barcode === old.barcode && `the barcode ${pack.barcode}`,
    ].filter(Boolean);
    return isResized(old, pack) && kept.length > 0 ? `${label} still has ${kept.join(' and ')}.` : [];
  });
  if (lines.length === 0) return true;
  return confirm({ title: 'Is this right for the new size?', lines, yes: 'Yes, save', no: 'No, go back' });
}

/** In rupees. Nothing if the shop will refuse the deal's price anyway. */
function priceIn(deal: Partial<DealDraft>, sku: string, listPrice: number): number {
  const item = deal.items?.find((each) => each.sku === sku);
  if (!item) return listPrice;
  const [typed, percent] = [item.discountedPrice ?? null, deal.discountPercentage ?? 0];
  if (typed === null && percent > 99) return 0;
  return toRupees(dealPrice(toPaise(listPrice), percent, typed === null ? null : toPaise(typed)));
}

async function dealJumps(
  before: Partial<DealDraft>,
  after: Partial<DealDraft>,
  read: ShopReader,
): Promise<string[]> {
  const skus = new Set((after.items ?? []).flatMap(({ sku }) => sku || []));
  const packs = await Promise.all([...skus].map((sku) => read('GET /api/packs', { sku })));
  return packs.flat().flatMap(({ sku, name, listPrice }) => {
    const [old, price] = [priceIn(before, sku, listPrice), priceIn(after, sku, listPrice)];
    return isPriceJump(old, price) ? [change(name, old, price)] : [];
  });
}

/** Asks about each price, of a pack or in a deal, that becomes many times larger or smaller. */
export async function confirmPrices(before: Entry, after: Entry, read: ShopReader): Promise<boolean> {
  const lines = [...packJumps(before, after), ...(await dealJumps(before, after, read))];
  if (lines.length === 0) return true;
  return confirm({
    title: lines.length === 1 ? 'Is this price right?' : 'Are these prices right?',
    lines: ['This is a very large change.', ...lines],
    yes: 'Yes, save',
    no: 'No, go back',
  });
}
