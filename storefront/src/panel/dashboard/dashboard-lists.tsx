import type { Order } from '@porunai/domain/api/orders/order';
import type { BestSeller } from '@porunai/domain/api/shop/panel';
import { formatIndiaTime } from '@porunai/domain/time/india-time';
import { formatRupees } from '@porunai/domain/money/paise';
import { formatPhone } from '@porunai/domain/identity/phone';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { PaymentBadge, StatusBadge } from '../../features/orders/order-display';
import { ButtonLink } from '../../ui/forms/button';
import { formatCount } from '../ui/text';
import styles from './dashboard-page.module.css';
import { dashboardText } from './text';

export function BestSellers({ products }: { products: BestSeller[] }): ReactNode {
  return (
    <section className={styles.box}>
      <h2>{dashboardText('best.title')}</h2>
      {products.length === 0 ? (
        <p className={styles.nothing}>{dashboardText('best.none')}</p>
      ) : (
        <ol className={styles.best}>
          {products.map(({ productId, name, packs, sales }) => (
            <li key={productId}>
              <span>
                {name}
                <small>
                  {dashboardText(packs === 1 ? 'best.pack' : 'best.packs', {
                    count: formatCount(packs),
                  })}
                </small>
              </span>
              <strong className="figure">{formatRupees(sales)}</strong>
            </li>
          ))}
        </ol>
      )}
    </section>
  );
}

export function LatestOrders({ orders }: { orders: Order[] }): ReactNode {
  return (
    <section className={styles.box}>
      <header>
        <h2>{dashboardText('latest.title')}</h2>
        <ButtonLink variant="plain" to="/adminorders">
          {dashboardText('latest.all')}
        </ButtonLink>
      </header>
      {orders.length === 0 && <p className={styles.nothing}>{dashboardText('latest.none')}</p>}
      <ol className={styles.latest} aria-live="polite" aria-relevant="additions">
        {orders.map((order) => (
          <li key={order._id}>
            <Link to={`/adminorders?search=${order.orderNumber}`}>
              <span>
                {order.userId.name || formatPhone(order.userId.phone)}
                <small>{`${order.orderNumber} · ${formatIndiaTime(order.createdAt)}`}</small>
              </span>
              <span className={styles.badges}>
                <PaymentBadge order={order} />
                <StatusBadge order={order} />
              </span>
              <strong className="figure">{formatRupees(order.total)}</strong>
            </Link>
          </li>
        ))}
      </ol>
    </section>
  );
}
