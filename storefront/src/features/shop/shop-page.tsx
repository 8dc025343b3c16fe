import { localName } from '@porunai/domain/i18n/locale';
import { shopPath } from '@porunai/domain/pages/links';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { Navigate, useSearchParams } from 'react-router-dom';
import { usePublicQuery, useShop, type QueryResult } from '../../api/use-call';
import { useAnchor } from '../../browser/use-anchor';
import { useHydrated } from '../../browser/use-hydrated';
import { pageIn } from '../../browser/use-query-params';
import { itemCount, t } from '../../text/t';
import { Button } from '../../ui/forms/button';
import { Drawer } from '../../ui/layout/drawer';
import { SelectField } from '../../ui/forms/field';
import { PageHead } from '../../ui/layout/page-head';
import { PageTags } from '../../ui/seo/page-tags';
import { SearchBox } from '../../ui/forms/search-box';
import { ActiveFilters, chosenFilters, FilterGroups } from './filters';
import { Results } from './results';
import styles from './shop-page.module.css';
import { filtersIn, searchFor, SHOP_SORTS, withCurrentNames } from './shop-query';
import { useFilters, type Filtering } from './use-filters';

type Found = QueryResult<'GET /api/search'>['data'];

/** One category or district makes a page of its own. Only names that the shop really has do, not whatever a link says. */
function Head({ found, query }: { found: Found; query: URLSearchParams }): ReactNode {
  const filters = filtersIn(query);
  const only = (kind: 'category' | 'district'): string | undefined =>
    found?.facets[kind].find(({ name }) => name === filters[kind].join('\n'))?.name;
  const [category, district] = [only('category'), only('district')];
  const title = localName(category ?? district ?? t('shop.title'));
  const path = category ? shopPath({ category }) : district ? shopPath({ district }) : '/shop';
  const page = pageIn(query);
  const shop = useShop().shopName;
  return (
    <PageHead title={title}>
      <PageTags
        title={t('page.title', { page: title, shop })}
        description={t(category ? 'shop.ofCategory' : district ? 'shop.ofDistrict' : 'shop.ofAll', {
          name: title,
          shop,
        })}
        path={page > 1 ? `${path}${path.includes('?') ? '&' : '?'}page=${page}` : path}
        picture={found?.products[0]?.image}
      />
      {found?.products.length === 0 && <meta name="robots" content="noindex" />}
      <p role="status" className="quiet">
        {found && itemCount(found.total)}
      </p>
    </PageHead>
  );
}

function PhoneFilters({ found, filtering }: { found: Found; filtering: Filtering }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const count = chosenFilters(filtering).length;
  const close = (): void => setOpen(false);
  return (
    <>
      <button
        type="button"
        className={styles.opener}
        aria-haspopup="dialog"
        aria-disabled={!useHydrated()}
        onClick={() => setOpen(true)}
      >
        <SlidersHorizontal size={18} />
        {t(count > 0 ? 'shop.filtersCount' : 'shop.filters', { count })}
      </button>
      <Drawer
        title={t('shop.filters')}
        isOpen={isOpen}
        onClose={close}
        footer={found && <Button onClick={close}>{t('shop.show', { items: itemCount(found.total) })}</Button>}
      >
        <FilterGroups facets={found?.facets} filtering={filtering} />
      </Drawer>
    </>
  );
}

export default function ShopPage(): ReactNode {
  const [address] = useSearchParams();
  const result = usePublicQuery('GET /api/search', searchFor(address), { keepPreviousData: true });
  const filtering = useFilters();
  const { query, change } = filtering;
  const words = query.get('q') ?? '';
  const renamed = withCurrentNames(address, result.data);
  useAnchor(true);

  return (
    <div className="page stack">
      {renamed && !result.isValidating && <Navigate key={renamed} to={{ search: renamed }} replace />}
      <Head found={result.data} query={address} />
      <div className={styles.shop}>
        <aside className={styles.side} aria-label={t('shop.filters')}>
          <h2>{t('shop.filters')}</h2>
          <FilterGroups facets={result.data?.facets} filtering={filtering} />
        </aside>
        <div className="stack">
          <div className={styles.controls}>
            <SearchBox
              id="search"
              isLive
              label={t('shop.search')}
              name="q"
              value={words}
              // One search is one step back, however many pauses it was typed with.
              onSearch={(q) => change({ q: [q] }, { replace: words !== '' })}
            />
            <PhoneFilters found={result.data} filtering={filtering} />
            <SelectField
              label={t('shop.sort')}
              hideLabel
              disabled={!useHydrated()}
              value={searchFor(query).sort ?? 'relevance'}
              onChange={({ target }) => change({ sort: target.value === 'relevance' ? [] : [target.value] })}
              options={SHOP_SORTS.map((sort) => [
                sort,
                t(`shop.sort.${words && sort === 'relevance' ? 'match' : sort}`),
              ])}
            />
          </div>
          <ActiveFilters filtering={filtering} />
          <Results result={result} />
        </div>
      </div>
    </div>
  );
}
