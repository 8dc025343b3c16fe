import type { Settings } from '../../settings/settings';
import { ZONES } from '../../delivery/zones';
import { isGstRate } from '../../money/gst-rates';
import { formatRupees, isWholePaise, MAX_PRICE, toPaise } from '../../money/paise';
import { barcodeFault, barcodeKey } from '../barcode';
import { kindOf, MAX_LIMIT, MAX_STOCK, packKey, packLabel, withIndexes, type PackDraft } from '../pack';
import { requireFields, errorAt, type ContentError } from '../../validation/content-errors';
import { boxFault } from './box';

/** Words that follow /api/products/ and so can't be a product's slug. */
export const RESERVED_SLUGS = ['trending', 'import', 'export'];
export const DIETS = ['Vegetarian', 'Non-vegetarian', 'Not food'] as const;
export type Diet = (typeof DIETS)[number];

const MAX_PACK_VALUE = 1_00_000;
const MAX_SHIPPING_GRAMS = 1_00_000;

export interface QuestionDraft {
  question: string | null;
  answer: string | null;
}

export interface ProductDraft {
  name: string | null;
  subtitle: string | null;
  description: string | null;
  category: object | null;
  district: object | null;
  images: object[] | null;
  ratingValue: number | null;
  hsn: string | null;
  gstPercent: number | null;
  shelfLifeDays: number | null;
  dailyKilos?: number | null;
  /** Where it is delivered. Without any, that is everywhere. */
  zones?: string[] | null;
  onSale: boolean | null;
  packs: PackDraft[];
  faqs: QuestionDraft[];
}

/** A wish to set a pack's stock, sent with a save and never stored. */
export interface StockEdit {
  /** Left out, an existing pack keeps its stock. */
  quantity?: unknown;
  /** The level that the sender saw. */
  expectedQuantity?: unknown;
  reason?: unknown;
  /** What it takes out was thrown away. */
  isWaste?: unknown;
}

/** Whether a seller's own code can serve as a SKU, which stands in addresses. */
export function isSku(code: string): boolean {
  return /^[\w.-]{1,64}$/.test(code) && /\w/.test(code);
}

export function isStockLevel(value: unknown): value is number {
  return Number.isInteger(value) && Number(value) >= 0 && Number(value) <= MAX_STOCK;
}

export function isShippingWeight(grams: number): boolean {
  return grams >= 0 && grams <= MAX_SHIPPING_GRAMS;
}

export function isPackLimit(most: number): boolean {
  return Number.isInteger(most) && most >= 1 && most <= MAX_LIMIT;
}

/** The CMS stores any JSON that it is sent. */
function zoneFaults(zones: unknown): ContentError[] {
  if (zones === null || zones === undefined) return [];
  if (!Array.isArray(zones) || !zones.every((zone) => ZONES.includes(zone)))
    return [errorAt(['zones'], 'product.zone')];
  return zones.length > 0 ? [] : [errorAt(['zones'], 'product.zones')];
}

function unfilled(packs: PackDraft[], index: number, field: string): ContentError {
  const { variantIndex = 0, weightIndex = 0 } = withIndexes(packs)[index] ?? {};
  const place = { variant: variantIndex + 1, option: weightIndex + 1 };
  return errorAt(['packs', index, field], 'product.packFields', place);
}

function isPrice(rupees: number): boolean {
  return toPaise(rupees) > 0 && toPaise(rupees) <= MAX_PRICE && isWholePaise(rupees);
}

function* printedFaults(packs: PackDraft[]): Generator<ContentError> {
  for (const [index, { price, mrp = null, barcode }] of packs.entries()) {
    if (mrp !== null && !isPrice(mrp)) yield errorAt(['packs', index, 'mrp'], 'mrp.invalid');
    else if (mrp && price && toPaise(price) > toPaise(mrp))
      yield errorAt(['packs', index, 'price'], 'mrp.exceeded', {
        price: formatRupees(price),
        mrp: formatRupees(mrp),
      });
    if (!barcode) continue;
    const first = packs.findIndex((pack) => pack.barcode && barcodeKey(pack.barcode) === barcodeKey(barcode));
    const fault = barcodeFault(barcode) ?? (first < index && 'barcode.twice');
    if (fault) yield errorAt(['packs', index, 'barcode'], fault, { barcode });
  }
}

