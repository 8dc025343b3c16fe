import type { MissedSearch } from '@porunai/domain/api/shop/panel';
import { cmsPath, shopPath } from '@porunai/domain/pages/links';
import type { ReactNode } from 'react';
import { call } from '../../api/client';
import { usePrivateQuery } from '../../api/use-call';
import { Badge } from '../../ui/feedback/badge';
import { Button } from '../../ui/forms/button';
import { Notice } from '../../ui/feedback/notice';
import { PageHead } from '../../ui/layout/page-head';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { PagedTable, usePaging, type Column } from '../ui/list-table';
import styles from '../ui/list-table.module.css';
import { dayText, panelText } from '../ui/text';
import { useListAction } from '../ui/use-list-action';
import { searchText } from './text';

function Today({ words, foundNow }: MissedSearch): ReactNode {
  if (foundNow === 0) return searchText('missed.still');
  return (
    <a href={shopPath({ q: words })}>
      <Badge tone="leaf">{searchText('missed.found', { count: foundNow })}</Badge>
    </a>
  );
}

export default function MissedSearchesPage(): ReactNode {
  const result = usePrivateQuery('GET /api/admin/missed-searches', usePaging());
  const { toast, isBusy, run } = useListAction(result.mutate);
  const searches = result.data?.searches ?? [];

  function clear(chosen: MissedSearch[]): void {
    const words = chosen.map((search) => search.words);
    void run(async () =>
      searchText('missed.cleared', await call('POST /api/admin/missed-searches/clear', { words })),
    );
  }

  function clearPage(): void {
    if (confirm(searchText('missed.confirm', { count: searches.length }))) clear(searches);
  }

  const columns: Column<MissedSearch>[] = [
    [searchText('missed.words'), ({ words }) => <strong>{words}</strong>, 'prose'],
    [searchText('missed.times'), ({ count }) => count],
    [searchText('missed.last'), ({ lastDay }) => dayText(lastDay)],
    [searchText('missed.today'), (search) => <Today {...search} />],
    [
      panelText('list.actions'),
      (search) => (
        <Button
          variant="plain"
          disabled={isBusy}
          aria-label={searchText('missed.clearOf', { words: search.words })}
          onClick={() => clear([search])}
        >
          {searchText('missed.clear')}
        </Button>
      ),
      'actions',
    ],
  ];

  return (
    <>
      <PageHead title={searchText('missed.title')}>
        <div className={styles.tools}>
          {searches.length > 1 && (
            <Button variant="plain" disabled={isBusy} onClick={clearPage}>
              {searchText('missed.clearPage', { count: searches.length })}
            </Button>
          )}
        </div>
      </PageHead>
      {searches.length > 0 && (
        <Notice kind="info">
          {searchText('missed.hint')} <a href={cmsPath('product')}>{searchText('missed.toProducts')}</a>{' '}
          {searchText('missed.or')}{' '}
          <a href={`${cmsPath('synonym')}/create`}>{searchText('missed.toGlossary')}</a>.
        </Notice>
      )}
      {result.data ? (
        <PagedTable columns={columns} rows={searches} total={result.data.total} keyOf={({ words }) => words}>
          <EmptyState title={searchText('missed.none')} hint={searchText('missed.noneHint')} />
        </PagedTable>
      ) : (
        <QueryFallback query={result} />
      )}
      {toast}
    </>
  );
}
