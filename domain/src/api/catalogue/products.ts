import * as z from 'zod';
import { ZONES } from '../../delivery/zones';
import { errorKey, line, numeric, optional, wholeNumber, yesOrNo } from '../../validation/fields';
import { toPaise } from '../../money/paise';
import { SORTS } from '../../catalogue/filters';
import { UNITS } from '../../catalogue/pack';
import { DIETS } from '../../catalogue/rules/product';
import type { Calls } from '../call';
import { question, testimonial } from './content';
import { packCount, sellingTerms } from '../customers/packs';
import { picture, pictured, publicRead } from '../shapes';

/** A category or a district. */
export const group = pictured.extend({
  _id: z.string(),
  name: z.string(),
  nameTa: z.string(),
  productCount: z.number(),
});
export type Group = z.output<typeof group>;

const weight = z.object({
  value: z.number(),
  unit: z.enum(UNITS),
  price: z.number().describe('What the pack costs now.'),
  originalPrice: z.number().optional().describe('Its list price, while a deal makes it cheaper.'),
  quantity: z.number().describe('What can be bought now. Stock that is too old is left out.'),
  ...sellingTerms.shape,
  shippingGrams: z.number().optional().describe('What it weighs for shipping, if that isn’t its size.'),
  barcode: z.string().optional(),
  contents: z
    .array(packCount)
    .optional()
    .describe('For a fixed gift box. Its `quantity` follows from these packs.'),
  fillable: z
    .object({ size: z.number(), choices: z.array(z.string()) })
    .optional()
    .describe('For a gift box that the shopper fills with `size` packs. `choices` are SKUs.'),
});
const servedPack = weight.extend({ index: z.number(), sku: z.string() });
export type ServedPack = z.output<typeof servedPack>;

const productFacts = z.object({
  _id: z.string(),
  slug: z.string(),
  name: z.string(),
  nameTa: z.string(),
  subtitle: z.string(),
  description: z.string(),
  category: z.string(),
  district: z.string(),
  images: z.array(z.string()),
  image: z.string().describe('A path on the shop, or a whole address for a picture at Cloudinary.'),
  imageUrl: z.string().describe('Always a whole address.'),
  ratingValue: z.number(),
  isTrending: z.boolean(),
  zones: z.array(z.enum(ZONES)).optional().describe('Where it is delivered, unless that is everywhere.'),
  createdAt: z.iso.datetime(),
  updatedAt: z.iso.datetime(),
});
export type ProductFacts = z.output<typeof productFacts>;

export const product = productFacts.extend({
  pictures: z.array(picture),
  inStock: z.boolean(),
  variants: z.array(
    z.object({ index: z.number(), name: z.string().optional(), weights: z.array(servedPack) }),
  ),
});
export type Product = z.output<typeof product>;

/** What only the product's own page needs, so lists leave it out. */
const productNotes = z.object({
  onSale: z.boolean(),
  howToUse: z.string(),
  faqs: z.array(question),
  diet: z.enum(DIETS).nullable(),
  ingredients: z.string(),
  allergens: z.string(),
  shelfLifeDays: z.number().nullable(),
  dailyKilos: z
    .number()
    .optional()
    .describe('How much of it the kitchen can make for one dispatch day, if there is a limit.'),
  origin: z.string(),
  searchTerms: z.string(),
  hsn: z.string().nullable(),
  gstPercent: z.number().nullable(),
});
export type ProductNotes = z.output<typeof productNotes>;

export const labelFacts = productNotes.pick({
  diet: true,
  ingredients: true,
  allergens: true,
  shelfLifeDays: true,
});

/** A pack that a box holds or offers. */
const boxedPack = labelFacts.omit({ ingredients: true }).extend({
  sku: z.string(),
  slug: z.string(),
  name: z.string(),
  weight: z.string(),
  image: z.string(),
  quantity: z
    .number()
    .describe('How many a fixed box holds. For a choice, the most that one box can take now.'),
});
export type BoxedPack = z.output<typeof boxedPack>;

const boxDetail = z.object({ packs: z.array(boxedPack), label: labelFacts });
export type BoxDetail = z.output<typeof boxDetail>;

