import type { Order } from '@porunai/domain/api/orders/orders';
import { maxPurchasable } from '@porunai/domain/orders/cart';
import { packName } from '@porunai/domain/catalogue/pack';
import { useNavigate } from 'react-router-dom';
import { asCallError } from '../../api/client';
import { useAction } from '../../api/use-action';
import { t } from '../../text/t';
import { announce, SECONDS } from '../cart/cart-toast';
import { putInCart, quantityInCart, whyNoRoom } from '../cart/cart';
import type { CartArrival } from '../cart/cart-page';
import { offerFor } from '../cart/use-quote';

/** Tops the cart up to what the order had, at today's prices, so a second tap adds nothing. Gives what fell short. */
async function refill({ items }: Order): Promise<string[]> {
  for (const { lineTotal: _, limit, ...item } of (await offerFor(items)).items) {
    const most = maxPurchasable(item, limit);
    const quantity = Math.min(item.quantity, most) - quantityInCart(item.sku);
    if (quantity > 0 && !whyNoRoom(item.sku, most))
      await putInCart({ ...item, maxQuantity: limit, quantity }, most);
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
      await navigate('/cart', { state: { message: shortfalls.join(' ') } satisfies CartArrival });
    } catch (error) {
      announce('error', asCallError(error).failure?.message ?? t('cart.addFailed'), SECONDS.list);
    }
  }
  return { isBusy, buyAgain: () => run(work) };
}
