import type { SectionWords } from '@porunai/domain/api/catalogue/home';
import type { Group, Product } from '@porunai/domain/api/catalogue/products';
import { localName } from '@porunai/domain/i18n/locale';
import { shopPath } from '@porunai/domain/pages/links';
import { ArrowRight, ChevronLeft, ChevronRight } from 'lucide-react';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { scrollBehavior } from '../../../browser/motion';
import { useInView } from '../../../browser/use-in-view';
import { itemCount, t } from '../../../text/t';
import { BelowFold } from '../../../ui/layout/below-fold';
import { ButtonLink } from '../../../ui/forms/button';
import { Photo } from '../../../ui/display/photo';
import { Section } from '../../../ui/layout/section';
import { EmptyState } from '../../../ui/feedback/states';
import { ProductCard, ProductGrid } from '../../product/product-card';
import styles from './product-rows.module.css';

interface ProductRowProps {
  category: Group;
  products: Product[];
}

/** How many cards a wide screen shows at once. */
const IN_SIGHT = 4;

function ViewAll({ name, to }: { name: string; to: string }): ReactNode {
  return (
    <ButtonLink variant="plain" to={to} aria-label={t('home.viewAllOf', { name })}>
      {t('home.viewAll')}
      <ArrowRight size={18} />
    </ButtonLink>
  );
}

/** The trending products, or the first of a collection. */
export function ProductSection({
  id,
  heading,
  text,
  link,
  products,
}: SectionWords & { id?: string; link: string; products: Product[] }): ReactNode {
  const title = heading || t('home.trending');
  return (
    <Section id={id} title={title} lead={text} action={<ViewAll name={title} to={link} />}>
      {products.length > 0 ? (
        <ProductGrid products={products} hasShopNow />
      ) : (
        <div className={styles.none}>
          <p>{t('home.noTrending')}</p>
          <ButtonLink variant="outline" to="/shop">
            {t('home.browseAll')}
          </ButtonLink>
        </div>
      )}
    </Section>
  );
}

function ProductRow({ category, products }: ProductRowProps): ReactNode {
  const { nameTa, picture, productCount } = category;
  const name = localName(category.name);
  const row = useRef<HTMLUListElement>(null);
  const [ends, setEnds] = useState({ isAtStart: true, isAtEnd: false });

  // It is never hidden while it waits: the fade plays as it comes in, and only if it began off the screen.
  const isInView = useInView(row);
  const [fade, setFade] = useState<'undecided' | 'waiting' | 'played' | 'none'>('undecided');
  useEffect(() => {
    if (fade === 'undecided' && isInView !== undefined) setFade(isInView ? 'none' : 'waiting');
    if (fade === 'waiting' && isInView) setFade('played');
  }, [fade, isInView]);

  function noteEnds({ scrollLeft, scrollWidth, clientWidth }: HTMLElement): void {
    const [isAtStart, isAtEnd] = [scrollLeft < 1, scrollLeft + clientWidth > scrollWidth - 1];
    if (isAtStart !== ends.isAtStart || isAtEnd !== ends.isAtEnd) setEnds({ isAtStart, isAtEnd });
  }
  const turn = (way: number) => () =>
    row.current?.scrollBy({ left: way * row.current.clientWidth, behavior: scrollBehavior() });

  return (
    <section className={`page ${styles.shelf}`}>
      <header>
        <Photo picture={picture} sizes="(min-width: 860px) 112px, 52px" />
        <div>
          <h2>{name}</h2>
          <p className="quiet">
            {nameTa && nameTa !== name && <span lang="ta">{nameTa}</span>} {itemCount(productCount)}
          </p>
        </div>
        <ViewAll name={name} to={shopPath({ category: category.name })} />
        {products.length > IN_SIGHT && (
          <div className={styles.arrows}>
            <button
              type="button"
              aria-label={t('home.earlier', { name })}
              aria-disabled={ends.isAtStart}
              onClick={turn(-1)}
            >
              <ChevronLeft size={20} />
            </button>
            <button
              type="button"
              aria-label={t('home.later', { name })}
              aria-disabled={ends.isAtEnd}
              onClick={turn(1)}
            >
              <ChevronRight size={20} />
            </button>
          </div>
        )}
      </header>
      <ul
        ref={row}
        className={fade === 'played' ? styles.arrives : undefined}
        onScroll={(event) => noteEnds(event.currentTarget)}
      >
        {products.length === 0 && <li className={styles.none}>{t('home.empty')}</li>}
        {products.map((product) => (
          <ProductCard key={product._id} product={product} to={shopPath({ q: product.name })} hasShopNow />
        ))}
      </ul>
    </section>
  );
}

export function ProductRows({
  heading,
  text,
  shelves,
}: SectionWords & { shelves: ProductRowProps[] }): ReactNode {
  if (shelves.length === 0) return <EmptyState title={t('home.empty')} hint={t('home.emptyHint')} />;
  return (
    <div id="categories" className={styles.shelves}>
      {heading && <Section title={heading} lead={text} />}
      {shelves.map((shelf) => (
        <BelowFold key={shelf.category._id}>
          <ProductRow {...shelf} />
        </BelowFold>
      ))}
    </div>
  );
}
