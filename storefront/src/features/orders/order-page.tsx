import type { ReactNode } from 'react';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { t } from '../../text/t';
import { Button, ButtonLink } from '../../ui/forms/button';
import { EmptyState, PageLoading } from '../../ui/feedback/states';
import { useOrder } from './order-access';
import { orderPath, type OrderPageState } from './order-path';
import { OrderView } from './details/order-view';

function OrderError({
  title,
  hint,
  children,
}: {
  title: string;
  hint?: string;
  children?: ReactNode;
}): ReactNode {
  return (
    <div role="alert">
      <EmptyState isPage title={title} hint={hint}>
        <ButtonLink to="/orders">{t('order.viewAll')}</ButtonLink>
        {children}
      </EmptyState>
    </div>
  );
}

function OrderById({ id, pageState }: { id: string; pageState: OrderPageState }): ReactNode {
  const { data, error, mutate } = useOrder(id);
  if (data) return <OrderView order={data.order} pageState={pageState} />;
  if (data === null) {
    return (
      <EmptyState isPage title={t('order.notFound')} hint={t('order.notFoundHint')}>
        <ButtonLink to="/shop">{t('checkout.continue')}</ButtonLink>
      </EmptyState>
    );
  }
  if (error) {
    return (
      <OrderError title={t('order.failed')} hint={error.message}>
        <Button variant="outline" onClick={() => mutate()}>
          {t('page.retry')}
        </Button>
      </OrderError>
    );
  }
  return <PageLoading title={t('orders.title')} />;
}

export default function OrderPage(): ReactNode {
  const { id } = useParams();
  const pageState: OrderPageState = useLocation().state ?? {};
  if (id) return <OrderById id={id} pageState={pageState} />;
  if (!pageState.order?._id) return <OrderError title={t('order.unnamed')} />;
  // On to the address that survives a reload.
  return <Navigate to={orderPath(pageState.order)} state={{ orderNumber: pageState.orderNumber }} replace />;
}
