/** What a column of a seller's file can hold, under the heading that the shop's own export gives it. */
export const IMPORT_HEADINGS = {
  sku: 'SKU',
  name: 'Name',
  nameTa: 'Tamil name',
  size: 'Pack size',
  unit: 'Unit',
  variant: 'Variant',
  price: 'Price',
  mrp: 'MRP',
  listPrice: 'List price',
  stock: 'Stock',
  onSale: 'On sale',
  category: 'Category',
  district: 'District',
  subtitle: 'Subtitle',
  subtitleTa: 'Tamil subtitle',
  description: 'Description',
  descriptionTa: 'Tamil description',
  searchTerms: 'Search terms',
  pictures: 'Pictures',
  hsn: 'HSN',
  gstPercent: 'GST %',
  diet: 'Diet',
  ingredients: 'Ingredients',
  ingredientsTa: 'Tamil ingredients',
  allergens: 'Allergens',
  allergensTa: 'Tamil allergens',
  shelfLifeDays: 'Shelf life (days)',
  origin: 'Origin',
  originTa: 'Tamil origin',
  howToUse: 'How to use',
  howToUseTa: 'Tamil how to use',
  faqs: 'Questions',
  isTrending: 'Trending',
  ratingValue: 'Rating',
  handle: 'Slug',
  exportedStock: 'Level at export',
  madeToOrder: 'Made to order',
  shippingGrams: 'Shipping weight',
  maxQuantity: 'Limit per order',
  barcode: 'Barcode',
  zones: 'Delivery zones',
  box: 'Gift box contents',
  dailyKilos: 'Most kilos a day',
  includesGst: 'Price includes GST',
  exportCode: 'Export code',
} as const;

export type ImportField = keyof typeof IMPORT_HEADINGS;
export const IMPORT_FIELDS = Object.keys(IMPORT_HEADINGS) as ImportField[];

/** `mapped` was read by the owner's mapping. `unknown` needs one. */
export const IMPORT_FORMATS = [
  ...(['porunai', 'shopify', 'woocommerce', 'vyapar', 'zoho', 'tally'] as const),
  ...(['list', 'mapped', 'unknown'] as const),
] as const;
export type ImportFormat = (typeof IMPORT_FORMATS)[number];

/** As the preview says it: Read as … */
export const FORMAT_NAMES: Record<Exclude<ImportFormat, 'unknown'>, string> = {
  porunai: 'an export of this shop, or of another like it',
  shopify: 'a Shopify export',
  woocommerce: 'a WooCommerce export',
  vyapar: 'a Vyapar item list',
  zoho: 'a Zoho item list',
  tally: 'a Tally stock summary',
  list: 'a price list, by its headings',
  mapped: 'a price list, by the columns that you chose',
};

export function isWebShop(format: ImportFormat): boolean {
  return format === 'shopify' || format === 'woocommerce';
}

export function isBillingProgram(format: ImportFormat): boolean {
  return format === 'vyapar' || format === 'zoho' || format === 'tally';
}

/** Of a file, packed or unpacked. */
export const MAX_IMPORT_BYTES = 20 * 1024 * 1024;
/** Below the headings. */
export const MAX_IMPORT_ROWS = 50_000;

/** Equal for a name in any case or spacing. */
export function nameKey(name: string): string {
  return name
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Cf}]/gu, '')
    .replace(/[‘’]/g, "'");
}

/** Which of a file's stock figures count, for packs that the shop has. `changed` leaves out those exported or imported before. */
export const STOCK_CHOICES = ['changed', 'all', 'none'] as const;

export const CONFLICT_SIDES = ['shop', 'file'] as const;
export type ConflictSide = (typeof CONFLICT_SIDES)[number];
