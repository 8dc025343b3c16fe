import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { Reading } from '../../api/use-call';
import { t } from '../../text/t';
import { ButtonLink } from '../../ui/forms/button';
import { CategoryChips } from '../../ui/navigation/chips';
import { Pager } from '../../ui/navigation/pagination';
import { Empty, Failed } from '../../ui/feedback/states';
import { ProductGrid } from '../product/product-card';
import { useMissReport } from '../search/use-miss-report';
import styles from './shop-page.module.css';
import { PAGE_SIZE, searchFor } from './shop-query';

function Found({ reading }: { reading: Reading<'GET /api/search'> }): ReactNode {
  const { data: found, error, isLoading, mutate } = reading;
  const { search } = useLocation();
  const { q } = searchFor(new URLSearchParams(search));
  useMissReport(found?.total === 0 && !isLoading && !error ? (q as string | undefined) : undefined);
  // While another search has no answer of its own, what is still held is the previous one's.
  if (error) return <Failed reason={error.message} onRetry={mutate} />;
  if (!found) {
    return (
      <div role="status" className={styles.skeleton}>
        <p className="quiet">{t('shop.loading')}</p>
        {Array.from({ length: 6 }, (_, index) => (
          <i key={index} />
        ))}
      </div>
    );
  }
  if (found.total === 0 && !search) return <Empty title={t('home.empty')} hint={t('home.emptyHint')} />;
  if (found.total === 0) {
    return (
      <Empty title={t('shop.none')} hint={t('shop.noneHint')}>
        <CategoryChips label={t('search.categories')} isCentred />
        <ButtonLink to="/shop">{t('shop.clear')}</ButtonLink>
      </Empty>
    );
  }
  return (
    <div className={styles.found} aria-busy={isLoading}>
      <h2 className="unseen">{t('shop.products')}</h2>
      {found.products.length === 0 && <Empty title={t('shop.pastTheEnd')} />}
      <ProductGrid products={found.products} eager={4} />
      <Pager pages={Math.ceil(found.total / PAGE_SIZE)} />
    </div>
  );
}

export function Results({ reading }: { reading: Reading<'GET /api/search'> }): ReactNode {
  return (
    <section id="results" tabIndex={-1} className={styles.results}>
      <Found reading={reading} />
    </section>
  );
}
