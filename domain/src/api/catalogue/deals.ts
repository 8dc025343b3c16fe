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
      'The other size that its deal price was set for. While this is there, the pack is out of the deal.',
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

/** `originalPrice` is dropped: the catalogue decides it. */
const itemInput = z.object({
  sku: optional(line(64)),
  productName: optional(line(200)),
  weight: optional(line(200)),
  discountedPrice: optional(typedNumber('deal.price')),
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
  discountPercentage: optional(typedPercent('deal.percent')),
  videoId: clearable(line(1000)),
  startDate: clearable(time('start')),
  endDate: clearable(time('end')),
  active: optional(yesOrNo),
  items: optional(z.array(itemInput, errorKey('deal.noItem')).max(100)),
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
    access: 'staff',
    permission: 'content.manage',
    input: z.object({}),
    answer: z.array(deal),
  },
  'POST /api/deals': {
    summary: 'Add a deal',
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
