import type { Answer } from '@porunai/domain/api/contract';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useQuery } from '../../browser/use-query';
import { t } from '../../text/t';
import { SelectField } from '../../ui/field';
import { SearchBox } from '../../ui/search-box';
import styles from './filters.module.css';
import { SHOP_SORTS } from './shop-query';

export function Filters({ facets }: { facets: Answer<'GET /api/search'>['facets'] | undefined }): ReactNode {
  const { query, linkTo, change } = useQuery();
  const categories = query.getAll('category');
  const district = query.get('district') ?? '';
  const districts = (facets?.district ?? []).filter(({ name, count }) => count > 0 || name === district);

  return (
    <>
      <div className={styles.controls}>
        <SearchBox
          label={t('shop.search')}
          name="q"
          value={query.get('q') ?? ''}
          onSearch={(q) => change({ q })}
        />
        <SelectField
          label={t('shop.district')}
          hideLabel
          value={district}
          onChange={(event) => change({ district: event.target.value })}
          options={[['', t('shop.allDistricts')], ...districts.map(({ name }) => [name, name] as const)]}
        />
        <SelectField
          label={t('shop.sort')}
          hideLabel
          value={query.get('sort') ?? 'relevance'}
          onChange={(event) => change({ sort: event.target.value })}
          options={SHOP_SORTS.map((sort) => [sort, t(`shop.sort.${sort}`)])}
        />
      </div>
      <nav aria-label={t('shop.categories')} className={styles.chips}>
        <Link to={linkTo({ category: undefined })} aria-current={categories.length === 0}>
          {t('shop.all')}
        </Link>
        {facets?.category
          .filter(({ name, count }) => count > 0 || categories.includes(name))
          .map(({ name }) => (
            <Link key={name} to={linkTo({ category: name })} aria-current={categories.includes(name)}>
              {name}
            </Link>
          ))}
      </nav>
    </>
  );
}
