import { MAX_LINES, MAX_STOCK } from '@porunai/domain/catalogue/pack';
import { lineKey } from '@porunai/domain/orders/cart';
import { call } from '../../api/client';
import type { ListItem } from '../../api/list-changes';
import { isTransient, ignoreNotFound, syncedList, type SavedTo } from '../../api/synced-list';
import { isChosenPack, type ChosenPack } from './chosen-pack';

export type CartLine = ChosenPack & {
  quantity: number;
  /** What it cost when it was chosen, where `price` has been brought up to date since. */
  addedPrice?: number;
};
export type CartItem = CartLine & ListItem;

/** Navigation state that sends these lines to checkout, and leaves the cart alone. */
export interface DirectCheckout {
  directCheckout: true;
  cartItems: CartLine[];
  /** Where the Back button leads. */
  back?: string;
}

export function priceSeen(line: CartLine): number {
  return line.addedPrice ?? line.price;
}

export const cart = syncedList<CartItem>({
  storageKey: 'cartItems',
  revive(value) {
    const line = value as CartLine;
    const isLine = isChosenPack(line) && Number.isInteger(line.quantity) && line.quantity > 0;
    return isLine ? { ...line, _id: lineKey(line), quantity: Math.min(line.quantity, MAX_STOCK) } : undefined;
  },
  load(userId, lines) {
    const items = lines.slice(0, MAX_LINES).map((line) => ({
      sku: line.sku,
      filling: line.filling,
      quantity: line.quantity,
      addedPrice: priceSeen(line),
    }));
    return items.length > 0 ? call('POST /api/cart/merge', { userId, items }) : call('GET /api/cart', {});
  },
});

/** How many packs the cart has, for the badge. */
export function useCartCount(): number {
  return cart.use().items.reduce((sum, line) => sum + line.quantity, 0);
}

/** Why the cart can take no more of a pack, if so. `key` is its `lineKey`, and `most` how many one shopper can have. */
export function cartLimitReason(key: string, most: number): 'packFull' | 'cartFull' | undefined {
  const lines = cart.get();
  const held = lines.find((line) => line._id === key);
  if ((held?.quantity ?? 0) >= most) return 'packFull';
  return !held && lines.length >= MAX_LINES ? 'cartFull' : undefined;
}

export function quantityInCart(key: string): number {
  return cart.get().find((line) => line._id === key)?.quantity ?? 0;
}

/** Adds as many as fit under `most`. If the server can't be reached the line stays here, and is merged later. */
export function addToCart(
  { userId: _, ...line }: CartLine & Partial<ListItem>,
  most: number,
): Promise<SavedTo> {
  const { sku, filling } = line;
  const _id = lineKey(line);
  const held = quantityInCart(_id);
  const quantity = Math.min(held + line.quantity, most);
  return cart.change([{ _id, to: { ...line, _id, quantity } }], {
    send: (userId) =>
      call('POST /api/cart', {
        userId,
        sku,
        filling,
        quantity: quantity - held,
        addedPrice: priceSeen(line),
      }),
    keepOnError: isTransient,
  });
}

export function setQuantity(line: CartItem, quantity: number): Promise<SavedTo> {
  return cart.change([{ _id: line._id, to: { ...line, quantity } }], {
    send: (userId) => call('PUT /api/cart/:id', { userId, id: line._id, quantity }),
  });
}

export function removeLine({ _id }: CartItem): Promise<SavedTo> {
  return cart.change([{ _id, to: null }], {
    send: (userId) => ignoreNotFound(call('DELETE /api/cart/:id', { userId, id: _id })),
  });
}

/** After an order. It is placed whatever happens here, so a failure is only logged. False if the account still has the lines. */
export function clearOrdered(skus: string[]): Promise<boolean> {
  return cart
    .change(
      skus.map((_id) => ({ _id, to: null })),
      {
        send: (userId) => ignoreNotFound(call('DELETE /api/cart', { userId, skus })),
        keepOnError(error) {
          console.warn(error);
          return true;
        },
      },
    )
    .then(
      (savedTo) => savedTo !== 'unsent',
      () => false,
    );
}
