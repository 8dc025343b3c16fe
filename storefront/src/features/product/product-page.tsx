import { shopPath } from '@porunai/domain/links';
import type { Product } from '@porunai/domain/api/catalogue';
import { formatRupees } from '@porunai/domain/money';
import { packLabel } from '@porunai/domain/pack';
import { ChevronRight } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Link, useParams, useSearchParams } from 'react-router-dom';
import { usePublic } from '../../api/use-call';
import { t } from '../../text/t';
import { Choice, Choices } from '../../ui/choice';
import { NotFound } from '../../ui/not-found';
import { Waiting } from '../../ui/states';
import { Title } from '../../ui/title';
import { BuyBox } from './buy-box';
import { Gallery } from './gallery';
import { chosenPack, packsByPrice } from './packs';
import styles from './product-page.module.css';

function ProductView({ product }: { product: Product }): ReactNode {
  const [query, setQuery] = useSearchParams();
  // The router changes the address a moment after the tap. The choice itself must not wait: Add to Cart may come next.
  const [sku, setSku] = useState(query.get('pack'));
  const packs = packsByPrice(product);
  const pack = chosenPack(packs, sku);

  function choose(next: string): void {
    setSku(next);
    setQuery({ pack: next }, { replace: true });
  }

  return (
    <article className={styles.product}>
      <Title page={product.name} description={product.description.slice(0, 300)} />
      <nav aria-label={t('product.path')} className={styles.path}>
        <Link to="/shop">{t('nav.shop')}</Link>
        <ChevronRight size={16} />
        <Link to={shopPath({ category: product.category })}>{product.category}</Link>
      </nav>
      <Gallery product={product} />
      <div className="stack">
        <header>
          <h1>{product.name}</h1>
          {product.nameTa && (
            <p lang="ta" className={styles.tamil}>
              {product.nameTa}
            </p>
          )}
          <p className="quiet">{product.subtitle}</p>
        </header>
        <Choices legend={t('product.pack')}>
          {packs.map((each) => (
            <Choice
              key={each.sku}
              name="pack"
              checked={each === pack}
              disabled={each.quantity === 0}
              onChange={() => choose(each.sku)}
            >
              <strong>{packLabel(each)}</strong>
              <span className="figure">
                {each.quantity > 0 ? formatRupees(each.price) : t('product.outOfStock')}
              </span>
            </Choice>
          ))}
        </Choices>
        {pack && <BuyBox key={pack.sku} product={product} pack={pack} />}
        <section className={styles.description}>
          <h2>{t('product.description')}</h2>
          <p>{product.description}</p>
        </section>
      </div>
    </article>
  );
}

export default function ProductPage(): ReactNode {
  const reading = usePublic('GET /api/products/:id', { id: useParams().slug ?? '' });
  const product = reading.data;
  if (product === null) return <NotFound />;
  return (
    <div className="page">
      {product ? <ProductView key={product._id} product={product} /> : <Waiting on={reading} />}
    </div>
  );
}
