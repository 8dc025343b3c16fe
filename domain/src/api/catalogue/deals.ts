import * as z from 'zod';
import { clearable, errorKey, line, optional, paragraphs, yesOrNo } from '../../validation/fields';
import { parseTime } from '../../time/india-time';
import { typedNumber, typedPercent } from '../../catalogue/rules/spellings';
import type { Calls } from '../call';
import { boxFields, sellingTerms } from '../customers/packs';
import { byId, contentDeletion, pictured, publicRead, sentPicture } from '../shapes';

const dealItem = pictured.extend({
  sku: z.string(),
  productId: z.string(),
  slug: z.string(),
  productName: z.string(),
  weight: z.string(),
  description: z.string(),
  originalPrice: z.number(),
  discountedPrice: z.number(),
  quantity: z.number().describe('What can be bought now.'),
  pricedFor: z
    .string()
    .optional()
    .describe(
      'The other size that its deal price was set for. The pack is out of the deal until you send a new ' +
        'price.',
    ),
  ...sellingTerms.shape,
  isUnfilled: boxFields.shape.isUnfilled,
});
export type DealItem = z.output<typeof dealItem>;

export const deal = z.object({
  _id: z.string(),
  title: z.string(),
  badgeText: z.string(),
  discountPercentage: z.number(),
  videoId: z.string(),
  startDate: z.iso.datetime().nullable(),
  endDate: z.iso.datetime(),
  active: z.boolean(),
  items: z.array(dealItem),
});
export type Deal = z.output<typeof deal>;

const noDeal = z.object({ active: z.literal(false), endDate: z.null(), items: z.tuple([]) });

/** A bare date is the start or the end of that day in India. */
export function time(bareDate: 'start' | 'end'): z.ZodType<string, string | number> {
  return line(40, 'deal.time')
    .transform((text) => parseTime(text.replace(/([+-]\d\d)(\d\d)$/, '$1:$2'), bareDate)?.toISOString())
    .pipe(z.string(errorKey('deal.time')));
}

const itemInput = z.object({
  sku: optional(line(64)),
  productName: optional(line(200)).describe('With `weight`, in place of `sku`.'),
  weight: optional(line(200)),
  discountedPrice: optional(typedNumber('deal.price')).describe(
    'Left out, it follows the percentage, to the nearest rupee. It is for one size: `weight`, or else ' +
      'the pack’s size now. The list price always comes from the catalogue.',
  ),
  description: optional(paragraphs(20_000)),
  descriptionTa: clearable(paragraphs(20_000)),
  image: optional(sentPicture),
});
export type DealItemInput = z.output<typeof itemInput>;

const dealInput = z.object({
  title: clearable(line(1000)),
  titleTa: clearable(line(1000)),
  badgeText: clearable(line(1000)),
  badgeTextTa: clearable(line(1000)),
  discountPercentage: optional(typedPercent('deal.percent')).describe(
    'From 1 to 99. A new deal has 50 unless you say.',
  ),
  videoId: clearable(line(1000)).describe('A YouTube id or link.'),
  startDate: clearable(time('start')),
  endDate: clearable(time('end')),
  active: optional(yesOrNo),
  items: optional(z.array(itemInput, errorKey('deal.noItem')).max(100)).describe('From 1 to 30 packs.'),
});
export type DealInput = z.output<typeof dealInput>;

export const dealCalls = {
  'GET /api/deals/active': {
    summary: 'Get the deal that runs now',
    ...publicRead,
    bare: true,
    answer: z.union([deal, noDeal]),
  },
  'GET /api/deals': {
    summary: 'List all deals',
    description: 'Newest first.',
    access: 'staff',
    permission: 'content.manage',
    input: z.object({}),
    answer: z.array(deal),
  },
  'POST /api/deals': {
    summary: 'Add a deal',
    description: 'It needs `endDate` and one item.',
    access: 'staff',
    permission: 'content.manage',
    takesPictures: true,
    status: 201,
    input: dealInput,
    answer: deal,
  },
  'PUT /api/deals/:id': {
    summary: 'Change a deal',
    access: 'staff',
    permission: 'content.manage',
    takesPictures: true,
    input: dealInput.extend(byId.shape),
    answer: deal,
  },
  'DELETE /api/deals/:id': { summary: 'Delete a deal', ...contentDeletion },
  'GET /api/products/:id/deals': {
    summary: 'List a product’s packs in deals',
    description: 'In active deals that have not ended.',
    access: 'editor',
    permission: 'content.manage',
    input: byId,
    answer: z.array(
      z.object({
        dealId: z.string(),
        title: z.string(),
        sku: z.string(),
        discountedPrice: z.number().nullable().describe('Null if it follows the deal’s percentage.'),
        pricedFor: z.string().nullable(),
      }),
    ),
  },
  'GET /api/packs': {
    summary: 'Find packs by name',
    description: 'Up to 30 packs on sale whose names have the words of `q`. With `sku`, that pack.',
    access: 'editor',
    permission: 'content.manage',
    input: z.object({ q: optional(line(200)), sku: optional(line(64)) }),
    answer: z.array(
      z.object({
        sku: z.string(),
        name: z.string(),
        size: z.string(),
        listPrice: z.number(),
        isBox: z.literal(true).optional(),
      }),
    ),
  },
} satisfies Calls;
