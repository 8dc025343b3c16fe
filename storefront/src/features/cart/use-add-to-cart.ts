import type { Product, ServedPack } from '@porunai/domain/api/catalogue/products';
import { lineKey, maxPurchasable } from '@porunai/domain/orders/cart';
import { MAX_LINES } from '@porunai/domain/catalogue/pack';
import type { CallError } from '../../api/client';
import type { SavedTo } from '../../api/synced-list';
import { useShop } from '../../api/use-call';
import { t } from '../../text/t';
import { showCartToast, TOAST_SECONDS } from './cart-toast';
import { addToCart, quantityInCart, cartLimitReason, type CartLine } from './cart';
import { chosenPack } from './chosen-pack';

/** The window's event for a line that is put in the cart. */
export const LINE_ADDED = 'cartadd';

type AddLine = (line: CartLine, seconds: number, success: (kept: SavedTo) => string) => void;

/** Adds a line and says how that went. */
export function useAddLine(): AddLine {
  const { maxQuantity } = useShop();
  return (line, seconds, success) => {
    const most = maxPurchasable(line, maxQuantity);
    const reason = cartLimitReason(lineKey(line), most);
    if (reason) return showCartToast('info', t(`cart.${reason}`, { limit: MAX_LINES }), seconds);
    const count = most - quantityInCart(lineKey(line));
    const fewer =
      count < line.quantity && t('cart.addedFewer', { count, quantity: line.quantity, name: line.name });
    window.dispatchEvent(
      new CustomEvent(LINE_ADDED, { detail: { ...line, quantity: Math.min(count, line.quantity) } }),
    );
    addToCart(line, most).then(
      (kept) =>
        showCartToast(fewer || kept === 'unsent' ? 'info' : 'success', fewer || success(kept), seconds),
      (error: CallError) => showCartToast('error', error.failure?.message ?? t('cart.addFailed'), seconds),
    );
  };
}

export function useAddToCart(): (product: Product, pack: ServedPack, quantity?: number) => void {
  const add = useAddLine();
  return (product, pack, quantity = 1) =>
    add({ ...chosenPack(product, pack), quantity }, TOAST_SECONDS.product, (kept) =>
      t(`cart.added.${kept}`, { name: product.name }),
    );
}
