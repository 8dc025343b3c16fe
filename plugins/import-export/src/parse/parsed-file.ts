import type { Zone } from '@porunai/domain/delivery/zones';
import type { ImportField, ImportFormat } from '@porunai/domain/catalogue/import-fields';
import type { Paise } from '@porunai/domain/money/paise';
import type { PackSize } from '@porunai/domain/catalogue/pack';
import type { Diet } from '@porunai/domain/catalogue/rules/product';
import type { Box } from '@porunai/domain/catalogue/pack';

// What a seller's file says, before it is compared with the shop. A missing column or an empty cell says nothing.

/** The row as the spreadsheet numbers it, and the column by its heading. */
export interface CellLocation {
  row: number;
  column: string;
}

export interface Issue extends CellLocation {
  message: string;
}

export interface Located<Value> extends CellLocation {
  value: Value;
}

type LocatedFields<Values> = { [Field in keyof Values]?: Located<Values[Field]> };

interface PackValues {
  sku: string;
  size: PackSize;
  /** What sets it apart other than its size: Red / Large. */
  variant: string;
  /** What a shopper pays: the sale price, where the file has one. */
  price: Paise;
  /** Null takes the MRP or the barcode away. */
  mrp: Paise | null;
  barcode: string | null;
  /** `mrp` is a compare-at price that leaves out the GST, as the file's price does. */
  isMrpBeforeGst: true;
  stock: number;
  /** The level when the shop exported this row. While `stock` equals it, nobody has asked for a change. */
  exportedStock: number;
  madeToOrder: boolean;
  /** Null takes the pack's own weight or limit away. */
  shippingGrams: number | null;
  maxQuantity: number | null;
  box: Box | null;
  /** The other shop sells it whatever its stock. */
  isUntracked: true;
  /** `price` still leaves out the GST, since its row gives no rate. */
  isBeforeGst: true;
  /** Names what the shop's own export said of this row's product. */
  exportCode: string;
}

export interface ParsedPack extends LocatedFields<PackValues> {
  row: number;
  /** Its row has a problem. It is listed so that its product is known to be incomplete, and is never written. */
  isRefused?: boolean;
}

/** Named as a stored product's fields are, but for `handle` and `pictures`. */
export interface ProductValues {
  name: string;
  nameTa: string;
  /** Shopify's handle, or the slug in the shop's own export. */
  handle: string;
  subtitle: string;
  subtitleTa: string;
  description: string;
  descriptionTa: string;
  searchTerms: string;
  category: string;
  district: string;
  /** False for a draft. */
  onSale: boolean;
  isTrending: boolean;
  ratingValue: number;
  hsn: string;
  gstPercent: number;
  diet: Diet;
  ingredients: string;
  ingredientsTa: string;
  allergens: string;
  allergensTa: string;
  shelfLifeDays: number;
  /** Null takes the limit away. */
  dailyKilos: number | null;
  origin: string;
  originTa: string;
  howToUse: string;
  howToUseTa: string;
  zones: Zone[];
  faqs: { question: string; answer: string; questionTa?: string; answerTa?: string }[];
}

/** Rows with one handle, one parent or else one name. A row with a SKU and no name is a product by itself. */
export interface ParsedProduct extends LocatedFields<ProductValues> {
  /** Its first row. */
  row: number;
  /** File names or addresses, in order and each once. */
  pictures: Located<string>[];
  /** No two have the same SKU, or the same size and variant. Empty where the rows say nothing of packs. */
  packs: ParsedPack[];
}

interface ParsedColumn {
  /** Unique in the file: a second Price is "Price (2)", and one without a heading is "Column D". */
  name: string;
  samples: string[];
}

export interface ParsedFile {
  format: ImportFormat;
  /** Of a workbook: its sheets' names, and the one that was read. */
  sheets: string[];
  sheet?: string;
  columns: ParsedColumn[];
  /** The columns that were read, or for an unknown format a guess. */
  mapping: Partial<Record<ImportField, string>>;
  /** Nothing from a row with a problem is here, but for its pack with `isRefused`. */
  products: ParsedProduct[];
  problems: Issue[];
  warnings: Issue[];
}

export interface ParseOptions {
  /** Our field → their column, by heading or letter. `pricesInPaise: true` may stand among them. */
  mapping?: Record<string, unknown>;
  sheet?: string;
  pricesBeforeGst?: boolean;
}
