import { MAX_WISHES } from '@porunai/domain/orders/cart';
import { call, type CallError } from '../../api/client';
import type { ListItem } from '../../api/list-changes';
import { ignoreNotFound, syncedList } from '../../api/synced-list';
import { t } from '../../text/t';
import { showCartToast } from '../cart/cart-toast';
import { isChosenPack, type ChosenPack } from '../cart/chosen-pack';

/** One for each product, whose id it has. */
export type WishlistItem = ChosenPack & ListItem & { id?: string };

function wishFor(pack: ChosenPack): WishlistItem {
  return { ...pack, _id: pack.productId, id: pack.productId };
}

export function choicesOf(wishes: WishlistItem[]): { sku: string; productId: string }[] {
  return wishes.slice(0, MAX_WISHES).map(({ sku, productId }) => ({ sku, productId }));
}

export const wishlist = syncedList<WishlistItem>({
  storageKey: 'wishlistItems',
  revive: (value) => (isChosenPack(value) ? wishFor(value) : undefined),
  load: (userId, wishes) =>
    wishes.length > 0
      ? call('POST /api/wishlist/merge', { userId, items: choicesOf(wishes) })
      : call('GET /api/wishlist/:uid', { uid: userId }),
});

function showOutcome(change: Promise<unknown>, what: 'add' | 'remove', seconds: number): void {
  change.then(
    () => showCartToast('success', t(`wishlist.${what}.done`), seconds),
    ({ message }: CallError) => showCartToast('error', t(`wishlist.${what}.failed`, { message }), seconds),
  );
}

export function addToWishlist(pack: ChosenPack, seconds: number): void {
  if (wishlist.get().length >= MAX_WISHES)
    return showCartToast('info', t('wishlist.full', { limit: MAX_WISHES }), seconds);
  const { sku, productId } = pack;
  const change = wishlist.change([{ _id: productId, to: wishFor(pack) }], {
    send: (userId) => call('POST /api/wishlist', { userId, sku, productId }),
  });
  showOutcome(change, 'add', seconds);
}

export function removeFromWishlist(productId: string, seconds: number): void {
  const change = wishlist.change([{ _id: productId, to: null }], {
    send: (uid) => ignoreNotFound(call('DELETE /api/wishlist/:uid/:productId', { uid, productId })),
  });
  showOutcome(change, 'remove', seconds);
}
