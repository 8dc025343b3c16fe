import type { Product, ServedPack } from '@porunai/domain/api/catalogue/products';
import type { DealItem } from '@porunai/domain/api/catalogue/deals';
import { pathIn } from '@porunai/domain/i18n/locale';
import { MAX_LINES } from '@porunai/domain/catalogue/pack';
import { useNavigate } from 'react-router-dom';
import type { CartLine, DirectCheckout } from './cart';
import { chosenPack } from './chosen-pack';

interface DirectCheckoutActions {
  buyNow(product: Product, pack: ServedPack, quantity?: number): void;
  /** One of each item that is in stock, and needs no filling. */
  buyDeal(items: DealItem[]): void;
  buyLines(lines: CartLine[]): void;
}

function lineOf({ sku, productId, slug, weight, ...item }: DealItem): CartLine {
  const image = item.picture?.thumbnail ?? item.image;
  return {
    sku,
    productId,
    slug,
    weight,
    image,
    name: item.productName,
    price: item.discountedPrice,
    quantity: 1,
  };
}

/** Goes to checkout with some packs, and leaves the cart alone. */
export function useDirectCheckout(): DirectCheckoutActions {
  const navigate = useNavigate();
  function start(cartItems: CartLine[]): void {
    const back = pathIn('en', window.location.pathname + window.location.search);
    void navigate('/checkout', { state: { directCheckout: true, cartItems, back } satisfies DirectCheckout });
  }
  return {
    buyLines: start,
    buyNow: (product, pack, quantity = 1) => start([{ ...chosenPack(product, pack), quantity }]),
    buyDeal: (items) =>
      start(
        items
          .filter((item) => item.quantity > 0 && !item.isUnfilled)
          .slice(0, MAX_LINES)
          .map(lineOf),
      ),
  };
}
