import * as z from 'zod';
import { errorKey, line, optional, wholeNumber } from '../../validation/fields';
import { picture } from '../shapes';

// How carts, wishlists and orders name a pack, and how the first two show it.

/** Names, prices and pictures sent beside these fields are dropped: the catalogue decides them. */
export const packChoice = z.object({
  sku: optional(line(64)),
  productId: optional(line(100)),
  variantIndex: optional(wholeNumber(0, 1000)),
  weightIndex: optional(wholeNumber(0, 1000)),
});
export type PackChoice = z.output<typeof packChoice>;

export const namesOnePack = z.refine<PackChoice>(
  (item) => item.sku || (item.productId && item.weightIndex !== undefined),
  errorKey('items.pack'),
);

export const packQuantity = wholeNumber(1, 1_000_000, 'items.quantity');

/** Served only for a pack that has them. */
export const sellingTerms = z.object({
  /** The maximum retail price. */
  mrp: z.number().optional(),
  /** It has no count: what is served as its stock is the most that one order may have. */
  madeToOrder: z.boolean().optional(),
  /** Its own limit, in place of the shop's. */
  maxQuantity: z.number().optional(),
});

export const shownPack = z.object({
  sku: z.string(),
  productId: z.string(),
  slug: z.string(),
  name: z.string(),
  subtitle: z.string(),
  description: z.string(),
  category: z.string(),
  district: z.string(),
  image: z.string(),
  picture: picture.nullable(),
  ratingValue: z.number(),
  weight: z.string(),
  variantIndex: z.number(),
  weightIndex: z.number(),
  price: z.number(),
  originalPrice: z.number().optional(),
  /** False once it has left the shop. The rest is then as it was when it was added. */
  onSale: z.boolean(),
  available: z.number(),
  ...sellingTerms.shape,
});
export type ShownPack = z.output<typeof shownPack>;

/** The token says who is asking. An id that is sent as well must be theirs. */
export const owner = z.object({ userId: optional(line(200)) });

export const done = z.object({ success: z.literal(true), message: z.string() });
