import * as z from 'zod';
import { fault, line, numeric, optional, requiredLine, wholeNumber } from '../fields';
import { toPaise } from '../money';
import { UNITS } from '../pack';
import type { Calls } from './call';

export const MAX_STOCK = 10_00_000;
export const SORTS = ['relevance', 'price-asc', 'price-desc', 'rating', 'newest'] as const;
export type Sort = (typeof SORTS)[number];

const picture = z.object({ src: z.string(), srcSet: z.string(), thumbnail: z.string(), alt: z.string() });
export type Picture = z.output<typeof picture>;

/** A category or a district. */
const group = z.object({
  _id: z.string(),
  name: z.string(),
  nameTa: z.string(),
  image: z.string(),
  imageUrl: z.string(),
  picture: picture.nullable(),
  productCount: z.number(),
});
export type Group = z.output<typeof group>;

const weight = z.object({ value: z.number(), unit: z.enum(UNITS), price: z.number(), quantity: z.number() });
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
  image: z.string(),
  imageUrl: z.string(),
  ratingValue: z.number(),
  isTrending: z.boolean(),
  createdAt: z.iso.datetime(),
  updatedAt: z.iso.datetime(),
});
export type ProductFacts = z.output<typeof productFacts>;

const product = productFacts.extend({
  pictures: z.array(picture),
  inStock: z.boolean(),
  variants: z.array(z.object({ index: z.number(), weights: z.array(servedPack) })),
});
export type Product = z.output<typeof product>;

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

const priceRange = z
  .string()
  .regex(/^\d{0,8}(\.\d\d?)?-\d{0,8}(\.\d\d?)?$/, fault('search.price'))
  .transform((range) => {
    const [from, to] = range.split('-');
    return { from: toPaise(Number(from)), to: to ? toPaise(Number(to)) : Infinity };
  });

const publicList = { access: 'anyone', cached: true, bare: true, input: z.object({}) } as const;

export const catalogueCalls = {
  'GET /api/categories': { ...publicList, answer: z.array(group) },
  'GET /api/districts': { ...publicList, answer: z.array(group) },
  'GET /api/products': { ...publicList, answer: z.array(flatProduct) },
  'GET /api/products/trending': { ...publicList, answer: z.array(flatProduct) },
  'GET /api/products/:id': {
    access: 'anyone',
    cached: true,
    input: z.object({ id: z.string() }),
    answer: product,
  },
  'GET /api/home': {
    access: 'anyone',
    cached: true,
    input: z.object({}),
    answer: z.object({
      trending: z.array(product),
      districts: z.array(group),
      shelves: z.array(z.object({ category: group, products: z.array(product) })),
    }),
  },
  'GET /api/search': {
    access: 'anyone',
    cached: true,
    input: z.object({
      q: optional(line(200)),
      category: repeatable,
      district: repeatable,
      price: repeatable.pipe(z.array(priceRange)),
      rating: optional(numeric(z.number().min(0).max(5))),
      sort: optional(z.enum(SORTS)),
      page: optional(wholeNumber(1, 100_000)).default(1),
      limit: optional(wholeNumber(1, 100)).default(24),
    }),
    answer: z.object({
      products: z.array(product),
      total: z.number(),
      facets: z.object({ category: facet, district: facet }),
    }),
  },
  'POST /api/stock/:sku': {
    access: 'admin',
    input: z.object({
      sku: line(200),
      change: wholeNumber(-MAX_STOCK, MAX_STOCK, 'stock.change').refine(
        (change) => change !== 0,
        fault('stock.change'),
      ),
      reason: requiredLine(200, 'stock.reason'),
    }),
    answer: z.object({ quantity: z.number() }),
  },
} satisfies Calls;
