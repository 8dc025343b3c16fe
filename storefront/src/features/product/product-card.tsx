import { productPath } from '@porunai/domain/links';
import type { Product } from '@porunai/domain/api/catalogue';
import { formatRupees } from '@porunai/domain/money';
import { MapPin } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { t } from '../../text/t';
import { Photo } from '../../ui/photo';
import { packsByPrice } from './packs';
import styles from './product-card.module.css';

function ProductCard({ product, isEager }: { product: Product; isEager: boolean }): ReactNode {
  return (
    <Link to={productPath(product.slug)} className={styles.card}>
      <div className={styles.picture}>
        <Photo picture={product.pictures[0]} sizes="(min-width: 860px) 282px, 44vw" isEager={isEager} />
        {!product.inStock && <span className={styles.soldOut}>{t('product.outOfStock')}</span>}
      </div>
      <p className={styles.district}>
        <MapPin size={14} />
        {product.district}
      </p>
      <h3>{product.name}</h3>
      <p className={styles.subtitle}>{product.subtitle}</p>
      <p className={styles.price}>
        {t('product.from')}{' '}
        <strong className="figure">{formatRupees(packsByPrice(product)[0]?.price ?? 0)}</strong>
      </p>
    </Link>
  );
}

interface Props {
  products: Product[];
  /** One row that scrolls sideways on a phone, in place of a grid. */
  isShelf?: boolean;
  /** How many of the first pictures are on screen when the page opens. */
  eager?: number;
}

export function ProductGrid({ products, isShelf, eager = 0 }: Props): ReactNode {
  return (
    <ul className={`${styles.grid} ${isShelf ? styles.shelf : ''}`}>
      {products.map((product, index) => (
        <li key={product._id}>
          <ProductCard product={product} isEager={index < eager} />
        </li>
      ))}
    </ul>
  );
}
