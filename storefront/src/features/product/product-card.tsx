import type { Product } from '@porunai/domain/api/catalogue/products';
import { productPath } from '@porunai/domain/pages/links';
import { memo, Suspense, useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { prefersReducedMotion } from '../../browser/motion';
import { useDistrictName } from '../../api/use-call';
import { t } from '../../text/t';
import { useDeferredClass } from '../../ui/layout/below-fold';
import { ButtonLink } from '../../ui/forms/button';
import { CardIcon } from '../../ui/display/card-icon';
import { Photo } from '../../ui/display/photo';
import { Stars } from '../../ui/display/stars';
import { fullPriceOf } from '../../ui/display/struck-price';
import { WishlistButton } from '../wishlist/wishlist-button';
import { AddButton } from './quick-add/add-button';
import { packsByPrice, startingPack } from './packs';
import { Price, Saving } from './price';
import styles from './product-card.module.css';

const SIZES = '(min-width: 860px) 282px, (min-width: 640px) 30vw, 44vw';
const TURN_MS = 1200;

/** Which of a product's pictures to show. They take turns while a mouse rests on the card. */
function useTurn(count: number, isHovered: boolean): number {
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    if (!isHovered || count < 2) return undefined;
    setTurn(1);
    const timer = prefersReducedMotion()
      ? undefined
      : setInterval(() => setTurn((last) => (last + 1) % count), TURN_MS);
    return () => clearInterval(timer);
  }, [count, isHovered]);
  return isHovered ? turn : 0;
}

/** Navigation state: what the product's page can show while its answer is on the way. */
export interface FromCard {
  card: Product;
}

interface CardProps {
  product: Product;
  /** Where the card leads, if not to the product's page. */
  to?: string;
  hasShopNow?: boolean;
  isEager?: boolean;
  className?: string;
}

function Card({ product, to, hasShopNow, isEager, className = '' }: CardProps): ReactNode {
  const { name, pictures, ratingValue: rating, inStock } = product;
  const district = useDistrictName(product.district);
  const [isHovered, setHovered] = useState(false);
  const turn = useTurn(pictures.length, isHovered);
  const packs = packsByPrice(product);
  const cheapest = startingPack(packs) ?? { price: 0 };
  const page = { to: productPath(product.slug), state: { card: product } satisfies FromCard };

  return (
    <li
      className={`${styles.card} ${className}`}
      onPointerEnter={({ pointerType, currentTarget, target }) =>
        setHovered(pointerType === 'mouse' && currentTarget.contains(target as Node))
      }
      onPointerLeave={() => setHovered(false)}
    >
      <div className={styles.picture}>
        <Photo picture={pictures[0]} sizes={SIZES} isMain={isEager} />
        {turn > 0 && <Photo picture={pictures[turn]} sizes={SIZES} isEager />}
        {!inStock && <span className={styles.soldOut}>{t('product.outOfStock')}</span>}
        {packs.every((pack) => pack.madeToOrder) && (
          <span className={styles.madeToOrder}>{t('product.madeToOrder')}</span>
        )}
        {fullPriceOf(cheapest) > cheapest.price && (
          <span className={styles.saving}>
            <Saving of={cheapest} />
          </span>
        )}
      </div>
      {district && (
        <p className={styles.origin}>
          <CardIcon name="pin" size={14} />
          {district}
        </p>
      )}
      <h3>
        <Link {...(to ? { to } : page)}>{name}</Link>
      </h3>
      {rating > 0 && <Stars rating={rating} label={t('product.rating', { rating })} />}
      <p className={styles.price}>
        {t('product.from')} <Price of={cheapest} />
      </p>
      <div className={styles.actions}>
        {hasShopNow && (
          <ButtonLink variant="outline" {...page} aria-label={t('home.shopNowFor', { name })}>
            {t('home.shopNow')}
          </ButtonLink>
        )}
        {inStock && <AddButton product={product} packs={packs} />}
      </div>
      <WishlistButton product={product} className={styles.heart} />
    </li>
  );
}

/** A page has dozens, and most of its changes concern none of them. */
export const ProductCard = memo(Card);

interface GridProps {
  products: Product[];
  hasShopNow?: boolean;
  /** How many of the first pictures are on screen when the page opens. */
  eager?: number;
}

/** Further cards are hydrated and laid out this many at a time. */
const BATCH = 8;

function LaterCards({ products, hasShopNow }: GridProps): ReactNode {
  const className = useDeferredClass();
  return products.map((product) => (
    <ProductCard key={product._id} product={product} hasShopNow={hasShopNow} className={className} />
  ));
}

export function ProductGrid({ products, hasShopNow, eager }: GridProps): ReactNode {
  const first = eager ?? products.length;
  const batches = [];
  for (let at = first; at < products.length; at += BATCH) batches.push(products.slice(at, at + BATCH));
  return (
    <ul className={styles.grid}>
      {products.slice(0, first).map((product) => (
        <ProductCard key={product._id} product={product} hasShopNow={hasShopNow} isEager={Boolean(eager)} />
      ))}
      {batches.map((batch, index) => (
        <Suspense key={index}>
          <LaterCards products={batch} hasShopNow={hasShopNow} />
        </Suspense>
      ))}
    </ul>
  );
}
