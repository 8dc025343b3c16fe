import { formatRupees } from '@porunai/domain/money/paise';
import { Truck } from 'lucide-react';
import type { ReactNode } from 'react';
import { pageIn, useQuery } from '../browser/use-query';
import { Button, ButtonLink } from '../ui/button';
import { Notice, type NoticeKind } from '../ui/notice';
import { PageHead } from '../ui/page-head';
import { Pager } from '../ui/pager';
import { Empty, Failed, Loading } from '../ui/states';
import { useToast } from '../ui/use-toast';
import styles from './orders-page.module.css';
import { ActionBar } from './orders/action-bar';
import { DayStrip } from './orders/day-strip';
import { useDays } from './orders/days';
import { FilterBar, PageSize } from './orders/filter-bar';
import { OrderTable } from './orders/order-table';
import { SummaryCards } from './orders/summary-cards';
import { words } from './orders/text';
import { useBulkWork } from './orders/use-bulk-work';
import { useOrderList } from './orders/use-order-list';
import { useSelection } from './orders/use-selection';
import { filtersIn, pageSizeIn } from './orders/view';
import { NewOrderLink } from './taking/new-order-link';
import { panelText } from './text';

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
      <PageHead title={panelText('orders.title')}>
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
        <Empty title={panelText('orders.none')}>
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
