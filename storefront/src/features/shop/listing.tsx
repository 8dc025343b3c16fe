import { SORTS } from '@porunai/domain/catalogue/filters';
import { SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import type { QueryResult } from '../../api/use-call';
import { useHydrated } from '../../browser/use-hydrated';
import { itemCount, t } from '../../text/t';
import { Button } from '../../ui/forms/button';
import { Drawer } from '../../ui/layout/drawer';
import { SelectField } from '../../ui/forms/field';
import { SearchBox } from '../../ui/forms/search-box';
import { ActiveFilters, chosenFilters, FilterGroups } from './filters';
import { Results } from './results';
import styles from './listing.module.css';
import { searchFor } from './shop-query';
import { useFilters, type Filtering } from './use-filters';

export type Found = QueryResult<'GET /api/search'>['data'];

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

/** What a search found, with its filters and its order. `children` stand above the products until a filter is chosen. */
export function Listing({
  result,
  children,
}: {
  result: QueryResult<'GET /api/search'>;
  children?: ReactNode;
}): ReactNode {
  const filtering = useFilters();
  const { query, change } = filtering;
  const words = query.get('q') ?? '';
  return (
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
            options={SORTS.map((sort) => [
              sort,
              t(`shop.sort.${words && sort === 'relevance' ? 'match' : sort}`),
            ])}
          />
        </div>
        <ActiveFilters filtering={filtering}>{children}</ActiveFilters>
        <Results result={result} />
      </div>
    </div>
  );
}
