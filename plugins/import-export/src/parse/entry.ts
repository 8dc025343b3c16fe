import { formatPaise, type Paise } from '@porunai/domain/money/paise';
import type { ParsedPack, ParsedProduct, ProductValues, Located } from './parsed-file';
import { codeIn, gstIn, hsnIn, isZero, priceIn, ratingIn, shelfLifeIn } from './cells/numeric-fields';
import { barcodeIn } from './cells/printed';
import { stockIn } from './cells/stock';
import type { Layout } from './table/layout';
import type { CellReader, Row } from './table/row';
import type { Column } from './table/table';
import { dailyKilosIn, termsIn, zonesOf } from './cells/pack-terms';
import {
  descriptionIn,
  dietIn,
  lineIn,
  paragraphsIn,
  picturesIn,
  questionsOf,
  yesOrNoIn,
} from './cells/text-fields';

export type ProductFields = Omit<ParsedProduct, 'row' | 'pictures' | 'packs'>;
type ProductReaders = { [Field in keyof ProductValues]: CellReader<ProductValues[Field]> };

/** What one row says. Rows with one `key` are one product. */
export interface Entry {
  key: string;
  row: Row;
  product: ProductFields;
  pictures: Located<string>[];
  packs: ParsedPack[];
}

const READERS: ProductReaders = {
  name: lineIn,
  nameTa: lineIn,
  handle: lineIn,
  subtitle: lineIn,
  subtitleTa: lineIn,
  description: descriptionIn,
  descriptionTa: descriptionIn,
  searchTerms: paragraphsIn,
  category: lineIn,
  district: lineIn,
  onSale: yesOrNoIn,
  isTrending: yesOrNoIn,
  ratingValue: ratingIn,
  hsn: hsnIn,
  gstPercent: gstIn,
  diet: dietIn,
  ingredients: paragraphsIn,
  ingredientsTa: paragraphsIn,
  allergens: lineIn,
  allergensTa: lineIn,
  shelfLifeDays: shelfLifeIn,
  dailyKilos: dailyKilosIn,
  origin: lineIn,
  originTa: lineIn,
  howToUse: paragraphsIn,
  howToUseTa: paragraphsIn,
  faqs: questionsOf,
  zones: zonesOf,
};

/** `special` are for the fields that a format writes in its own way. */
export function productIn(
  row: Row,
  { fields }: Layout,
  special: Partial<ProductReaders> = {},
): ProductFields {
  const product: Record<string, unknown> = {};
  for (const field of Object.keys(fields) as (keyof ProductValues)[]) {
    const reader: CellReader<unknown> | undefined = special[field] ?? READERS[field];
    const parsed = reader && row.read(fields[field], reader);
    if (parsed) product[field] = parsed;
  }
  return product;
}

export function picturesOf(row: Row, columns: (Column | undefined)[]): Located<string>[] {
  return columns.flatMap((column) => {
    const parsed = row.read(column, picturesIn);
    return parsed ? parsed.value.map((value) => ({ ...parsed, value })) : [];
  });
}

export function priceOf(
  row: Row,
  column: Column | undefined,
  { isPaise }: Layout,
): Located<Paise> | undefined {
  return row.read(column, (cell) => priceIn(cell, Boolean(isPaise || column?.meaning?.isPaise)));
}

/** A price that a pack needn't have. */
export function otherPriceOf(
  row: Row,
  column: Column | undefined,
  layout: Layout,
): Located<Paise> | undefined {
  return isZero(row.text(column)) ? undefined : priceOf(row, column, layout);
}

/** A regular price beside a sale price is no MRP: the seller may raise it tomorrow. */
export function warnOfListPrice(
  row: Row,
  { fields }: Layout,
  price: Located<Paise> | undefined,
  listPrice: Located<Paise> | undefined,
): void {
  if (!price || !listPrice || listPrice.value <= price.value) return;
  row.warnOnce(fields.listPrice, 'listPrice', {
    price: formatPaise(price.value),
    listPrice: formatPaise(listPrice.value),
  });
}

export function countsIn(
  row: Row,
  layout: Layout,
  stockReader: CellReader<number> = stockIn,
): Omit<ParsedPack, 'size' | 'variant' | 'price' | 'mrp'> {
  const { fields } = layout;
  return {
    ...termsIn(row, layout),
    row: row.number,
    sku: row.read(fields.sku, (cell) => lineIn({ ...cell, text: codeIn(cell) })),
    barcode: barcodeIn(row, layout),
    stock: row.read(fields.stock, stockReader, 'stockLeftOut'),
    exportedStock: row.read(fields.exportedStock, stockIn),
    exportCode: row.read(fields.exportCode, ({ text }) => text.toUpperCase()),
  };
}
