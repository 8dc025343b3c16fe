import { cmsPath } from '@porunai/domain/links';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePrivate, usePublic } from '../api/use-call';
import { PageHead } from '../ui/page-head';
import { Waiting } from '../ui/states';
import styles from './dashboard-page.module.css';
import { panelText } from './text';

function Count({ to, name, count }: { to: string; name: string; count: number }): ReactNode {
  return (
    <Link to={to} reloadDocument={to.startsWith('/cms')} className={`card ${styles.count}`}>
      {name}
      <strong className="figure">{count}</strong>
    </Link>
  );
}

/** Shown only while there is something to do. */
function ToDo({ toDo }: { toDo: 'confirm' | 'refund' }): ReactNode {
  const { data } = usePrivate(
    'GET /api/orders',
    { all: 'true', toDo, limit: 1 },
    { refreshInterval: 15_000 },
  );
  const count = data?.pagination.totalOrders;
  return count ? (
    <Count to={`/adminorders?toDo=${toDo}`} name={panelText(`toDo.${toDo}`)} count={count} />
  ) : null;
}

function Counts(): ReactNode {
  const orders = usePrivate(
    'GET /api/orders',
    { all: 'true', status: 'pending', limit: 1 },
    { refreshInterval: 15_000 },
  );
  const catalogue = usePublic('GET /api/search', { limit: 1 });
  if (!orders.data) return <Waiting on={orders} />;
  if (!catalogue.data) return <Waiting on={catalogue} />;
  const { total, facets } = catalogue.data;
  return (
    <div className={styles.counts}>
      <Count
        to="/adminorders?status=pending"
        name={panelText('home.toPack')}
        count={orders.data.pagination.totalOrders}
      />
      <ToDo toDo="confirm" />
      <ToDo toDo="refund" />
      <Count to={cmsPath('product')} name={panelText('home.products')} count={total} />
      <Count to={cmsPath('category')} name={panelText('home.categories')} count={facets.category.length} />
      <Count to={cmsPath('district')} name={panelText('home.districts')} count={facets.district.length} />
    </div>
  );
}

export default function DashboardPage(): ReactNode {
  return (
    <>
      <PageHead title={panelText('home.title')} />
      <Counts />
    </>
  );
}
