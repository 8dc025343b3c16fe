import type { ReactNode } from 'react';
import { usePrivate } from '../api/use-call';
import { pageIn, useQuery } from '../browser/use-query';
import { StatusFilter, statusIn } from '../features/orders/order-facts';
import { SelectField } from '../ui/field';
import type { NoticeKind } from '../ui/notice';
import { PageHead } from '../ui/page-head';
import { Pager } from '../ui/pager';
import { SearchBox } from '../ui/search-box';
import { Empty, Waiting } from '../ui/states';
import { useToast } from '../ui/use-toast';
import { COLUMNS, OrderRow } from './order-row';
import styles from './orders-page.module.css';
import { panelText } from './text';

export default function OrdersPage(): ReactNode {
  const { query, change } = useQuery();
  const [toast, showToast] = useToast(5);
  const search = query.get('search') ?? undefined;
  const toDo = (['confirm', 'refund'] as const).find((name) => name === query.get('toDo'));
  const reading = usePrivate(
    'GET /api/orders',
    { all: 'true', status: statusIn(query), toDo, search, page: pageIn(query) },
    { refreshInterval: 15_000 },
  );
  const { data } = reading;

  function report(kind: NoticeKind, text: string): Promise<unknown> {
    showToast(kind, text);
    return reading.mutate();
  }

  return (
    <>
      <PageHead title={panelText('orders.title')}>
        {data && <p className="quiet">{panelText('orders.count', { count: data.pagination.totalOrders })}</p>}
      </PageHead>
      <div className={styles.filters}>
        <SearchBox
          label={panelText('orders.search')}
          name="search"
          value={search ?? ''}
          onSearch={(words) => change({ search: words })}
        />
        <StatusFilter />
        <SelectField
          label={panelText('toDo.label')}
          hideLabel
          value={toDo ?? ''}
          onChange={(event) => change({ toDo: event.target.value })}
          options={[
            ['', panelText('toDo.any')],
            ['confirm', panelText('toDo.confirm')],
            ['refund', panelText('toDo.refund')],
          ]}
        />
      </div>
      {!data && <Waiting on={reading} />}
      {data?.orders.length === 0 && <Empty title={panelText('orders.none')} />}
      {data && data.orders.length > 0 && (
        <table className={styles.table}>
          <thead>
            <tr>
              {COLUMNS.map((column) => (
                <th key={column} scope="col" data-column={column}>
                  {panelText(`orders.${column}`)}
                </th>
              ))}
            </tr>
          </thead>
          {data.orders.map((order) => (
            <OrderRow key={order._id} order={order} report={report} />
          ))}
        </table>
      )}
      <Pager pages={data?.pagination.totalPages ?? 0} />
      {toast}
    </>
  );
}
