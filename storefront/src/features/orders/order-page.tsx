import { formatIndiaTime } from '@porunai/domain/india-time';
import type { Order } from '@porunai/domain/api/orders';
import type { ReactNode } from 'react';
import { useLocation, useParams } from 'react-router-dom';
import { usePrivate } from '../../api/use-call';
import { t } from '../../text/t';
import { Bill } from '../../ui/bill';
import { ButtonLink } from '../../ui/button';
import columns from '../../ui/columns.module.css';
import { Notice } from '../../ui/notice';
import { PageHead } from '../../ui/page-head';
import { Empty, Waiting } from '../../ui/states';
import { paidWith, PaymentBadge, Recipient, StatusBadge } from './order-facts';
import styles from './order-page.module.css';
import { Timeline } from './timeline';

function OrderView({ order, isNew }: { order: Order; isNew: boolean }): ReactNode {
  return (
    <>
      <PageHead
        title={t('order.title', { number: order.orderNumber })}
        back={isNew ? undefined : { to: '/orders', text: t('orders.back') }}
      >
        <StatusBadge order={order} />
      </PageHead>
      {isNew ? (
        <Notice kind="success">
          <strong>{t('order.thanks')}</strong>
        </Notice>
      ) : (
        <p className="quiet">{t('order.placedOn', { date: formatIndiaTime(order.createdAt) })}</p>
      )}
      <div className={columns.columns}>
        <div className="stack">
          <section className="card stack">
            <h2>{t('order.progress')}</h2>
            <Timeline order={order} />
            {order.trackingNumber && <strong>{t('order.tracking', { number: order.trackingNumber })}</strong>}
          </section>
          <div className={styles.pair}>
            <section className="card stack">
              <h2>{t('checkout.address')}</h2>
              <Recipient order={order} />
            </section>
            <section className="card stack">
              <h2>{t('order.payment')}</h2>
              <p>{paidWith(order)}</p>
              <PaymentBadge order={order} />
            </section>
          </div>
        </div>
        <section className="card stack">
          <h2>{t('order.items')}</h2>
          <Bill of={order} />
          <ButtonLink to="/shop">{t('checkout.continue')}</ButtonLink>
          <ButtonLink look="outline" to="/orders">
            {t('order.viewAll')}
          </ButtonLink>
        </section>
      </div>
    </>
  );
}

export default function OrderPage(): ReactNode {
  const state: { orderNumber?: string } | null = useLocation().state;
  const reading = usePrivate('GET /api/orders/:id', { id: useParams().id ?? '' });
  const order = reading.data?.order;

  if (reading.data === null) {
    return (
      <Empty isPage title={t('order.notFound')}>
        <ButtonLink to="/shop">{t('checkout.continue')}</ButtonLink>
      </Empty>
    );
  }
  return (
    <div className="page stack">
      {order ? (
        <OrderView
          order={order}
          isNew={state?.orderNumber === order.orderNumber && order.status === 'pending'}
        />
      ) : (
        <Waiting on={reading} />
      )}
    </div>
  );
}
