import type { CallError } from '../../api/client';
import { t } from '../../text/t';
import { showCartToast, TOAST_SECONDS } from './cart-toast';
import { removeLine, setQuantity, type CartItem } from './cart';

// Changes to a line that the shopper can see, each with its notice.

export function changeQuantity(line: CartItem, quantity: number): void {
  setQuantity(line, quantity).catch(({ message }: CallError) =>
    showCartToast('error', t('cart.quantityFailed', { message }), TOAST_SECONDS.list),
  );
}

export function removeFromCart(line: CartItem): void {
  removeLine(line).then(
    () => showCartToast('success', t('cart.removed', { name: line.name }), TOAST_SECONDS.list),
    ({ message }: CallError) =>
      showCartToast('error', t('cart.removeFailed', { message }), TOAST_SECONDS.list),
  );
}
