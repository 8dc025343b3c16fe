import { formatRupees, isWholePaise, MAX_PRICE, toPaise, toRupees } from './money';
import { packLabel, type Unit } from './pack';
import { say } from './sentences';

/** Words that follow /api/products/ and so can't be a product's slug. */
export const RESERVED_SLUGS = ['trending', 'import', 'export'];

const MAX_PACK_VALUE = 1_00_000;

export interface PackDraft {
  value: number | null;
  unit: Unit | null;
  /** In rupees, as the editor typed it. */
  price: number | null;
}

export interface ProductDraft {
  name: string | null;
  slug: string | null;
  subtitle: string | null;
  description: string | null;
  category: object | null;
  district: object | null;
  images: object[] | null;
  ratingValue: number | null;
  hsn: string | null;
  gstPercent: number | null;
  onSale: boolean | null;
  packs: PackDraft[];
}

export interface ProductFault {
  path: (string | number)[];
  message: string;
}

function* packFaults(packs: PackDraft[]): Generator<ProductFault> {
  if (packs.length === 0) yield { path: ['packs'], message: say('product.noPack') };
  const labels = new Set<string>();
  for (const [index, pack] of packs.entries()) {
    const { value, unit, price } = pack;
    const at = (field: keyof PackDraft, message: string): ProductFault => ({
      path: ['packs', index, field],
      message,
    });
    for (const field of ['value', 'unit', 'price'] as const) {
      if (pack[field] === null) yield at(field, say('product.packFields', { option: index + 1 }));
    }
    if (value !== null && (value <= 0 || value > MAX_PACK_VALUE)) yield at('value', say('product.packValue'));
    else if (unit === 'pcs' && !Number.isInteger(value ?? 0)) yield at('value', say('product.packPieces'));
    if (price !== null && (toPaise(price) <= 0 || toPaise(price) > MAX_PRICE || !isWholePaise(price))) {
      yield at('price', say('product.packPrice', { limit: formatRupees(toRupees(MAX_PRICE)) }));
    }
    if (value === null || unit === null) continue;
    const label = packLabel({ value, unit });
    if (labels.has(label)) yield at('value', say('product.packTwice', { pack: label }));
    labels.add(label);
  }
}

function* missingParts(product: ProductDraft): Generator<ProductFault> {
  const needed = product.onSale
    ? (['name', 'subtitle', 'description', 'category', 'district'] as const)
    : (['name'] as const);
  for (const field of needed) {
    const value = product[field];
    const isBlank = typeof value === 'string' ? !value.trim() : !value;
    if (isBlank) yield { path: [field], message: say('product.required') };
  }
  if (product.onSale && !product.images?.length) yield { path: ['images'], message: say('product.image') };
}

/** What keeps a product from being saved. It has to be complete only while it is on sale. */
export function productFaults(product: ProductDraft): ProductFault[] {
  const { slug, ratingValue, hsn, gstPercent } = product;
  const faults = [...missingParts(product), ...packFaults(product.packs)];
  if (slug && (RESERVED_SLUGS.includes(slug) || /^\.+$/.test(slug)))
    faults.push({ path: ['slug'], message: say('product.slug') });
  if (ratingValue !== null && (ratingValue < 0 || ratingValue > 5)) {
    faults.push({ path: ['ratingValue'], message: say('product.rating') });
  }
  if (hsn && !/^(\d{2}){2,4}$/.test(hsn.replaceAll(' ', '')))
    faults.push({ path: ['hsn'], message: say('product.hsn') });
  if (gstPercent !== null && (gstPercent < 0 || gstPercent > 100 || !isWholePaise(gstPercent))) {
    faults.push({ path: ['gstPercent'], message: say('product.gst') });
  }
  return faults;
}
