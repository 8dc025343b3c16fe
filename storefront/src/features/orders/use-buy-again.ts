import type { Order } from '@porunai/domain/api/orders/order';
import type { OrderItem } from '@porunai/domain/api/orders/order-parts/items';
import { lineKey, maxPurchasable } from '@porunai/domain/orders/cart';
import { MAX_LINES, packName } from '@porunai/domain/catalogue/pack';
import { useNavigate } from 'react-router-dom';
import { asCallError } from '../../api/client';
import { useAction } from '../../api/use-action';
import { t } from '../../text/t';
import { showCartToast, TOAST_SECONDS } from '../cart/cart-toast';
import { addToCart, quantityInCart, cartLimitReason } from '../cart/cart';
import type { CartPageState } from '../cart/cart-page';
import { fetchQuote, type CartQuote } from '../cart/use-quote';

/** One line for each pack, though the order may have had it on two. */
function packsOf({ items }: Order): OrderItem[] {
  const packs = new Map<string, OrderItem>();
  for (const item of items) {
    const first = packs.get(lineKey(item));
    packs.set(lineKey(item), first ? { ...first, quantity: first.quantity + item.quantity } : item);
  }
  return [...packs.values()];
}

function shortfallOf(pack: OrderItem, quote: CartQuote): string {
  const { name, weight, quantity } = pack;
  const key = lineKey(pack);
  const values = { name: packName(name, weight), count: quantityInCart(key), quantity };
  if (quote.gone.some((line) => lineKey(line) === key)) return t('orders.againGone', values);
  if (quote.items.some((item) => lineKey(item) === key && item.available === 0))
    return t('orders.againSoldOut', values);
  return t(values.count > 0 ? 'cart.addedFewer' : 'orders.againNone', values);
}

/** Tops the cart up to what the order had, at today's prices, so a second tap adds nothing. Gives what fell short. */
async function refill(order: Order): Promise<string[]> {
  const packs = packsOf(order);
  const quote = await fetchQuote(packs.slice(0, MAX_LINES));
  for (const { lineTotal: _, limit, ...item } of quote.items) {
    const key = lineKey(item);
    const most = maxPurchasable(item, limit);
    const quantity = Math.min(item.quantity, most) - quantityInCart(key);
    // With the price that was paid, the cart says what has changed.
    const addedPrice = packs.find((pack) => lineKey(pack) === key)?.price;
    // A line that is refused is named below, and must not keep the others out.
    if (quantity > 0 && !cartLimitReason(key, most))
      await addToCart({ ...item, maxQuantity: limit, quantity, addedPrice }, most).catch(() => undefined);
  }
  return packs
    .filter((pack) => quantityInCart(lineKey(pack)) < pack.quantity)
    .map((pack) => shortfallOf(pack, quote));
}

export function useBuyAgain(order: Order): { isBusy: boolean; buyAgain(): void } {
  const navigate = useNavigate();
  const { isBusy, run } = useAction();

  async function work(): Promise<void> {
    try {
      const shortfalls = await refill(order);
      await navigate('/cart', { state: { message: shortfalls.join(' ') } satisfies CartPageState });
    } catch (error) {
      showCartToast('error', asCallError(error).failure?.message ?? t('cart.addFailed'), TOAST_SECONDS.list);
    }
  }
  return { isBusy, buyAgain: () => run(work) };
}
