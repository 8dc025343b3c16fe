import { useState, type ReactNode } from 'react';
import { usePrivateQuery } from '../../api/use-call';
import { useQueryParams } from '../../browser/use-query-params';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { Button, ButtonLink } from '../../ui/forms/button';
import { PageHead } from '../../ui/layout/page-head';
import { ListSearch } from '../ui/list-search';
import { PagedTable, usePaging } from '../ui/list-table';
import { useListAction } from '../ui/use-list-action';
import { batchColumns, keyOfBatch } from './batch-columns';
import { AddBatchDialog } from './batch-dialogs';
import { StickersDialog } from './stickers-dialog';
import { stockText } from './text';

export default function BatchesPage(): ReactNode {
  const search = useQueryParams().query.get('search') ?? '';
  const result = usePrivateQuery(
    'GET /api/admin/batches',
    { ...usePaging(), search },
    { keepPreviousData: true },
  );
  const action = useListAction(result.mutate);
  const [isAdding, setAdding] = useState(false);
  const [isPrinting, setPrinting] = useState(false);
  const onDone = (message: string): Promise<boolean> => action.run(async () => message);
  const { data } = result;

  return (
    <>
      <PageHead title={stockText('batch.title')}>
        <Button onClick={() => setAdding(true)}>{stockText('batch.add')}</Button>
        <Button variant="outline" onClick={() => setPrinting(true)}>
          {stockText('stickers.any')}
        </Button>
        <ButtonLink variant="outline" to="/admin/batches/recall">
          {stockText('recall.open')}
        </ButtonLink>
      </PageHead>
      <ListSearch label={stockText('batch.search')} />
      {!data && <QueryFallback query={result} />}
      {data && (
        <PagedTable columns={batchColumns(onDone)} rows={data.batches} total={data.total} keyOf={keyOfBatch}>
          <EmptyState
            title={stockText(search ? 'batch.noMatch' : 'batch.none')}
            hint={stockText('batch.noneHint')}
          />
        </PagedTable>
      )}
      {isAdding && <AddBatchDialog onDone={onDone} onClose={() => setAdding(false)} />}
      {isPrinting && <StickersDialog onClose={() => setPrinting(false)} />}
      {action.toast}
    </>
  );
}
