import type { ListedBatch } from '@porunai/domain/api/catalogue/stock';
import { packName } from '@porunai/domain/catalogue/pack';
import { useState, type ReactNode } from 'react';
import { usePrivateQuery } from '../../api/use-call';
import { useQueryParams } from '../../browser/use-query-params';
import { Badge } from '../../ui/feedback/badge';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { Button } from '../../ui/forms/button';
import { PageHead } from '../../ui/layout/page-head';
import { DialogButton } from '../ui/dialogs/dialog-button';
import { ListSearch } from '../ui/list-search';
import { PagedTable, usePaging, type Column } from '../ui/list-table';
import { useListAction } from '../ui/use-list-action';
import { AddBatchDialog, TakeOutDialog } from './batch-dialogs';
import { stockText } from './text';

/** With its year, since a batch may keep for several. */
function dayText(day: string): string {
  return new Date(day).toLocaleDateString('en-IN', { dateStyle: 'medium', timeZone: 'UTC' });
}

export default function BatchesPage(): ReactNode {
  const search = useQueryParams().query.get('search') ?? '';
  const result = usePrivateQuery(
    'GET /api/admin/batches',
    { ...usePaging(), search },
    { keepPreviousData: true },
  );
  const action = useListAction(result.mutate);
  const [isAdding, setAdding] = useState(false);
  const onDone = (message: string): Promise<boolean> => action.run(async () => message);
  const { data } = result;

  const columns: Column<ListedBatch>[] = [
    [stockText('stock.product'), ({ name, weight }) => <strong>{packName(name, weight)}</strong>],
    [stockText('batch.code'), ({ code }) => code],
    [stockText('batch.madeOn'), ({ madeOn }) => dayText(madeOn)],
    [
      stockText('batch.bestBefore'),
      ({ bestBefore, isTooOld, hasExpired }) => (
        <>
          {bestBefore ? dayText(bestBefore) : stockText('batch.keeps')}{' '}
          {(isTooOld || hasExpired) && (
            <Badge tone="danger">{stockText(hasExpired ? 'batch.expired' : 'batch.tooOld')}</Badge>
          )}
        </>
      ),
    ],
    [stockText('stock.left'), ({ quantity }) => quantity],
    [
      stockText('batch.actions'),
      (batch) => (
        <DialogButton label={stockText('batch.takeOut')}>
          {(onClose) => <TakeOutDialog {...{ batch, onDone, onClose }} />}
        </DialogButton>
      ),
      'actions',
    ],
  ];

  return (
    <>
      <PageHead title={stockText('batch.title')}>
        <Button onClick={() => setAdding(true)}>{stockText('batch.add')}</Button>
      </PageHead>
      <ListSearch label={stockText('batch.search')} />
      {!data && <QueryFallback query={result} />}
      {data && (
        <PagedTable
          columns={columns}
          rows={data.batches}
          total={data.total}
          keyOf={({ sku, code }) => `${sku} ${code}`}
        >
          <EmptyState
            title={stockText(search ? 'batch.noMatch' : 'batch.none')}
            hint={stockText('batch.noneHint')}
          />
        </PagedTable>
      )}
      {isAdding && <AddBatchDialog onDone={onDone} onClose={() => setAdding(false)} />}
      {action.toast}
    </>
  );
}
