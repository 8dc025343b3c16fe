import type { ImportField } from '@porunai/domain/catalogue/import-fields';

/** A price column can also be one that holds a price only while there is an offer. */
export type ListField = ImportField | 'offerPrice' | 'quantity' | 'ignored';

/**
 * What sellers head their columns with, besides the export's own headings. Spaces, signs and case don't count.
 * Those before a semicolon win over those after it, and two of the same rank need the owner's choice.
 */
export const HEADING_ALIASES: Partial<Record<ListField, string>> = {
  sku: 'sku, sku code, sku id, sku no, variant sku; item code, product code, code, article no, part no, குறியீடு; item no, item id, product id',
  name: `name, item name, product name, name of item, name of the item, name of product, name of the product, english name,
    name english, product title, பொருள் பெயர், பொருளின் பெயர், பெயர்; item, items, product, products, title, particulars, stock item, goods,
    sweet, sweets, sweet name, commodity, porul, பொருள், பொருட்கள்; description of goods`,
  nameTa:
    'tamil name, name tamil, name in tamil, name ta, item name tamil, product name tamil, tamil, தமிழ், தமிழ் பெயர், தமிழ்ப் பெயர்',
  size: `pack size, packet size, packing size, net weight, net wt, net qty, net quantity, net content, pack weight, unit size;
    pack, packs, packing, weight, wt, volume, எடை, அளவு; size, packet, package, measure, weight value`,
  unit: 'unit, units, uom, unit of measure, weight unit, pack unit, per, அலகு',
  variant: 'variant, variant name, variation, variety, flavour, flavor, colour, color, option, நிறம்',
  offerPrice:
    'offer price, sale price, special price, discounted price, discount price, offer rate, சலுகை விலை',
  price: `selling price, selling rate, sales price, sales rate, sale rate, sell price, our price, online price, retail price, retail rate,
    new price, new rate, revised price, revised rate, விற்பனை விலை; price, rate, prices, rates, unit price, unit rate, item price, product price,
    pack price, price per pack, rate per pack, price per unit, rate per unit, regular price, retail, sp, vilai, விலை; rs, inr, rupees, ரூபாய்; amount, cost`,
  mrp: 'mrp, mrp price, default mrp, item mrp, cf mrp, maximum retail price; compare at price, compare at',
  listPrice: 'list price, original price, market price',
  barcode: 'barcode, bar code, barcode no, barcode number, gtin; ean, ean code, ean 13; upc, upc code; isbn',
  stock: `stock, stocks, stock qty, stock quantity, qty in stock, quantity in stock, current stock, closing stock, closing qty, available stock,
    available qty, available quantity, qty available, stock on hand, stock in hand, qty on hand, stock level, current stock quantity, current stock qty,
    closing quantity, closing stock quantity, units in stock, இருப்பு, கையிருப்பு;
    in stock, inventory, on hand, available, balance, opening stock, opening stock quantity, opening stock qty`,
  quantity: 'qty, quantity, qnty, எண்ணிக்கை',
  onSale: 'on sale, for sale; published, active, is active, enabled, visible; status',
  category:
    'category, categories, category name, product category, item category, வகை; group, item group, stock group, product type, section',
  district: 'district, district name, origin district, district of origin, மாவட்டம்',
  subtitle: 'subtitle, tagline, short description',
  subtitleTa: 'subtitle tamil, subtitle ta',
  description:
    'description, long description, product description, item description, desc, விவரம், விளக்கம்; details, about',
  descriptionTa: 'description tamil, description ta',
  searchTerms: 'search terms, keywords, other names; tags',
  pictures: 'picture, pictures, image, images, photo, photos, img, pic, படம், படங்கள்',
  hsn: 'hsn, hsn code, hsn sac, hsn sac code, hsn no, hs code',
  gstPercent:
    'gst, gst rate, gst percent, gst percentage, gst slab, ஜிஎஸ்டி; tax, tax rate, tax percent, igst, வரி; intra state tax rate; inter state tax rate',
  diet: 'diet, veg non veg, food type',
  ingredients: 'ingredients, ingredient',
  allergens: 'allergens, allergen, allergy advice',
  shelfLifeDays: 'shelf life, shelf life days, best before days',
  dailyKilos: 'kilos a day, kilos per day, kg per day, daily kilos',
  origin: 'origin, country of origin, made in',
  howToUse: 'how to use, usage, directions',
  faqs: 'questions, faq, faqs',
  isTrending: 'trending, is trending, featured',
  ratingValue: 'rating, rating value',
  handle: 'slug, handle, url key',
  box: 'gift box skus',
  madeToOrder: 'make to order, made on order, mto',
  shippingGrams:
    'shipping wt, ship weight, shipping grams, parcel weight, courier weight; packed weight, gross weight, gross wt',
  maxQuantity:
    'max per order, maximum per order, most in one order, order limit, max order qty, max order quantity; max quantity, max qty',
  zones: 'delivery zone, zones, delivered to, delivers to, ships to',
  includesGst: `inclusive of tax, inclusive of gst, tax inclusive, gst inclusive, tax included, gst included, includes tax, includes gst,
    price includes tax, price inclusive of tax, sale price tax type; tax type, gst type`,
  ignored: 'no, s no, sl no, sr no, si no, sl, sn, serial no, serial number, வ எண், எண்',
};
