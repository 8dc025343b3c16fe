import type { ListedBatch } from '@porunai/domain/api/catalogue/stock';
import type { Order } from '@porunai/domain/api/orders/order';
import { packName } from '@porunai/domain/catalogue/pack';
import { formatPhone } from '@porunai/domain/identity/phone';
import type { FormEvent, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePrivateQuery } from '../../api/use-call';
import { useQueryParams } from '../../browser/use-query-params';
import { t } from '../../text/t';
import { ErrorNotice } from '../../ui/feedback/notice';
import { QueryFallback } from '../../ui/feedback/states';
import { Button } from '../../ui/forms/button';
import { TextField } from '../../ui/forms/field';
import { PageHead } from '../../ui/layout/page-head';
import { Chip, Chips } from '../../ui/navigation/chips';
import { ListTable, PagedTable, usePaging } from '../ui/list-table';
import { useListAction } from '../ui/use-list-action';
import { batchColumns, keyOfBatch, recallPath } from './batch-columns';
import { RecallSteps } from './recall-steps';
import styles from './stock.module.css';
import { stockText } from './text';

/** One code, such as a date, may be on several products. */
function PackChips({ code, sku, all }: { code: string; sku?: string; all: ListedBatch[] }): ReactNode {
  return (
    <Chips label={stockText('recall.packs')}>
      <Chip to={recallPath(code)} isCurrent={!sku}>
        {stockText('recall.allPacks')}
      </Chip>
      {all.map((batch) => (
        <Chip key={batch.sku} to={recallPath(code, batch.sku)} isCurrent={batch.sku === sku}>
          {packName(batch.name, batch.weight)}
        </Chip>
      ))}
    </Chips>
  );
}

/** An order's history names the code and the pack of each recall that its buyer was told of. */
function wasTold({ history, items }: Order, code: string, batches: ListedBatch[]): boolean {
  const notes = items
    .flatMap((item): { sku: string; name: string; weight: string }[] => item.contents ?? [item])
    .filter(({ sku }) => batches.some((batch) => batch.sku === sku))
    .map(({ name, weight }) => `${code} (${packName(name, weight)})`.toUpperCase());
  return history.some(({ event, note }) => event === 'recall' && notes.includes(note?.toUpperCase() ?? ''));
}

function Batch({ code, sku }: { code: string; sku?: string }): ReactNode {
  const all = usePrivateQuery('GET /api/admin/batches/:code', { code }, { shouldRetryOnError: false }).data
    ?.batches;
  const found = usePrivateQuery('GET /api/admin/batches/:code', { code, sku }, { shouldRetryOnError: false });
  const had = usePrivateQuery(
    'GET /api/admin/batches/:code/orders',
    { code, sku, ...usePaging() },
    { shouldRetryOnError: false },
  );
  const refresh = (): Promise<unknown> => Promise.all([found.mutate(), had.mutate()]);
  const action = useListAction(refresh);
  if (!found.data) return found.error ? <ErrorNotice error={found.error} /> : <QueryFallback query={found} />;
  const { batches } = found.data;
  return (
    <>
      {all && all.length > 1 && <PackChips {...{ code, sku, all }} />}
      <ListTable
        rows={batches}
        keyOf={keyOfBatch}
        columns={batchColumns((message) => action.run(async () => message))}
      />
      <RecallSteps {...{ code, sku, batches, refresh }} />
      <h2>{stockText('recall.orders', { count: had.data?.total ?? '…' })}</h2>
      {!had.data && <QueryFallback query={had} />}
      {had.data && (
        <PagedTable
          rows={had.data.orders}
          total={had.data.total}
          keyOf={({ _id }) => _id}
          columns={[
            [
              stockText('recall.order'),
              ({ orderNumber }) => <Link to={`/adminorders?search=${orderNumber}`}>{orderNumber}</Link>,
            ],
            [stockText('recall.buyer'), ({ userId }) => userId.name],
            [stockText('recall.phone'), ({ userId }) => formatPhone(userId.phone)],
            [stockText('recall.status'), ({ status }) => t(`status.${status}`)],
            [
              stockText('recall.isTold'),
              (order) => stockText(wasTold(order, code, batches) ? 'recall.yes' : 'recall.no'),
            ],
          ]}
        >
          <p className="quiet">{stockText('recall.noOrders')}</p>
        </PagedTable>
      )}
      {action.toast}
    </>
  );
}

export default function RecallPage(): ReactNode {
  const { query, change } = useQueryParams();
  const [code, sku] = [query.get('code') ?? '', query.get('sku') ?? undefined];
  function find(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    change({ code: String(new FormData(event.currentTarget).get('code')).trim(), sku: undefined });
  }
  return (
    <div className="stack">
      <PageHead
        title={stockText('recall.title')}
        back={{ to: '/admin/batches', text: stockText('batch.title') }}
      />
      <form className={styles.find} onSubmit={find}>
        <TextField
          key={code}
          name="code"
          required
          maxLength={40}
          label={stockText('batch.code')}
          defaultValue={code}
        />
        <Button type="submit" variant="outline">
          {stockText('recall.find')}
        </Button>
      </form>
      {code && <Batch key={`${code} ${sku}`} {...{ code, sku }} />}
    </div>
  );
}
