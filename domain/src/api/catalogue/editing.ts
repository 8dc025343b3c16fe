import * as z from 'zod';
import { ZONES } from '../../delivery/zones';
import {
  clearable,
  errorKey,
  json,
  line,
  numeric,
  optional,
  paragraphs,
  wholeNumber,
  yesOrNo,
} from '../../validation/fields';
import { isSku } from '../../catalogue/rules/product';
import { typedDiet, typedNumber, typedPercent, typedUnit } from '../../catalogue/rules/spellings';
import type { Calls } from '../call';
import { group, productDetail } from './products';
import { byId, contentDeletion, sentPicture } from '../shapes';

// Inputs only give each field its type. What a saved thing must be is in ../rules, for every way of saving.

const short = clearable(line(1000));
const long = clearable(paragraphs(20_000));

const weightInput = z.object({
  sku: optional(line(100).refine(isSku, errorKey('product.sku'))),
  value: optional(typedNumber('product.packValue')),
  unit: optional(typedUnit),
  price: optional(typedNumber('product.packPrice')),
  originalPrice: optional(typedNumber('product.packPrice')),
  mrp: clearable(typedNumber('mrp.invalid')),
  barcode: clearable(line(100, 'barcode.signs')),
  quantity: optional(typedNumber('product.packQuantity')),
  expectedQuantity: optional(typedNumber('product.packQuantity')),
  shippingGrams: clearable(typedNumber('product.packGrams')),
  madeToOrder: clearable(yesOrNo),
  maxQuantity: clearable(typedNumber('product.packLimit')),
  contents: clearable(
    z.array(z.object({ sku: line(100, 'box.noPack'), quantity: typedNumber('box.quantity') })).max(100),
  ).describe('Either makes it a gift box, which needs no `quantity`. Null makes it a plain pack again.'),
  fillable: clearable(
    z.object({ size: typedNumber('box.size'), choices: z.array(line(100, 'box.noPack')).max(100) }),
  ),
});

const variantInput = z.object({
  name: clearable(line(60)),
  nameTa: clearable(line(60)),
  weights: z.array(weightInput, errorKey('product.noPack')).min(1, errorKey('product.noPack')).max(100),
});

const productInput = z.object({
  name: short,
  nameTa: short,
  slug: short,
  subtitle: short,
  subtitleTa: short,
  description: long,
  descriptionTa: long,
  category: short,
  district: short,
  ratingValue: clearable(numeric(z.number(errorKey('product.rating')))),
  variants: optional(
    json(z.array(variantInput, errorKey('product.noVariant')).min(1, errorKey('product.noVariant')).max(50)),
  ),
  existingImages: optional(json(z.array(z.string()).max(100))),
  images: optional(z.union([sentPicture.transform((one) => [one]), z.array(sentPicture).max(100)])),
  hsn: short,
  gstPercent: clearable(typedPercent('product.gst')),
  onSale: optional(yesOrNo),
  isTrending: optional(yesOrNo),
  howToUse: long,
  howToUseTa: long,
  faqs: optional(
    json(z.array(z.object({ question: short, questionTa: short, answer: long, answerTa: long })).max(50)),
  ),
  diet: clearable(typedDiet),
  ingredients: long,
  ingredientsTa: long,
  allergens: short,
  allergensTa: short,
  shelfLifeDays: clearable(wholeNumber(-1e6, 1e6, 'product.shelfLife')),
  dailyKilos: clearable(numeric(z.number(errorKey('product.dailyKilos')))),
  zones: clearable(json(z.array(z.enum(ZONES, errorKey('product.zone')), errorKey('product.zone')).max(20))),
  origin: short,
  originTa: short,
  searchTerms: short,
  stockReason: optional(line(200)).describe('For the ledger, when a quantity changes.'),
});
export type ProductInput = z.output<typeof productInput>;

const groupInput = z.object({
  name: short,
  nameTa: short,
  image: optional(sentPicture),
  position: clearable(wholeNumber(0, 10_000)),
});
export type GroupInput = z.output<typeof groupInput>;

const saving = { access: 'staff', permission: 'content.manage', takesPictures: true } as const;
const addGroup = { ...saving, bare: true, status: 201, input: groupInput, answer: group } as const;
const editGroup = { ...saving, bare: true, input: groupInput.extend(byId.shape), answer: group } as const;

export const catalogueEditingCalls = {
  'POST /api/products': {
    summary: 'Add a product',
    ...saving,
    status: 201,
    input: productInput,
    answer: productDetail,
  },
  'PUT /api/products/:id': {
    summary: 'Change a product',
    ...saving,
    input: productInput.extend(byId.shape),
    answer: productDetail,
  },
  'PUT /api/products/:id/trending': {
    summary: 'Mark a product as trending',
    access: 'staff',
    permission: 'content.manage',
    input: byId.extend({ isTrending: yesOrNo }),
    answer: productDetail,
  },
  'DELETE /api/products/:id': { summary: 'Delete a product', ...contentDeletion },
  'POST /api/categories': { summary: 'Add a category', ...addGroup },
  'PUT /api/categories/:id': { summary: 'Change a category', ...editGroup },
  'DELETE /api/categories/:id': {
    summary: 'Delete a category',
    ...contentDeletion,
    bare: true,
  },
  'POST /api/districts': { summary: 'Add a district', ...addGroup },
  'PUT /api/districts/:id': { summary: 'Change a district', ...editGroup },
  'DELETE /api/districts/:id': {
    summary: 'Delete a district',
    ...contentDeletion,
    bare: true,
  },
} satisfies Calls;
