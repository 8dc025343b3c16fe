import type { CatalogueCounts, ToDo } from '@porunai/domain/api/shop/panel';
import { cmsPath } from '@porunai/domain/pages/links';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePrivateQuery } from '../../api/use-call';
import { Notice } from '../../ui/feedback/notice';
import { PageHead } from '../../ui/layout/page-head';
import { ErrorState, Loading } from '../../ui/feedback/states';
import { CourierDues } from './courier-dues';
import { BestSellers, LatestOrders } from './dashboard-lists';
import styles from './dashboard-page.module.css';
import { SetupCard } from '../setup/setup-card';
import { OldStock } from './old-stock';
import { OrdersToCheck } from './orders-to-check';
import { SalesChart } from './sales-chart';
import { ShrunkReach } from './shrunk-reach';
import { NewOrderLink } from '../ui/new-order-link';
import { POLLING, useToDo } from '../api/use-to-do';
import { dashboardText } from './text';
import { useCan } from '../api/use-can';
import { formatCount } from '../ui/text';

const TASKS = [
  ['toPack', '/adminorders?toDo=pack', 'orders.ship'],
  ['toConfirm', '/adminorders?toDo=confirm', 'payments.record'],
  ['refundsOwed', '/adminorders?toDo=refund', 'payments.refund'],
  ['moneyToCheck', '/admin/money-to-check', 'reports.read'],
  ['parcelsToSettle', '/adminorders?toDo=parcel', 'orders.manage'],
  ['bookingsToCheck', '/admin/courier', 'orders.ship'],
  ['overdue', '/admin/balances', 'orders.readAmounts'],
  ['lowStock', '/admin/low-stock', 'stock.manage'],
  ['unreadMessages', '/contact-messages?unread=true', 'customers.manage'],
  ['undelivered', '/admin/undelivered', 'customers.manage'],
] as const;

const CONTENT = [
  ['products', 'product'],
  ['categories', 'category'],
  ['districts', 'district'],
] as const;

function Tasks({ toDo }: { toDo: ToDo }): ReactNode {
  const can = useCan();
  const tasks = TASKS.filter(([task, , needs]) => can(needs) && (task !== 'bookingsToCheck' || toDo.courier));
  const isDone = tasks.every(([task]) => toDo[task] === 0);
  return (
    <section className={styles.section}>
      <h2>{dashboardText(isDone ? 'home.allDone' : 'home.toDo')}</h2>
      <div className={styles.tasks}>
        {tasks.map(([task, to]) => (
          <Link key={task} to={to} className={styles.tile} data-waits={toDo[task] > 0}>
            {dashboardText(`task.${task}`)}
            <strong className="figure">{formatCount(toDo[task])}</strong>
          </Link>
        ))}
      </div>
    </section>
  );
}

function Catalogue({ counts }: { counts: CatalogueCounts }): ReactNode {
  const notOnSale = counts.products - counts.onSale;
  return (
    <section className={styles.box}>
      <h2>{dashboardText('home.catalogue')}</h2>
      <div className={styles.content}>
        {CONTENT.map(([list, type]) => (
          <a key={list} href={cmsPath(type)} className={styles.tile}>
            <span>
              {dashboardText(`home.${list}`)}
              {list === 'products' && notOnSale > 0 && (
                <small>{dashboardText('home.notOnSale', { count: notOnSale })}</small>
              )}
            </span>
            <strong className="figure">{dashboardText('home.total', { count: counts[list] })}</strong>
          </a>
        ))}
      </div>
    </section>
  );
}

function Overview(): ReactNode {
  const can = useCan();
  const toDo = useToDo();
  const home = usePrivateQuery('GET /api/admin/home', {}, POLLING);
  if (!home.data || !toDo.data) {
    const error = home.error ?? toDo.error;
    const retry = (): unknown => Promise.all([home.mutate(), toDo.mutate()]);
    return error ? (
      <ErrorState reason={dashboardText('home.failed', { reason: error.message })} onRetry={retry} />
    ) : (
      <Loading />
    );
  }
  return (
    <>
      {toDo.data.backupFailure && (
        <div className={styles.section}>
          <Notice kind="error">
            {dashboardText('home.backupFailed', { reason: toDo.data.backupFailure })}
          </Notice>
        </div>
      )}
      <Tasks toDo={toDo.data} />
      <OrdersToCheck {...home.data.ordersToCheck} />
      <CourierDues />
      {can('stock.manage') && <OldStock />}
      {can('content.manage') && <ShrunkReach />}
      <div className={styles.boxes}>
        <SalesChart days={home.data.days} />
        <BestSellers products={home.data.bestSellers} />
        <LatestOrders orders={home.data.latestOrders} />
        {can('content.manage') && <Catalogue counts={home.data.catalogue} />}
      </div>
    </>
  );
}

export default function DashboardPage(): ReactNode {
  const can = useCan();
  return (
    <>
      <PageHead title={dashboardText('home.title')}>
        <NewOrderLink />
      </PageHead>
      {can('settings.manage') && <SetupCard />}
      <Overview />
    </>
  );
}
