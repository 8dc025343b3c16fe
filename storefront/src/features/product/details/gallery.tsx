import type { Product } from '@porunai/domain/api/catalogue/products';
import { useRef, useState, type ReactNode } from 'react';
import { scrollBehavior } from '../../../browser/motion';
import { useHydrated } from '../../../browser/use-hydrated';
import { useDistrictName } from '../../../api/use-call';
import { t } from '../../../text/t';
import { Photo } from '../../../ui/display/photo';
import styles from './gallery.module.css';

/** The pictures in a strip that a thumb can swipe, with thumbnails to jump by. `children` stand in its corner. */
export function Gallery({ product, children }: { product: Product; children: ReactNode }): ReactNode {
  const { name, inStock, pictures } = product;
  const district = useDistrictName(product.district);
  const strip = useRef<HTMLDivElement>(null);
  const [shown, setShown] = useState(0);
  // The other pictures would take the network from the first.
  const isHydrated = useHydrated();
  const hasMany = pictures.length > 1;

  function show(index: number): void {
    strip.current?.scrollTo({ left: index * strip.current.clientWidth, behavior: scrollBehavior() });
  }

  return (
    <div className={styles.gallery}>
      <div className={styles.frame}>
        <div
          ref={strip}
          role="group"
          aria-label={t('product.pictures')}
          tabIndex={hasMany ? 0 : undefined}
          className={styles.strip}
          onScroll={({ currentTarget }) =>
            setShown(Math.round(currentTarget.scrollLeft / currentTarget.clientWidth))
          }
        >
          {(isHydrated && hasMany ? pictures : [pictures[0]]).map((picture, index) => (
            <Photo
              key={index}
              picture={picture}
              alt={name}
              sizes="(min-width: 860px) 636px, (min-width: 700px) 50vw, 88vw"
              isMain={index === 0}
            />
          ))}
        </div>
        {!inStock && <span className={styles.soldOut}>{t('product.outOfStock')}</span>}
        {district && <span className={styles.special}>{t('product.special', { district })}</span>}
        <div className={styles.corner}>{children}</div>
      </div>
      {hasMany && (
        <fieldset className={styles.thumbnails} aria-disabled={!isHydrated}>
          {pictures.map((picture, index) => (
            <button
              key={index}
              type="button"
              aria-label={t('product.picture', { number: index + 1 })}
              aria-pressed={index === shown}
              onClick={() => show(index)}
            >
              <Photo picture={{ src: picture.thumbnail }} />
            </button>
          ))}
        </fieldset>
      )}
    </div>
  );
}
