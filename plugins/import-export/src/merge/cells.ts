import { createHash } from 'node:crypto';
import type { StoredProduct } from '@porunai/catalogue/service';
import { barcodeKey } from '@porunai/domain/catalogue/barcode';
import { IMPORT_FIELDS, nameKey, type ImportField } from '@porunai/domain/catalogue/import-fields';
import {
  inSmallUnits,
  kindOf,
  packKey,
  PACK_TERMS,
  PRINTED_FIELDS,
  type PackDraft,
  type PackSize,
} from '@porunai/domain/catalogue/pack';
import { toPaise } from '@porunai/domain/money/paise';
import { boxCell } from '../cell-formats/box';
import { zonesCell } from '../cell-formats/zones';
import { cleanText } from '../parse/files/grid';
import type { ParsedPack, ParsedProduct, ProductValues } from '../parse/parsed-file';
import { comparable } from '../plan/field-values';

// A product's values in one form, whether they come from a file or from the shop, so that they can be compared.

/** Stock is not among them: sales change it all day, and it has rules of its own. */
export const PACK_FIELDS = ['size', 'variant', 'price', ...PACK_TERMS, ...PRINTED_FIELDS] as const;
export type PackField = (typeof PACK_FIELDS)[number];
export type ProductField = keyof ProductValues | 'pictures';

const NO_VALUES: ImportField[] = [
  'sku',
  'unit',
  'listPrice',
  'stock',
  'exportedStock',
  'includesGst',
  'exportCode',
];
export const PRODUCT_FIELDS = IMPORT_FIELDS.filter(
  (field) => !NO_VALUES.includes(field) && !PACK_FIELDS.includes(field as PackField),
) as ProductField[];

/** A field that has no value is left out. */
export type Values = Partial<Record<ImportField, unknown>>;
/** By field, or for a pack by SKU and field. */
export type Digests = Record<string, string>;

export function cellKey(sku: string, field: ImportField): string {
  return sku ? `${sku} ${field}` : field;
}

export function pictureNames({ images }: StoredProduct): string[] {
  return (images ?? []).map(({ url }) => url.split('/').at(-1) ?? '');
}

export function productValues(product: StoredProduct): Values {
  const { slug, category, district, isTrending, zones } = product;
  return {
    ...product,
    ...{ handle: slug, category: category?.name, district: district?.name, isTrending: Boolean(isTrending) },
    ...{ pictures: pictureNames(product).join(', '), zones: zonesCell(zones) },
  };
}

export function packValues(pack: PackDraft): Values {
  return {
    ...pack,
    size: kindOf(pack),
    price: pack.price && toPaise(pack.price),
    mrp: pack.mrp && toPaise(pack.mrp),
    madeToOrder: Boolean(pack.madeToOrder),
    box: boxCell(pack.box),
  };
}

/** Only the cells that say something. */
export function fileValues(parsed: ParsedProduct | ParsedPack): Values {
  if (!('packs' in parsed))
    return {
      ...Object.fromEntries(
        PACK_FIELDS.flatMap((field) => (parsed[field] ? [[field, parsed[field].value]] : [])),
      ),
      ...(parsed.box && { box: boxCell(parsed.box.value) ?? null }),
    };
  const values: Values = {};
  for (const field of PRODUCT_FIELDS)
    if (field !== 'pictures' && parsed[field]) values[field] = parsed[field].value;
  if (parsed.zones) values.zones = zonesCell(parsed.zones.value);
  if (parsed.pictures.length > 0) values.pictures = parsed.pictures.map(({ value }) => value).join(', ');
  return values;
}

export function hashOf(text: string): string {
  return createHash('sha256').update(text).digest('base64url').slice(0, 12);
}

function textOf(field: ImportField, value: unknown): string {
  if (value === null || value === undefined || (Array.isArray(value) && value.length === 0)) return '';
  if (field === 'size') return packKey(inSmallUnits(value as PackSize));
  if (field === 'barcode') return barcodeKey(String(value));
  if (field === 'variant' || field === 'category' || field === 'district') return nameKey(String(value));
  const text = cleanText(String(comparable(field, value)));
  return field === 'handle' ? text.toLowerCase() : text;
}

/** Short, and equal for two values that differ only as a trip through a spreadsheet makes them. Empty for no value. */
export function digestOf(field: ImportField, value: unknown): string {
  const text = textOf(field, value);
  return text.length < 12 ? text : hashOf(text);
}

/** Of those fields that have a value. */
export function digestsIn(sku: string, fields: readonly ImportField[], values: Values): Digests {
  const digests: Digests = {};
  for (const field of fields) {
    const digest = digestOf(field, values[field]);
    if (digest) digests[cellKey(sku, field)] = digest;
  }
  return digests;
}

export function digestsOf(product: StoredProduct): Digests {
  const digests = digestsIn('', PRODUCT_FIELDS, productValues(product));
  for (const pack of product.packs)
    if (pack.sku) Object.assign(digests, digestsIn(pack.sku, PACK_FIELDS, packValues(pack)));
  return digests;
}
