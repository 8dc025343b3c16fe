import type { Order } from '@porunai/domain/api/orders/order';
import { maxPurchasable } from '@porunai/domain/orders/cart';
import { packName } from '@porunai/domain/catalogue/pack';
import { useNavigate } from 'react-router-dom';
import { asCallError } from '../../api/client';
import { useAction } from '../../api/use-action';
import { t } from '../../text/t';
import { showCartToast, TOAST_SECONDS } from '../cart/cart-toast';
import { addToCart, quantityInCart, cartLimitReason } from '../cart/cart';
import type { CartPageState } from '../cart/cart-page';
import { fetchQuote } from '../cart/use-quote';

/** Tops the cart up to what the order had, at today's prices, so a second tap adds nothing. Gives what fell short. */
async function refill({ items }: Order): Promise<string[]> {
  for (const { lineTotal: _, limit, ...item } of (await fetchQuote(items)).items) {
    const most = maxPurchasable(item, limit);
    const quantity = Math.min(item.quantity, most) - quantityInCart(item.sku);
    if (quantity > 0 && !cartLimitReason(item.sku, most))
      await addToCart({ ...item, maxQuantity: limit, quantity }, most);
  }
  return items
    .filter(({ sku, quantity }) => quantityInCart(sku) < quantity)
    .map(({ sku, name, weight, quantity }) => {
      const values = { name: packName(name, weight), count: quantityInCart(sku), quantity };
      return t(values.count > 0 ? 'cart.addedFewer' : 'orders.againNone', values);
    });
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
