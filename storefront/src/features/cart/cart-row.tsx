import { maxPurchasable } from '@porunai/domain/orders/cart';
import { productPath } from '@porunai/domain/pages/links';
import { formatPaise, formatRupees, toPaise, type Paise } from '@porunai/domain/money/paise';
import { legiblePack, packName } from '@porunai/domain/catalogue/pack';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useDistrictName, useShop } from '../../api/use-call';
import { t } from '../../text/t';
import { BoxContents } from '../../ui/display/box-contents';
import { Photo } from '../../ui/display/photo';
import { StruckPrice } from '../../ui/display/struck-price';
import { Stepper } from '../../ui/forms/stepper';
import { priceSeen, type CartItem } from './cart';
import styles from './cart-page.module.css';
import { changeQuantity, removeFromCart } from './edit-line';
import { LineNotes } from './line-notes';

/** What can't be had at all costs nothing. */
export function costOf({ price, quantity, available }: CartItem): Paise {
  return available === 0 ? 0 : toPaise(price) * quantity;
}

/** `isCut`: the shopper chose more than its limit now allows. */
export function CartRow({ line, isCut }: { line: CartItem; isCut: boolean }): ReactNode {
  const { name, weight, quantity, available } = line;
  const most = maxPurchasable(line, useShop().maxQuantity);
  const district = useDistrictName(line.district);

  return (
    <li className={styles.row} data-unavailable={available === 0}>
      <Photo picture={{ src: line.image }} isEager />
      <div>
        {district && <p className={styles.district}>{district}</p>}
        <h2>
          {line.onSale === false ? (
            name
          ) : (
            <Link to={`${productPath(line.slug)}?pack=${line.sku}`}>{name}</Link>
          )}
        </h2>
        <p className="quiet">
          {t('cart.each', { pack: legiblePack(weight), price: formatRupees(line.price) })}{' '}
          <StruckPrice of={line} />
        </p>
        <BoxContents of={line} />
        <LineNotes line={line} priceSeen={priceSeen(line)} isCut={isCut} />
      </div>
      <button
        type="button"
        className={styles.remove}
        aria-label={t('cart.remove', { name: packName(name, weight) })}
        onClick={() => removeFromCart(line)}
      >
        <Trash2 size={19} />
      </button>
      {most > 0 && (
        <div className={styles.amount}>
          <Stepper
            name={packName(name, weight)}
            value={quantity}
            max={most}
            onChange={(next) => changeQuantity(line, Math.min(next, most))}
          />
          <strong className="figure">{formatPaise(costOf(line))}</strong>
        </div>
      )}
    </li>
  );
}
