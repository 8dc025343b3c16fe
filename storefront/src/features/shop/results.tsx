import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import type { QueryResult } from '../../api/use-call';
import { t } from '../../text/t';
import { ButtonLink } from '../../ui/forms/button';
import { CategoryChips } from '../../ui/navigation/chips';
import { Pagination } from '../../ui/navigation/pagination';
import { EmptyState, ErrorState } from '../../ui/feedback/states';
import { ProductGrid } from '../product/product-card';
import { useMissReport } from '../search/use-miss-report';
import styles from './listing.module.css';
import { PAGE_SIZE, searchFor } from './shop-query';

function Found({ result }: { result: QueryResult<'GET /api/search'> }): ReactNode {
  const { data: found, error, isLoading, mutate } = result;
  const { search } = useLocation();
  const { q } = searchFor(new URLSearchParams(search));
  useMissReport(found?.total === 0 && !isLoading && !error ? (q as string | undefined) : undefined);
  // While another search has no answer of its own, what is still held is the previous one's.
  if (error) return <ErrorState reason={error.message} onRetry={mutate} />;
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
  if (found.total === 0 && !search) return <EmptyState title={t('home.empty')} hint={t('home.emptyHint')} />;
  if (found.total === 0) {
    return (
      <EmptyState title={t('shop.none')} hint={t('shop.noneHint')}>
        <CategoryChips label={t('search.categories')} isCentred />
        <ButtonLink to="/shop">{t('shop.clear')}</ButtonLink>
      </EmptyState>
    );
  }
  return (
    <div className={styles.found} aria-busy={isLoading}>
      <h2 className="unseen">{t('shop.products')}</h2>
      {found.products.length === 0 && <EmptyState title={t('shop.pastTheEnd')} />}
      <ProductGrid products={found.products} eager={4} />
      <Pagination pages={Math.ceil(found.total / PAGE_SIZE)} />
    </div>
  );
}

export function Results({ result }: { result: QueryResult<'GET /api/search'> }): ReactNode {
  return (
    <section id="results" tabIndex={-1} className={styles.results}>
      <Found result={result} />
    </section>
  );
}
