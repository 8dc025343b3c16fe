import type { CatalogueCounts, ToDo } from '@porunai/domain/api/shop/panel';
import { cmsPath } from '@porunai/domain/pages/links';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePrivate } from '../api/use-call';
import { Notice } from '../ui/notice';
import { PageHead } from '../ui/page-head';
import { Failed, Loading } from '../ui/states';
import { BestSellers, LatestOrders } from './dashboard-lists';
import styles from './dashboard-page.module.css';
import { OpeningCard } from './opening/opening-card';
import { SalesChart } from './sales-chart';
import { NewOrderLink } from './taking/new-order-link';
import { panelText } from './text';
import { KEEP_FRESH, useToDo } from './use-to-do';

const TASKS = [
  ['toPack', '/adminorders?toDo=pack'],
  ['toConfirm', '/adminorders?toDo=confirm'],
  ['refundsOwed', '/adminorders?toDo=refund'],
  ['parcelsToSettle', '/adminorders?toDo=parcel'],
  ['lowStock', '/admin/low-stock'],
  ['unreadMessages', '/contact-messages?unread=true'],
  ['undelivered', '/admin/undelivered'],
] as const;

const CONTENT = [
  ['products', 'product'],
  ['categories', 'category'],
  ['districts', 'district'],
] as const;

function Tasks({ toDo }: { toDo: ToDo }): ReactNode {
  const isDone = TASKS.every(([task]) => toDo[task] === 0);
  return (
    <section className={styles.section}>
      <h2>{panelText(isDone ? 'home.allDone' : 'home.toDo')}</h2>
      <div className={styles.tasks}>
        {TASKS.map(([task, to]) => (
          <Link key={task} to={to} className={styles.tile} data-waits={toDo[task] > 0}>
            {panelText(`task.${task}`)}
            <strong className="figure">{toDo[task].toLocaleString('en-IN')}</strong>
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
      <h2>{panelText('home.catalogue')}</h2>
      <div className={styles.content}>
        {CONTENT.map(([list, type]) => (
          <a key={list} href={cmsPath(type)} className={styles.tile}>
            <span>
              {panelText(`nav.${list}`)}
              {list === 'products' && notOnSale > 0 && (
                <small>{panelText('home.notOnSale', { count: notOnSale })}</small>
              )}
            </span>
            <strong className="figure">{panelText('home.total', { count: counts[list] })}</strong>
          </a>
        ))}
      </div>
    </section>
  );
}

function Overview(): ReactNode {
  const toDo = useToDo();
  const home = usePrivate('GET /api/admin/home', {}, KEEP_FRESH);
  if (!home.data || !toDo.data) {
    const error = home.error ?? toDo.error;
    const retry = (): unknown => Promise.all([home.mutate(), toDo.mutate()]);
    return error ? (
      <Failed reason={panelText('home.failed', { reason: error.message })} onRetry={retry} />
    ) : (
      <Loading />
    );
  }
  return (
    <>
      {toDo.data.backupFailure && (
        <div className={styles.section}>
          <Notice kind="error">{panelText('home.backupFailed', { reason: toDo.data.backupFailure })}</Notice>
        </div>
      )}
      <Tasks toDo={toDo.data} />
      <div className={styles.boxes}>
        <SalesChart days={home.data.days} />
        <BestSellers products={home.data.bestSellers} />
        <LatestOrders orders={home.data.latestOrders} />
        <Catalogue counts={home.data.catalogue} />
      </div>
    </>
  );
}

export default function DashboardPage(): ReactNode {
  return (
    <>
      <PageHead title={panelText('home.title')}>
        <NewOrderLink />
      </PageHead>
      <OpeningCard />
      <Overview />
    </>
  );
}
