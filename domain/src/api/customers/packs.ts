import * as z from 'zod';
import { errorKey, line, optional, wholeNumber } from '../../validation/fields';
import { picture } from '../shapes';
import { mergeCounts } from '../../catalogue/box';
import { MAX_BOX_SIZE } from '../../catalogue/box-limits';

// How carts, wishlists and orders name a pack, and how the first two show it.

export const packCount = z.object({ sku: z.string(), quantity: z.number() });

export const filling = optional(
  z
    .array(z.object({ sku: line(64), quantity: wholeNumber(1, MAX_BOX_SIZE, 'items.quantity') }))
    .max(MAX_BOX_SIZE)
    .transform(mergeCounts),
).describe('For a gift box that is `fillable`: what goes in one box. Each filling is a line of its own.');

/** Served only for a gift box. */
export const boxFields = z.object({
  contents: z
    .array(packCount.extend({ name: z.string(), weight: z.string() }))
    .optional()
    .describe('Only for a gift box: what one box holds.'),
  filling: z
    .array(packCount)
    .optional()
    .describe('What the shopper chose for one box. Send it with the SKU to name that box again.'),
  isUnfilled: z
    .literal(true)
    .optional()
    .describe('It is for the shopper to fill, and can’t be bought until it is named with a `filling`.'),
});
export type BoxFields = z.output<typeof boxFields>;

/** Names, prices and pictures sent beside these fields are dropped: the catalogue decides them. */
export const packChoice = z.object({
  sku: optional(line(64)).describe('Names the pack. Any name or price that you send beside it is ignored.'),
  productId: optional(line(100)).describe('With `variantIndex` and `weightIndex`, in place of `sku`.'),
  variantIndex: optional(wholeNumber(0, 1000)),
  weightIndex: optional(wholeNumber(0, 1000)),
  filling,
});
export type PackChoice = z.output<typeof packChoice>;

export const namesOnePack = z.refine<PackChoice>(
  (item) => item.sku || (item.productId && item.weightIndex !== undefined),
  errorKey('items.pack'),
);

export const packQuantity = wholeNumber(1, 1_000_000, 'items.quantity');

/** Served only for a pack that has them. */
export const sellingTerms = z.object({
  mrp: z.number().optional().describe('The maximum retail price.'),
  madeToOrder: z
    .boolean()
    .optional()
    .describe('It has no count: what is served as its stock is the most that one order may have.'),
  maxQuantity: z.number().optional().describe('Its own limit, in place of the shop’s.'),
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
  price: z.number().describe('What it costs now.'),
  originalPrice: z.number().optional().describe('Its list price, while a deal makes it cheaper.'),
  onSale: z
    .boolean()
    .describe('False once it has left the shop. The rest is then as it was when it was added.'),
  available: z.number().describe('Its stock now.'),
  ...sellingTerms.shape,
  ...boxFields.shape,
});
export type ShownPack = z.output<typeof shownPack>;

export const owner = z.object({
  userId: optional(line(200)).describe(
    'Not needed: the token says who is asking. Another person’s id gives 403.',
  ),
});

export const done = z.object({ success: z.literal(true), message: z.string() });
