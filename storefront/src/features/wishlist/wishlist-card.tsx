import type { ShownPack } from '@porunai/domain/api/customers/packs';
import { productPath } from '@porunai/domain/pages/links';
import { formatRupees } from '@porunai/domain/money/paise';
import { legiblePack } from '@porunai/domain/catalogue/pack';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useDistrictName } from '../../api/use-call';
import { t } from '../../text/t';
import { Button } from '../../ui/forms/button';
import { Photo } from '../../ui/display/photo';
import { StruckPrice } from '../../ui/display/struck-price';
import { TOAST_SECONDS } from '../cart/cart-toast';
import { quantityInCart } from '../cart/cart';
import { problemWith } from '../cart/line-notes';
import { useAddLine } from '../cart/use-add-to-cart';
import { removeFromWishlist, type WishlistItem } from './wishlist';
import styles from './wishlist-page.module.css';

interface Props {
  wish: WishlistItem;
  /** Null if it has left the shop, and undefined until that is known. */
  today: ShownPack | null | undefined;
}

export function WishlistCard({ wish, today }: Props): ReactNode {
  const addLine = useAddLine();
  const pack = today ?? wish;
  const line = { ...pack, quantity: 1, onSale: today !== null && pack.onSale !== false };
  const problem = problemWith(line);
  const district = useDistrictName(pack.district);

  function add(): void {
    const text = t(quantityInCart(line.sku) > 0 ? 'wishlist.cartUpdated' : 'wishlist.cartAdded');
    addLine(line, TOAST_SECONDS.list, () => text);
  }

  return (
    <li className={styles.card} data-unavailable={Boolean(problem)}>
      <Photo picture={today?.picture ?? { src: pack.image }} sizes="(min-width: 860px) 282px, 44vw" />
      <div className={styles.words}>
        {district && <p className={styles.district}>{district}</p>}
        <h2>
          {line.onSale ? (
            <Link to={`${productPath(pack.slug)}?pack=${pack.sku}`}>{pack.name}</Link>
          ) : (
            pack.name
          )}
        </h2>
        <p className={styles.description}>{pack.description}</p>
        {!problem && pack.madeToOrder && <p className={styles.district}>{t('product.madeToOrder')}</p>}
      </div>
      <p className={styles.price}>
        <strong className="figure">{formatRupees(pack.price)}</strong>
        {today && <StruckPrice of={today} />}
        <span>{legiblePack(pack.weight)}</span>
      </p>
      {problem ? (
        <p className={styles.problem}>{problem}</p>
      ) : (
        <Button variant="outline" aria-label={t('wishlist.toCartOf', { name: pack.name })} onClick={add}>
          {t('wishlist.toCart')}
        </Button>
      )}
      <button
        type="button"
        className={styles.remove}
        aria-label={t('wishlist.removeOf', { name: pack.name })}
        onClick={() => removeFromWishlist(wish._id, TOAST_SECONDS.list)}
      >
        <X size={19} />
      </button>
    </li>
  );
}
