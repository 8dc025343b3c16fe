import type { MissedSearch } from '@porunai/domain/api/shop/panel';
import { cmsPath, shopPath } from '@porunai/domain/pages/links';
import type { ReactNode } from 'react';
import { call } from '../api/client';
import { usePrivate } from '../api/use-call';
import { pageIn, useQuery } from '../browser/use-query';
import { Badge } from '../ui/badge';
import { Button } from '../ui/button';
import { Notice } from '../ui/notice';
import { PageHead } from '../ui/page-head';
import { Empty, Waiting } from '../ui/states';
import { PAGE_SIZE, PagedTable, type Column } from './list-table';
import styles from './list-table.module.css';
import { panelText } from './text';
import { useDeed } from './use-deed';

const DAY = new Intl.DateTimeFormat('en-IN', { dateStyle: 'medium', timeZone: 'UTC' });

function Today({ words, foundNow }: MissedSearch): ReactNode {
  if (foundNow === 0) return panelText('missed.still');
  return (
    <a href={shopPath({ q: words })}>
      <Badge tone="leaf">{panelText('missed.found', { count: foundNow })}</Badge>
    </a>
  );
}

export default function MissedSearchesPage(): ReactNode {
  const page = pageIn(useQuery().query);
  const reading = usePrivate('GET /api/admin/missed-searches', { page, limit: PAGE_SIZE });
  const { toast, isBusy, run } = useDeed(reading.mutate);
  const searches = reading.data?.searches ?? [];

  function clear(chosen: MissedSearch[]): void {
    const words = chosen.map((search) => search.words);
    void run(async () =>
      panelText('missed.cleared', await call('POST /api/admin/missed-searches/clear', { words })),
    );
  }

  function clearPage(): void {
    if (confirm(panelText('missed.confirm', { count: searches.length }))) clear(searches);
  }

  const columns: Column<MissedSearch>[] = [
    [panelText('missed.words'), ({ words }) => <strong>{words}</strong>, 'prose'],
    [panelText('missed.times'), ({ count }) => count],
    [panelText('missed.last'), ({ lastDay }) => DAY.format(new Date(lastDay))],
    [panelText('missed.today'), (search) => <Today {...search} />],
    [
      panelText('users.actions'),
      (search) => (
        <Button
          look="plain"
          disabled={isBusy}
          aria-label={panelText('missed.clearOf', { words: search.words })}
          onClick={() => clear([search])}
        >
          {panelText('missed.clear')}
        </Button>
      ),
      'actions',
    ],
  ];

  return (
    <>
      <PageHead title={panelText('missed.title')}>
        <div className={styles.tools}>
          {searches.length > 1 && (
            <Button look="plain" disabled={isBusy} onClick={clearPage}>
              {panelText('missed.clearPage', { count: searches.length })}
            </Button>
          )}
        </div>
      </PageHead>
      {searches.length > 0 && (
        <Notice kind="info">
          {panelText('missed.hint')} <a href={cmsPath('product')}>{panelText('missed.toProducts')}</a>{' '}
          {panelText('missed.or')}{' '}
          <a href={`${cmsPath('synonym')}/create`}>{panelText('missed.toGlossary')}</a>.
        </Notice>
      )}
      {reading.data ? (
        <PagedTable columns={columns} rows={searches} total={reading.data.total} keyOf={({ words }) => words}>
          <Empty title={panelText('missed.none')} hint={panelText('missed.noneHint')} />
        </PagedTable>
      ) : (
        <Waiting on={reading} />
      )}
      {toast}
    </>
  );
}
