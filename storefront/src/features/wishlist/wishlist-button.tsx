import type { Product, ServedPack } from '@porunai/domain/api/catalogue/products';
import { defaultPack } from '@porunai/domain/orders/cart';
import type { ReactNode } from 'react';
import { useHydrated } from '../../browser/use-hydrated';
import { t } from '../../text/t';
import { CardIcon } from '../../ui/display/card-icon';
import { TOAST_SECONDS } from '../cart/cart-toast';
import { chosenPack } from '../cart/chosen-pack';
import styles from './wishlist-button.module.css';
import { addToWishlist, removeFromWishlist, wishlist } from './wishlist';

interface Props {
  product: Product;
  /** The pack that the wishlist will show. The cheapest in stock, if none is given. */
  pack?: ServedPack;
  className?: string;
}

/** Puts a product on the wishlist, or takes it off. */
export function WishlistButton({ product, pack, className = '' }: Props): ReactNode {
  const isWished = wishlist.use().items.some(({ _id }) => _id === product._id);

  function toggle(): void {
    const packs = product.variants.flatMap(({ weights }) => weights);
    const chosen = pack ?? defaultPack(packs, ({ quantity }) => quantity);
    if (isWished) removeFromWishlist(product._id, TOAST_SECONDS.product);
    else if (chosen) addToWishlist(chosenPack(product, chosen), TOAST_SECONDS.product);
  }

  return (
    <button
      type="button"
      className={`${styles.heart} ${className}`}
      aria-label={t('wishlist.toggle', { name: product.name })}
      aria-pressed={isWished}
      aria-disabled={!useHydrated()}
      onClick={toggle}
    >
      <CardIcon name="heart" size={20} />
    </button>
  );
}
