import type { Answer } from '@porunai/domain/api/contract';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { ListTable } from '../ui/list-table';
import styles from './dashboard-page.module.css';
import { dashboardText } from './text';

export function OrdersToCheck({ orders, total }: Answer<'GET /api/admin/home'>['ordersToCheck']): ReactNode {
  if (total === 0) return null;
  const more = total - orders.length;
  return (
    <section className={`${styles.box} ${styles.section}`}>
      <h2>{dashboardText('check.title')}</h2>
      <div className="stack">
        <ListTable
          rows={orders}
          keyOf={({ _id }) => _id}
          columns={[
            [
              dashboardText('check.order'),
              ({ orderNumber }) => <Link to={`/adminorders?search=${orderNumber}`}>{orderNumber}</Link>,
            ],
            [
              dashboardText('check.why'),
              ({ warnings = [] }) => warnings.map(({ message }) => message).join(' '),
            ],
          ]}
        />
        {more > 0 && <p className="quiet">{dashboardText('check.more', { count: more })}</p>}
      </div>
    </section>
  );
}
