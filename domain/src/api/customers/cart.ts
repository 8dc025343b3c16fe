import * as z from 'zod';
import { amount, errorKey, line, optional } from '../../validation/fields';
import { MAX_LINES } from '../../catalogue/pack';
import type { Calls } from '../call';
import { done, namesOnePack, owner, packChoice, packQuantity, shownPack } from './packs';

const savedLine = shownPack.extend({
  _id: z.string().describe('The pack’s SKU, and after it any filling: a cart has one line for each.'),
  userId: z.string(),
  quantity: z.number(),
  addedPrice: z
    .number()
    .describe(
      'What the pack cost when the shopper chose it. It is never charged: it only shows that the price ' +
        'has moved.',
    ),
});
export type SavedLine = z.output<typeof savedLine>;

const chosenLine = packChoice.extend({
  quantity: optional(packQuantity).default(1),
  addedPrice: optional(amount),
});
export type ChosenLine = z.output<typeof chosenLine>;

const own = { access: 'signedIn', bare: true } as const;
const lineId = line(1000);
const ownLine = owner.extend({ id: lineId });

export const cartCalls = {
  'GET /api/cart': {
    summary: 'Get your cart',
    description: 'Oldest line first. A request to `/cart` that accepts `text/html` gets the page.',
    ...own,
    input: owner,
    answer: z.array(savedLine),
  },
  'POST /api/cart': {
    summary: 'Add a pack to your cart',
    description: `It adds to what the cart has of that pack, as many as fit. A cart has at most ${MAX_LINES} lines.`,
    refusals: ['400 UNKNOWN_PACK', '400 BOX_UNFILLED', '400 OVER_LIMIT', '409 OUT_OF_STOCK'],
    ...own,
    status: 201,
    input: owner.extend(chosenLine.shape).check(namesOnePack),
    answer: savedLine,
  },
  'PUT /api/cart/:id': {
    summary: 'Change a line’s quantity',
    description: 'Lowering a quantity is never refused.',
    refusals: ['400 OVER_LIMIT', '409 OUT_OF_STOCK'],
    ...own,
    input: ownLine.extend({ quantity: packQuantity }),
    answer: savedLine,
  },
  'DELETE /api/cart/:id': {
    summary: 'Remove a line',
    ...own,
    input: ownLine,
    answer: done,
  },
  'DELETE /api/cart': {
    summary: 'Empty your cart',
    description: 'Placing an order does not empty the cart. With `skus`, only the lines with those ids go.',
    ...own,
    input: owner.extend({ skus: optional(z.array(lineId).max(MAX_LINES)) }),
    answer: done,
  },
  'POST /api/cart/merge': {
    summary: 'Merge a browser’s cart into yours',
    description:
      'The larger quantity wins, within the limit and the stock. What is not on sale or does not fit is ' +
      'left out. It is safe to repeat.',
    access: 'signedIn',
    input: owner.extend({
      items: z.array(chosenLine.check(namesOnePack)).max(MAX_LINES, errorKey('items.tooMany')),
    }),
    answer: z.array(savedLine),
  },
} satisfies Calls;
