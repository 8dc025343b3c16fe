import { productPath } from '@porunai/domain/links';
import type { Quote } from '@porunai/domain/api/orders';
import { formatRupees, toPaise, toRupees } from '@porunai/domain/money';
import { packName } from '@porunai/domain/pack';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useShop } from '../../api/use-call';
import { t } from '../../text/t';
import { Photo } from '../../ui/photo';
import { Stepper } from '../../ui/stepper';
import { setQuantity, type ListedLine as CartLine } from './cart';
import styles from './cart-page.module.css';

/** What keeps a line from being ordered, as far as the quote knows. */
export function problemWith(line: CartLine, quote: Quote): string | undefined {
  const item = quote.items.find(({ sku }) => sku === line.sku);
  if (!item) return t('cart.gone');
  if (item.available === 0) return t('product.outOfStock');
  return item.available < item.quantity ? t('cart.short', { count: item.available }) : undefined;
}

interface Props {
  line: CartLine;
  quote: Quote | undefined;
  onRemove(): void;
}

export function CartRow({ line, quote, onRemove }: Props): ReactNode {
  const { maxPerPack } = useShop();
  const item = quote?.items.find(({ sku }) => sku === line.sku);
  const { name, slug, image, weight, price } = item ?? line;
  const quantity = Math.min(line.quantity, maxPerPack);
  const isGone = quote && !item;
  const problem = quote && problemWith(line, quote);

  return (
    <li className={styles.row}>
      <Photo picture={{ src: image }} isEager />
      <div>
        <Link to={`${productPath(slug)}?pack=${line.sku}`}>{name}</Link>
        <p className="quiet">{t('cart.each', { pack: weight, price: formatRupees(price) })}</p>
        {problem && <p className={styles.problem}>{problem}</p>}
      </div>
      <button
        type="button"
        className={styles.remove}
        aria-label={t('cart.remove', { name: packName(name, weight) })}
        onClick={onRemove}
      >
        <Trash2 size={19} />
      </button>
      {!isGone && (
        <div className={styles.amount}>
          <Stepper
            name={packName(name, weight)}
            value={quantity}
            max={Math.min(maxPerPack, item?.available ?? maxPerPack)}
            onChange={(next) => setQuantity(line, next)}
          />
          <strong className="figure">{formatRupees(toRupees(toPaise(price) * quantity))}</strong>
        </div>
      )}
    </li>
  );
}
