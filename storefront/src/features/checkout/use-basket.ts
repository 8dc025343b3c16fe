import type { PricedItem } from '@porunai/domain/api/orders/order-parts/items';
import { useEffect } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { lineKey } from '@porunai/domain/orders/cart';
import { cart, clearOrdered, priceSeen, type CartLine, type DirectCheckout } from '../cart/cart';
import { changeQuantity, removeFromCart } from '../cart/edit-line';
import type { CartQuote } from '../cart/use-quote';

/** What is being bought: the cart, or the lines of a direct checkout. */
export interface Basket {
  lines: CartLine[];
  isDirect: boolean;
  status: 'loading' | 'failed' | 'ready';
  back: string;
  priceSeen(item: PricedItem): number;
  /** Sets how many of a line in the quote are wanted, by its `lineKey`. 0 takes it out. */
  change(quote: CartQuote, key: string, quantity: number): void;
  ordered(keys: string[]): void;
}

export function useBasket(): Basket {
  const navigate = useNavigate();
  const state: Partial<DirectCheckout> | null = useLocation().state;
  const direct = state?.directCheckout && Array.isArray(state.cartItems) ? state.cartItems : undefined;
  const { items, isLoaded, error } = cart.use();
  useEffect(() => cart.refresh(), []);
  const lines = direct ?? items;

  function seen(item: PricedItem): number {
    const line = lines.find((one) => lineKey(one) === lineKey(item));
    return (line && priceSeen(line)) ?? item.price;
  }

  function changeDirect(quote: CartQuote, key: string, quantity: number): void {
    const cartItems = quote.items
      .map((item) => ({
        ...item,
        quantity: lineKey(item) === key ? quantity : item.quantity,
        addedPrice: seen(item),
      }))
      .filter((item) => item.quantity > 0);
    // The lines live in the history entry, so a reload keeps the change.
    void navigate('/checkout', { replace: true, state: { ...state, cartItems } });
  }

  function changeCart(_: CartQuote, key: string, quantity: number): void {
    const line = items.find((item) => item._id === key);
    if (line && quantity > 0) changeQuantity(line, quantity);
    else if (line) removeFromCart(line);
  }

  const basket = { lines, priceSeen: seen, isDirect: direct !== undefined };
  if (direct)
    return {
      ...basket,
      status: 'ready',
      back: state?.back ?? '/shop',
      change: changeDirect,
      ordered: () => undefined,
    };
  const status = isLoaded ? 'ready' : error ? 'failed' : 'loading';
  return { ...basket, status, back: '/cart', change: changeCart, ordered: clearOrdered };
}
