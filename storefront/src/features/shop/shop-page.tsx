import type { ReactNode } from 'react';
import { usePublic, type Reading } from '../../api/use-call';
import { useQuery } from '../../browser/use-query';
import { itemCount, t } from '../../text/t';
import { ButtonLink } from '../../ui/button';
import { PageHead } from '../../ui/page-head';
import { Pager } from '../../ui/pager';
import { Empty, Waiting } from '../../ui/states';
import { ProductGrid } from '../product/product-card';
import { Filters } from './filters';
import { PAGE_SIZE, searchFor } from './shop-query';

function Results({ reading }: { reading: Reading<'GET /api/search'> }): ReactNode {
  const found = reading.data;
  // After a failure, what is still held is the previous search's answer.
  if (!found || reading.error) return <Waiting on={reading} label={t('shop.loading')} />;
  if (found.products.length === 0) {
    return (
      <Empty title={t('shop.none')} hint={t('shop.noneHint')}>
        <ButtonLink to="/shop">{t('shop.clear')}</ButtonLink>
      </Empty>
    );
  }
  return (
    <section className="stack" aria-busy={reading.isLoading}>
      <h2 className="unseen">{itemCount(found.total)}</h2>
      <ProductGrid products={found.products} eager={4} />
      <Pager pages={Math.ceil(found.total / PAGE_SIZE)} />
    </section>
  );
}

export default function ShopPage(): ReactNode {
  const { query } = useQuery();
  const reading = usePublic('GET /api/search', searchFor(query), { keepPreviousData: true });
  // Only names that the shop really has become the heading, not whatever a link says.
  const named = (kind: 'category' | 'district'): string | undefined =>
    reading.data?.facets[kind].find(({ name }) => name === query.get(kind))?.name;

  return (
    <div className="page stack">
      <PageHead title={named('category') ?? named('district') ?? t('shop.title')}>
        {reading.data && <p className="quiet">{itemCount(reading.data.total)}</p>}
      </PageHead>
      <Filters facets={reading.data?.facets} />
      <Results reading={reading} />
    </div>
  );
}