function* packFaults(packs: PackDraft[]): Generator<ContentError> {
  if (packs.length === 0) yield errorAt(['packs'], 'product.noPack');
  const keys = new Set<string>();
  for (const [index, pack] of packs.entries()) {
    const { value = null, unit, price = null } = pack;
    for (const field of ['value', 'unit', 'price'] as const) {
      if ((pack[field] ?? null) === null) yield unfilled(packs, index, field);
    }
    if (value !== null && (value <= 0 || value > MAX_PACK_VALUE))
      yield errorAt(['packs', index, 'value'], 'product.packValue');
    else if (unit === 'pcs' && !Number.isInteger(value ?? 0))
      yield errorAt(['packs', index, 'value'], 'product.packPieces');
    if (price !== null && !isPrice(price)) yield errorAt(['packs', index, 'price'], 'product.packPrice');
    if (!isShippingWeight(pack.shippingGrams ?? 0))
      yield errorAt(['packs', index, 'shippingGrams'], 'product.packGrams');
    if (!isPackLimit(pack.maxQuantity ?? 1))
      yield errorAt(['packs', index, 'maxQuantity'], 'product.packLimit');
    const inBox = pack.box && boxFault(pack.box);
    if (inBox) yield errorAt(['packs', index, 'box'], inBox);

    const kind = kindOf(pack);
    if (!kind) continue;
    if (keys.has(packKey(kind)))
      yield errorAt(['packs', index, 'value'], 'product.packTwice', { pack: packLabel(kind) });
    keys.add(packKey(kind));
  }
}

/** `edits` and `isNew` follow the order of the packs. */
export function validateStock(
  packs: PackDraft[],
  edits: (StockEdit | undefined)[],
  isNew: boolean[],
): ContentError[] {
  return edits.flatMap((edit, index) => {
    if (!edit) return [];
    if (edit.quantity === undefined) return isNew[index] ? [unfilled(packs, index, 'stock')] : [];
    if (edit.quantity === '') return [unfilled(packs, index, 'stock')];
    return isStockLevel(edit.quantity) ? [] : [errorAt(['packs', index, 'stock'], 'product.packQuantity')];
  });
}

export function isDailyKilos(kilos: number): boolean {
  return kilos >= 0.1 && kilos <= 100_000;
}

export function isHsn(code: string): boolean {
  return /^(\d{2}){2,4}$/.test(code.replace(/[ .]/g, ''));
}

/** What keeps a product from being saved. It has to be complete only while it is on sale. */
export function validateProduct(
  product: ProductDraft,
  { showDistricts }: Pick<Settings, 'showDistricts'>,
  before?: Partial<Pick<ProductDraft, 'images' | 'gstPercent'>> | null,
): ContentError[] {
  const { onSale, images, ratingValue, hsn, gstPercent, shelfLifeDays, dailyKilos } = product;
  const required = showDistricts ? 'product.required' : 'product.requiredWithoutDistrict';
  const errors = [
    ...requireFields(product, ['name'], required),
    ...requireFields(product, onSale ? ['subtitle', 'description', 'category'] : [], required),
    ...requireFields(product, onSale && showDistricts ? ['district'] : [], required),
    ...packFaults(product.packs),
    ...printedFaults(product.packs),
    ...zoneFaults(product.zones),
    ...product.faqs.flatMap((faq, index) =>
      requireFields(faq, ['question', 'answer'], 'faq.required', ['faqs', index]),
    ),
  ];
  if (onSale && !images?.length)
    errors.push(errorAt(['images'], before?.images?.length ? 'product.lastImage' : 'product.image'));
  if (ratingValue !== null && (ratingValue < 0 || ratingValue > 5))
    errors.push(errorAt(['ratingValue'], 'product.rating'));
  if (hsn && !isHsn(hsn)) errors.push(errorAt(['hsn'], 'product.hsn'));
  if (gstPercent !== null && !isGstRate(gstPercent, before?.gstPercent))
    errors.push(errorAt(['gstPercent'], 'product.gst'));
  if (
    shelfLifeDays !== null &&
    (!Number.isInteger(shelfLifeDays) || shelfLifeDays < 1 || shelfLifeDays > 3650)
  )
    errors.push(errorAt(['shelfLifeDays'], 'product.shelfLife'));
  if (typeof dailyKilos === 'number' && !isDailyKilos(dailyKilos))
    errors.push(errorAt(['dailyKilos'], 'product.dailyKilos'));
  return errors;
}
