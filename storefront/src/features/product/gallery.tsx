import type { Product } from '@porunai/domain/api/catalogue';
import { useState, type ReactNode } from 'react';
import { t } from '../../text/t';
import { Photo } from '../../ui/photo';
import styles from './product-page.module.css';

export function Gallery({ product }: { product: Product }): ReactNode {
  const [shown, setShown] = useState(0);
  return (
    <div className={styles.gallery}>
      <div className={styles.picture}>
        <Photo
          picture={product.pictures[shown]}
          alt={product.name}
          sizes="(min-width: 860px) 560px, 92vw"
          isEager
        />
        <span className={styles.special}>{t('product.special', { district: product.district })}</span>
        {!product.inStock && <span className={styles.soldOut}>{t('product.outOfStock')}</span>}
      </div>
      {product.pictures.length > 1 && (
        <div className={styles.thumbnails}>
          {product.pictures.map((picture, index) => (
            <button
              key={picture.src}
              type="button"
              aria-label={t('product.picture', { number: index + 1 })}
              aria-pressed={index === shown}
              onClick={() => setShown(index)}
            >
              <Photo picture={{ src: picture.thumbnail }} />
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
