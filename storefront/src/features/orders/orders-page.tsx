import { localTime } from '@porunai/domain/time/india-time';
import type { Order } from '@porunai/domain/api/orders/order';
import { formatRupees } from '@porunai/domain/money/paise';
import type { ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { usePrivateQuery } from '../../api/use-call';
import { pageIn, useQueryParams } from '../../browser/use-query-params';
import { itemCount, t } from '../../text/t';
import { ButtonLink } from '../../ui/forms/button';
import { PageHead } from '../../ui/layout/page-head';
import { Pagination } from '../../ui/navigation/pagination';
import { Photo } from '../../ui/display/photo';
import { EmptyState, Loading } from '../../ui/feedback/states';
import { RetryNotice } from '../../ui/feedback/retry-notice';
import { BuyAgain } from './buy-again';
import { itemsInBrief, StatusFilter, statusIn } from './order-display';
import { orderPath, type OrderPageState } from './order-path';
import { progressText } from './progress';
import styles from './orders-page.module.css';
import { isBeingSentAgain, ProgressBadge } from './delivery-status';
import { dayWithWeekday, orderOptionsText } from '../../text/order-options-text';

/** What sets an order apart from the usual. */
function remarksOn(order: Order): string {
  const { channel, dispatchDate, isCollected } = order;
  const isAhead = order.isBookedAhead && (order.status === 'pending' || order.status === 'processing');
  return [
    channel !== 'web' && orderOptionsText(`channel.${channel}`),
    order.gift && orderOptionsText('gift.title'),
    isAhead &&
      dispatchDate &&
      orderOptionsText(isCollected ? 'day.ready' : 'day.leaves', { day: dayWithWeekday(dispatchDate) }),
    isBeingSentAgain(order) && orderOptionsText('parcel.resent'),
  ]
    .filter(Boolean)
    .join(' · ');
}

function OrderCard({ order }: { order: Order }): ReactNode {
  const remarks = remarksOn(order);
  const isToPay = order.holdUntil || (order.mayChoosePayment && order.paymentProvider !== 'cod');
  const pageState: OrderPageState = { listQuery: useLocation().search };
  const units = order.items.reduce((sum, item) => sum + item.quantity, 0);
  return (
    <li className={`card ${styles.order}`}>
      <header>
        <h2>{t('order.title', { number: order.orderNumber })}</h2>
        <ProgressBadge order={order} />
        <p>{progressText(order)}</p>
      </header>
      <Photo picture={{ src: order.items[0]?.image }} />
      <div>
        <strong>{itemsInBrief(order)}</strong>
        <p className="quiet">{[itemCount(units), order.name].join(' · ')}</p>
        <p className="quiet">{localTime(order.createdAt)}</p>
        {remarks && <p>{remarks}</p>}
      </div>
      <strong className={`figure ${styles.amount}`}>{formatRupees(order.total)}</strong>
      <footer>
        <ButtonLink
          variant="outline"
          to={orderPath(order)}
          state={pageState}
          aria-label={t('orders.detailsOf', { number: order.orderNumber })}
        >
          {t('orders.details')}
        </ButtonLink>
        <BuyAgain order={order} variant={isToPay ? 'outline' : undefined} />
      </footer>
    </li>
  );
}

export default function OrdersPage(): ReactNode {
  const { query } = useQueryParams();
  const status = statusIn(query);
  const { data, error, mutate } = usePrivateQuery('GET /api/orders', {
    status: status ?? 'all',
    page: pageIn(query),
  });

  return (
    <div className={`page stack ${styles.page}`}>
      <PageHead title={t('orders.title')}>
        <StatusFilter />
      </PageHead>
      {error && <RetryNotice text={error.failure?.message ?? t('orders.failed')} onRetry={mutate} />}
      {!data && !error && <Loading />}
      {data?.orders.length === 0 && (
        <EmptyState title={t('orders.none')} hint={t(status ? 'orders.noneOfStatus' : 'orders.noneHint')}>
          <ButtonLink to="/shop">{t('cart.start')}</ButtonLink>
        </EmptyState>
      )}
      {Boolean(data?.orders.length) && (
        <ul className="stack">
          {data?.orders.map((order) => (
            <OrderCard key={order._id} order={order} />
          ))}
        </ul>
      )}
      <Pagination pages={data?.pagination.totalPages ?? 0} />
    </div>
  );
}
