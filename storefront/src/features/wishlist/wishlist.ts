import { MAX_WISHES } from '@porunai/domain/orders/cart';
import { call, type CallError } from '../../api/client';
import type { Listed } from '../../api/list-changes';
import { removal, syncedList } from '../../api/synced-list';
import { t } from '../../text/t';
import { announce } from '../cart/cart-toast';
import { isChosenPack, type ChosenPack } from '../cart/chosen-pack';

/** One for each product, whose id it has. */
export type Wish = ChosenPack & Listed & { id?: string };

function wishFor(pack: ChosenPack): Wish {
  return { ...pack, _id: pack.productId, id: pack.productId };
}

export function choicesOf(wishes: Wish[]): { sku: string; productId: string }[] {
  return wishes.slice(0, MAX_WISHES).map(({ sku, productId }) => ({ sku, productId }));
}

export const wishlist = syncedList<Wish>({
  storageKey: 'wishlistItems',
  revive: (value) => (isChosenPack(value) ? wishFor(value) : undefined),
  load: (userId, wishes) =>
    wishes.length > 0
      ? call('POST /api/wishlist/merge', { userId, items: choicesOf(wishes) })
      : call('GET /api/wishlist/:uid', { uid: userId }),
});

function tell(change: Promise<unknown>, what: 'add' | 'remove', seconds: number): void {
  change.then(
    () => announce('success', t(`wishlist.${what}.done`), seconds),
    ({ message }: CallError) => announce('error', t(`wishlist.${what}.failed`, { message }), seconds),
  );
}

export function addWish(pack: ChosenPack, seconds: number): void {
  if (wishlist.get().length >= MAX_WISHES)
    return announce('info', t('wishlist.full', { limit: MAX_WISHES }), seconds);
  const { sku, productId } = pack;
  const change = wishlist.change([{ _id: productId, to: wishFor(pack) }], {
    send: (userId) => call('POST /api/wishlist', { userId, sku, productId }),
  });
  tell(change, 'add', seconds);
}

export function removeWish(productId: string, seconds: number): void {
  const change = wishlist.change([{ _id: productId, to: null }], {
    send: (uid) => removal(call('DELETE /api/wishlist/:uid/:productId', { uid, productId })),
  });
  tell(change, 'remove', seconds);
}
