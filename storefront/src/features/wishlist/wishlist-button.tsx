import type { Product, ServedPack } from '@porunai/domain/api/catalogue/products';
import { defaultPack } from '@porunai/domain/orders/cart';
import { Heart as HeartIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useHydrated } from '../../browser/use-hydrated';
import { t } from '../../text/t';
import { SECONDS } from '../cart/cart-toast';
import { chosenPack } from '../cart/chosen-pack';
import styles from './wishlist-button.module.css';
import { addWish, removeWish, wishlist } from './wishlist';

interface Props {
  product: Product;
  /** The pack that the wishlist will show. The cheapest in stock, if none is given. */
  pack?: ServedPack;
  className?: string;
}

/** Puts a product on the wishlist, or takes it off. */
export function Heart({ product, pack, className = '' }: Props): ReactNode {
  const isWished = wishlist.use().items.some(({ _id }) => _id === product._id);

  function toggle(): void {
    const packs = product.variants.flatMap(({ weights }) => weights);
    const chosen = pack ?? defaultPack(packs, ({ quantity }) => quantity);
    if (isWished) removeWish(product._id, SECONDS.product);
    else if (chosen) addWish(chosenPack(product, chosen), SECONDS.product);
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
      <HeartIcon size={20} />
    </button>
  );
}
