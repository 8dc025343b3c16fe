import { showWish } from '@porunai/catalogue/service';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';
import { route, type Caller, type Route } from '@porunai/kit/http/routes';
import { addWish, mergeWishes, removeWish, wishlistOf } from './wishlist';

function ownerOf(sentId: string | undefined, caller: Caller): string {
  if (sentId && sentId !== caller.id)
    throw new ApiError(403, 'FORBIDDEN', formatMessage('wishlist.notYours'));
  return caller.id;
}

export const routes: Route[] = [
  route('GET /api/wishlist/:uid', ({ input, caller }) => wishlistOf(ownerOf(input.uid, caller))),

  route('POST /api/wishlist', ({ input, caller }) => addWish(ownerOf(input.userId, caller), input)),

  route('DELETE /api/wishlist/:uid/:productId', async ({ input, caller }) => {
    await removeWish(ownerOf(input.uid, caller), input.productId);
    return { success: true, message: formatMessage('wishlist.removed') };
  }),

  route('POST /api/wishlist/merge', ({ input, caller }) =>
    mergeWishes(ownerOf(input.userId, caller), input.items),
  ),

  route('POST /api/wishlist/preview', ({ input }) => input.items.flatMap((item) => showWish(item) ?? [])),
];
