import { formatRupees } from '@porunai/domain/money/paise';
import { Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { pageIn, useQuery } from '../../browser/use-query-params';
import { Button, ButtonLink } from '../../ui/forms/button';
import { Notice, type NoticeKind } from '../../ui/feedback/notice';
import { PageHead } from '../../ui/layout/page-head';
import { Pager } from '../../ui/navigation/pagination';
import { Empty, Failed, Loading } from '../../ui/feedback/states';
import { useToast } from '../../ui/feedback/toast';
import styles from './orders-page.module.css';
import { ActionBar } from './bulk/action-bar';
import { DayStrip } from './list/day-strip';
import { useDays } from './dispatch-days';
import { FilterBar, PageSize } from './list/filter-bar';
import { OrderTable } from './list/order-table';
import { SummaryCards } from './list/summary-cards';
import { words } from './text';
import { useBulkWork } from './bulk/use-bulk-actions';
import { useOrderList } from './list/use-order-list';
import { useSelection } from './list/use-selection';
import { filtersIn, pageSizeIn } from './list/list-query';
import { NewOrderLink } from '../ui/new-order-link';

export default function OrdersPage(): ReactNode {
  const { query } = useQuery();
  const [toast, showToast] = useToast(5);
  const filters = filtersIn(query);
  const list = useOrderList(filters, pageIn(query), pageSizeIn(query));
  const { listed, summary, error, opened } = list;
  const days = useDays();
  function refresh(workedOn?: string): Promise<unknown> {
    void days.mutate();
    return list.refresh(workedOn);
  }
  const selection = useSelection(JSON.stringify(filters), listed);
  const work = useBulkWork(selection, refresh);
  const failure = error && words('list.failed', { reason: error.message });

  function report(kind: NoticeKind, text: string, orderId: string): Promise<unknown> {
    showToast(kind, text);
    return refresh(orderId);
  }

  return (
    <div className={`stack ${styles.page}`}>
      <PageHead title={words('orders.title')}>
        <div className={styles.beside}>
          {summary && (
            <p className="quiet figure">{words('list.sales', { amount: formatRupees(summary.sales) })}</p>
          )}
          <Button look="plain" onClick={() => work.open('track')}>
            <Truck size={18} />
            {words('paste.open')}
          </Button>
        </div>
        <NewOrderLink />
      </PageHead>
      {days.data && <DayStrip {...days.data} />}
      <SummaryCards summary={summary} />
      <FilterBar />
      {!listed && (failure ? <Failed reason={failure} onRetry={refresh} /> : <Loading />)}
      {listed && failure && <Notice kind="error">{failure}</Notice>}
      {listed?.orders.length === 0 && (
        <Empty title={words('orders.none')}>
          {query.size > 0 && (
            <ButtonLink look="outline" to="?">
              {words('filter.clear')}
            </ButtonLink>
          )}
        </Empty>
      )}
      {listed && listed.orders.length > 0 && (
        <OrderTable key={String(query)} {...{ listed, selection, opened, report }} />
      )}
      {listed && listed.pagination.totalOrders > 0 && (
        <div className={styles.below}>
          <PageSize />
          <Pager pages={listed.pagination.totalPages} />
        </div>
      )}
      <ActionBar selection={selection} matching={listed?.matching} work={work} />
      {work.dialog}
      {toast}
    </div>
  );
}
