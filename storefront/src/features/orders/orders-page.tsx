import { formatIndiaTime } from '@porunai/domain/india-time';
import type { Order } from '@porunai/domain/api/orders';
import { formatRupees } from '@porunai/domain/money';
import type { ReactNode } from 'react';
import { usePrivate } from '../../api/use-call';
import { pageIn, useQuery } from '../../browser/use-query';
import { itemCount, t } from '../../text/t';
import { ButtonLink } from '../../ui/button';
import { PageHead } from '../../ui/page-head';
import { Pager } from '../../ui/pager';
import { Photo } from '../../ui/photo';
import { Empty, Waiting } from '../../ui/states';
import { itemsInBrief, StatusBadge, StatusFilter, statusIn } from './order-facts';
import { orderPath } from './order-path';
import styles from './orders-page.module.css';

function OrderCard({ order }: { order: Order }): ReactNode {
  const units = order.items.reduce((sum, item) => sum + item.quantity, 0);
  return (
    <li className={`card ${styles.order}`}>
      <header>
        <h2>{t('order.title', { number: order.orderNumber })}</h2>
        <StatusBadge order={order} />
      </header>
      <Photo picture={{ src: order.items[0]?.image }} />
      <div>
        <strong>{itemsInBrief(order)}</strong>
        <p className="quiet">{[itemCount(units), order.name].join(' · ')}</p>
        <p className="quiet">{formatIndiaTime(order.createdAt)}</p>
      </div>
      <footer>
        <strong className="figure">{formatRupees(order.total)}</strong>
        <ButtonLink
          look="outline"
          to={orderPath(order)}
          aria-label={t('orders.detailsOf', { number: order.orderNumber })}
        >
          {t('orders.details')}
        </ButtonLink>
      </footer>
    </li>
  );
}

export default function OrdersPage(): ReactNode {
  const { query } = useQuery();
  const reading = usePrivate(
    'GET /api/orders',
    { status: statusIn(query) ?? 'all', page: pageIn(query) },
    { dedupingInterval: 0 },
  );
  const { data } = reading;

  return (
    <div className={`page stack ${styles.page}`}>
      <PageHead title={t('orders.title')}>
        <StatusFilter />
      </PageHead>
      {!data && <Waiting on={reading} />}
      {data?.orders.length === 0 && (
        <Empty title={t('orders.none')}>
          <ButtonLink to="/shop">{t('cart.start')}</ButtonLink>
        </Empty>
      )}
      <ul className="stack">
        {data?.orders.map((order) => (
          <OrderCard key={order._id} order={order} />
        ))}
      </ul>
      <Pager pages={data?.pagination.totalPages ?? 0} />
    </div>
  );
}
