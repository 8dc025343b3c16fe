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
  sku: optional(line(100).refine(isSku, errorKey('product.sku'))).describe(
    'Left out, it is the existing pack of this size, or a new one. A new pack may bring a SKU of your ' +
      'own.',
  ),
  value: optional(typedNumber('product.packValue')).describe('Its size, in `unit`.'),
  unit: optional(typedUnit).describe('Spellings such as `Gms` and `Ltr.` work too.'),
  price: optional(typedNumber('product.packPrice')).describe('At most ₹10,00,000. `₹1,250` works too.'),
  originalPrice: optional(typedNumber('product.packPrice')).describe(
    'If it is sent, it is the list price. So reading a product and saving it never makes a deal ' +
      'permanent.',
  ),
  mrp: clearable(typedNumber('mrp.invalid')).describe(
    'The maximum retail price. Left out, it stays, unless the pack’s size changes.',
  ),
  barcode: clearable(line(100, 'barcode.signs')).describe(
    'Send it as text, to keep its zeros. Left out, it stays, unless the pack’s size changes.',
  ),
  quantity: optional(typedNumber('product.packQuantity')).describe(
    'Sets the stock, up to 10,00,000. Left out, an existing pack keeps its stock.',
  ),
  expectedQuantity: optional(typedNumber('product.packQuantity')).describe(
    'The stock that you read. The save is refused if it has changed.',
  ),
  shippingGrams: clearable(typedNumber('product.packGrams')).describe(
    'What it weighs for shipping, if that isn’t its size.',
  ),
  madeToOrder: clearable(yesOrNo).describe('It has no stock, and needs no `quantity`.'),
  maxQuantity: clearable(typedNumber('product.packLimit')).describe(
    'The most in one order, in place of the shop’s limit.',
  ),
  contents: clearable(
    z.array(z.object({ sku: line(100, 'box.noPack'), quantity: typedNumber('box.quantity') })).max(100),
  ).describe(
    'Makes it a gift box of these packs, which needs no `quantity`. Null makes it a plain pack again.',
  ),
  fillable: clearable(
    z.object({ size: typedNumber('box.size'), choices: z.array(line(100, 'box.noPack')).max(100) }),
  ).describe('In place of `contents`: the shopper fills it with `size` packs. `choices` are SKUs.'),
});

const variantInput = z.object({
  name: clearable(line(60)),
  nameTa: clearable(line(60)),
  weights: z.array(weightInput, errorKey('product.noPack')).min(1, errorKey('product.noPack')).max(100),
});

const productInput = z.object({
  name: short.describe('The rules allow 120 characters.'),
  nameTa: short,
  slug: short.describe(
    'Its web address. Left out, it is made from the name. An old one keeps leading to it.',
  ),
  subtitle: short.describe('The rules allow 200 characters.'),
  subtitleTa: short,
  description: long.describe('The rules allow 10,000 characters.'),
  descriptionTa: long,
  category: short.describe('A name or an id.'),
  district: short.describe('A name or an id. Other spellings, such as Tuticorin, are understood.'),
  ratingValue: clearable(numeric(z.number(errorKey('product.rating')))).describe('From 0 to 5.'),
  variants: optional(
    json(z.array(variantInput, errorKey('product.noVariant')).min(1, errorKey('product.noVariant')).max(50)),
  ).describe(
    'The whole list, with at most 50 packs. A pack that is not in it leaves the shop. Added again, it ' +
      'finds its SKU and its stock.',
  ),
  existingImages: optional(json(z.array(z.string()).max(100))).describe(
    'The addresses of the pictures to keep, in order. Left out, all are kept.',
  ),
  images: optional(z.union([sentPicture.transform((one) => [one]), z.array(sentPicture).max(100)])).describe(
    'New pictures.',
  ),
  hsn: short,
  gstPercent: clearable(typedPercent('product.gst')).describe(
    'For invoices. Left out, the setting `defaultGstPercent` counts.',
  ),
  onSale: optional(yesOrNo).describe('True unless you send false, also when you change a product.'),
  isTrending: optional(yesOrNo),
  howToUse: long,
  howToUseTa: long,
  faqs: optional(
    json(z.array(z.object({ question: short, questionTa: short, answer: long, answerTa: long })).max(50)),
  ).describe('At most 30.'),
  diet: clearable(typedDiet),
  ingredients: long,
  ingredientsTa: long,
  allergens: short,
  allergensTa: short,
  shelfLifeDays: clearable(wholeNumber(-1e6, 1e6, 'product.shelfLife')),
  dailyKilos: clearable(numeric(z.number(errorKey('product.dailyKilos')))).describe(
    'How much the kitchen can make for one dispatch day.',
  ),
  zones: clearable(
    json(z.array(z.enum(ZONES, errorKey('product.zone')), errorKey('product.zone')).max(20)),
  ).describe('Where it is delivered. Null is everywhere.'),
  origin: short,
  originTa: short,
  searchTerms: short.describe('Other names that should find it, with commas between.'),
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
    description:
      'A product on sale needs `name`, `subtitle`, `description`, `category`, `district`, a picture and ' +
      'a pack. Off sale, it needs only a name and a pack.',
    ...saving,
    status: 201,
    input: productInput,
    answer: productDetail,
  },
  'PUT /api/products/:id': {
    summary: 'Change a product',
    description: 'By id or slug. It takes the same fields as `POST /api/products`.',
    refusals: ['409 STOCK_MOVED'],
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
  'POST /api/categories': {
    summary: 'Add a category',
    description: 'It needs `name` and `image`.',
    refusals: ['409 NAME_TAKEN'],
    ...addGroup,
  },
  'PUT /api/categories/:id': { summary: 'Change a category', refusals: ['409 NAME_TAKEN'], ...editGroup },
  'DELETE /api/categories/:id': {
    summary: 'Delete a category',
    refusals: ['409 IN_USE'],
    ...contentDeletion,
    bare: true,
  },
  'POST /api/districts': {
    summary: 'Add a district',
    description: 'It needs `name` and `image`.',
    refusals: ['409 NAME_TAKEN'],
    ...addGroup,
  },
  'PUT /api/districts/:id': { summary: 'Change a district', refusals: ['409 NAME_TAKEN'], ...editGroup },
  'DELETE /api/districts/:id': {
    summary: 'Delete a district',
    refusals: ['409 IN_USE'],
    ...contentDeletion,
    bare: true,
  },
} satisfies Calls;