export const productDetail = product.extend(productNotes.shape).extend({
  reviews: z
    .array(testimonial)
    .describe('The editor’s testimonials. Buyers’ reviews are at `GET /api/products/{id}/reviews`.'),
  reach: z
    .array(z.enum(ZONES))
    .optional()
    .describe('Those of its `zones` that it reaches fresh, unless that is everywhere.'),
  zonesNote: z.string().optional().describe('That, as a sentence for the shopper.'),
  alternatives: z
    .array(z.object({ slug: z.string(), name: z.string() }))
    .optional()
    .describe('For a food that may not reach every shopper: a few others that go everywhere.'),
  boxes: z
    .record(z.string(), boxDetail)
    .optional()
    .describe('For each of its packs that is a gift box, by SKU.'),
});
export type ProductDetail = z.output<typeof productDetail>;

/** One record per pack. */
const flatProduct = productFacts.extend({
  sku: z.string(),
  variantIndex: z.number(),
  weightIndex: z.number(),
  weight,
});
export type FlatProduct = z.output<typeof flatProduct>;

const facet = z.array(z.object({ name: z.string(), count: z.number() }));

/** A query parameter that may be given several times. */
const repeatable = z
  .union([z.string(), z.array(z.string()).max(50)])
  .default([])
  .transform((values) => [values].flat().filter((value) => value.trim()));

export const priceRange = z
  .string()
  .regex(/^\d{0,8}(\.\d\d?)?-\d{0,8}(\.\d\d?)?$/, errorKey('search.price'))
  .transform((range) => {
    const [from, to] = range.split('-');
    return { from: toPaise(Number(from)), to: to ? toPaise(Number(to)) : Infinity };
  });

const publicList = { ...publicRead, bare: true } as const;

export const catalogueCalls = {
  'GET /api/categories': {
    summary: 'List categories',
    ...publicList,
    answer: z.array(group),
  },
  'GET /api/districts': {
    summary: 'List districts',
    ...publicList,
    answer: z.array(group),
  },
  'GET /api/products': {
    summary: 'List every pack on sale',
    description: 'One flat record for each pack, with no pages.',
    ...publicList,
    isWholeList: true,
    answer: z.array(flatProduct),
  },
  'GET /api/products/trending': {
    summary: 'List the packs of trending products',
    ...publicList,
    isWholeList: true,
    answer: z.array(flatProduct),
  },
  'GET /api/products/:id': {
    summary: 'Get a product',
    description: 'By id or slug. An earlier slug works too.',
    access: 'anyone',
    cached: true,
    input: z.object({ id: z.string() }),
    answer: productDetail,
  },
  'GET /api/search': {
    summary: 'Search and filter products',
    access: 'anyone',
    cached: true,
    input: z.object({
      q: optional(line(200)).describe('Words in English or Tamil.'),
      collection: optional(line(200)).describe(
        'Its slug. Without `sort`, the products come in the collection’s own order.',
      ),
      category: repeatable.describe('A name, also an earlier one. It may be repeated.'),
      district: repeatable.describe('A name, also an earlier one. It may be repeated.'),
      price: repeatable
        .pipe(z.array(priceRange))
        .describe(
          'A range such as `0-200` or `500-`, by a product’s cheapest pack in stock. It may be repeated.',
        ),
      rating: optional(numeric(z.number().min(0).max(5))).describe('The lowest.'),
      sort: optional(z.enum(SORTS)),
      countMiss: optional(yesOrNo)
        .default(true)
        .describe(
          'A search that finds nothing is counted for the admin. Send false while someone is still typing.',
        ),
      page: optional(wholeNumber(1, 100_000)).default(1),
      limit: optional(wholeNumber(1, 100)).default(24),
    }),
    answer: z.object({
      products: z.array(product),
      total: z.number(),
      facets: z
        .object({ category: facet, district: facet, price: facet, rating: facet })
        .describe('Each is counted without its own filter.'),
      renamed: z
        .array(z.object({ kind: z.enum(['category', 'district']), from: z.string(), to: z.string() }))
        .optional()
        .describe(
          'The filters that were understood by an earlier name, or in other capitals. The page `/shop` then ' +
            'answers 302 with the new address.',
        ),
    }),
  },
} satisfies Calls;
