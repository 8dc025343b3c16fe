import * as z from 'zod';
import { MAX_WISHES } from '../../orders/cart';
import { errorKey, line } from '../../validation/fields';
import type { Calls } from '../call';
import { done, owner, packChoice, shownPack, type PackChoice } from './packs';

const savedWish = shownPack.extend({
  _id: z.string().describe('The product’s id. A wishlist has one item for each product.'),
  userId: z.string(),
});
export type SavedWish = z.output<typeof savedWish>;

const namesProduct = z.refine<PackChoice>((item) => item.sku || item.productId, errorKey('wishlist.product'));
const wishes = z.array(packChoice.check(namesProduct)).max(MAX_WISHES, errorKey('wishlist.full'));
const own = { access: 'signedIn', bare: true } as const;

export const wishlistCalls = {
  'GET /api/wishlist/:uid': {
    summary: 'Get your wishlist',
    description:
      'While an item’s pack is sold out, it shows the product’s cheapest pack in stock. A `uid` that is ' +
      'not yours gives 403.',
    ...own,
    input: z.object({ uid: line(200) }),
    answer: z.array(savedWish),
  },
  'POST /api/wishlist': {
    summary: 'Add a product to your wishlist',
    description:
      `\`productId\` alone chooses its cheapest pack in stock. A wishlist has at most ${MAX_WISHES} ` +
      'products.',
    refusals: ['400 UNKNOWN_PACK', '400 OVER_LIMIT'],
    ...own,
    status: 201,
    input: owner.extend(packChoice.shape).check(namesProduct),
    answer: savedWish,
  },
  'DELETE /api/wishlist/:uid/:productId': {
    summary: 'Remove a product from your wishlist',
    ...own,
    input: z.object({ uid: line(200), productId: line(200) }),
    answer: done,
  },
  'POST /api/wishlist/merge': {
    summary: 'Merge a browser’s wishlist into yours',
    description: 'It leaves out what is not on sale or does not fit, and is safe to repeat.',
    access: 'signedIn',
    input: owner.extend({ items: wishes }),
    answer: z.array(savedWish),
  },
  'POST /api/wishlist/preview': {
    summary: 'Price a browser’s wishlist',
    description: 'Gives today’s prices and stock, and saves nothing. What has left the shop is left out.',
    access: 'anyone',
    input: z.object({ items: wishes }),
    answer: z.array(shownPack),
  },
} satisfies Calls;
