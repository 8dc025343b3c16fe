import { formatRupees } from '@porunai/domain/money/paise';
import { Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { pageIn, useQueryParams } from '../../browser/use-query-params';
import { Button, ButtonLink } from '../../ui/forms/button';
import { Notice, type NoticeKind } from '../../ui/feedback/notice';
import { PageHead } from '../../ui/layout/page-head';
import { Pagination } from '../../ui/navigation/pagination';
import { EmptyState, ErrorState, Loading } from '../../ui/feedback/states';
import { useToast } from '../../ui/feedback/toast';
import styles from './orders-page.module.css';
import { ActionBar } from './bulk/action-bar';
import { DayStrip } from './list/day-strip';
import { useDispatchDays } from './dispatch-days';
import { FilterBar, PageSize } from './list/filter-bar';
import { OrderTable } from './list/order-table';
import { SummaryCards } from './list/summary-cards';
import { ordersText } from './text';
import { useBulkActions } from './bulk/use-bulk-actions';
import { useOrderList } from './list/use-order-list';
import { useSelection } from './list/use-selection';
import { filtersIn, pageSizeIn } from './list/list-query';
import { NewOrderLink } from '../ui/new-order-link';
import { useCan } from '../api/use-can';

export default function OrdersPage(): ReactNode {
  const { query } = useQueryParams();
  const [toast, showToast] = useToast(5);
  const filters = filtersIn(query);
  const list = useOrderList(filters, pageIn(query), pageSizeIn(query));
  const { listed, summary, error, opened } = list;
  const days = useDispatchDays();
  const can = useCan();
  function refresh(workedOn?: string): Promise<unknown> {
    void days.mutate();
    return list.refresh(workedOn);
  }
  const selection = useSelection(JSON.stringify(filters), listed);
  const actions = useBulkActions(selection, refresh);
  const failure = error && ordersText('list.failed', { reason: error.message });

  function report(kind: NoticeKind, text: string, orderId: string): Promise<unknown> {
    showToast(kind, text);
    return refresh(orderId);
  }

  return (
    <div className={`stack ${styles.page}`}>
      <PageHead title={ordersText('orders.title')}>
        <div className={styles.beside}>
          {summary?.sales !== undefined && (
            <p className="quiet figure">
              {ordersText('list.sales', { amount: formatRupees(summary.sales) })}
            </p>
          )}
          {can('orders.ship') && (
            <Button variant="plain" onClick={() => actions.open('track')}>
              <Truck size={18} />
              {ordersText('paste.open')}
            </Button>
          )}
        </div>
        <NewOrderLink />
      </PageHead>
      {days.data && <DayStrip {...days.data} />}
      <SummaryCards summary={summary} />
      <FilterBar />
      {!listed && (failure ? <ErrorState reason={failure} onRetry={refresh} /> : <Loading />)}
      {listed && failure && <Notice kind="error">{failure}</Notice>}
      {listed?.orders.length === 0 && (
        <EmptyState title={ordersText('orders.none')}>
          {query.size > 0 && (
            <ButtonLink variant="outline" to="?">
              {ordersText('filter.clear')}
            </ButtonLink>
          )}
        </EmptyState>
      )}
      {listed && listed.orders.length > 0 && (
        <OrderTable key={String(query)} {...{ listed, selection, opened, report }} />
      )}
      {listed && listed.pagination.totalOrders > 0 && (
        <div className={styles.below}>
          <PageSize />
          <Pagination pages={listed.pagination.totalPages} />
        </div>
      )}
      <ActionBar selection={selection} matching={listed?.matching} actions={actions} />
      {actions.dialog}
      {toast}
    </div>
  );
}
