import { ChevronLeft, ChevronRight } from 'lucide-react';
import type { ReactNode } from 'react';
import { pageIn, useQueryParams } from '../../browser/use-query-params';
import { t } from '../../text/t';
import { ButtonLink } from '../forms/button';
import styles from './pagination.module.css';

/** Links to the pages before and after the one in the address. */
export function Pagination({ pages }: { pages: number }): ReactNode {
  const { query, linkTo } = useQueryParams();
  const page = pageIn(query);
  if (pages === 0 || (pages === 1 && page === 1)) return null;
  return (
    <nav aria-label={t('pager.label')} className={styles.pager}>
      {page > 1 && (
        <ButtonLink variant="plain" rel="prev" to={linkTo({ page: String(Math.min(page - 1, pages)) })}>
          <ChevronLeft size={18} />
          {t('pager.previous')}
        </ButtonLink>
      )}
      <span className="quiet figure">{t('pager.place', { page, pages })}</span>
      {page < pages && (
        <ButtonLink variant="plain" rel="next" to={linkTo({ page: String(page + 1) })}>
          {t('pager.next')}
          <ChevronRight size={18} />
        </ButtonLink>
      )}
    </nav>
  );
}
