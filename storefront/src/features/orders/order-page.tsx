import type { ReactNode } from 'react';
import { Navigate, useLocation, useParams } from 'react-router-dom';
import { t } from '../../text/t';
import { Button, ButtonLink } from '../../ui/forms/button';
import { Empty, Loading } from '../../ui/feedback/states';
import { Title } from '../../ui/seo/title';
import { useOrder } from './order-access';
import { orderPath, type OrderArrival } from './order-path';
import { OrderView } from './details/order-view';

function Trouble({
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
      <Empty isPage title={title} hint={hint}>
        <ButtonLink to="/orders">{t('order.viewAll')}</ButtonLink>
        {children}
      </Empty>
    </div>
  );
}

function OrderById({ id, arrival }: { id: string; arrival: OrderArrival }): ReactNode {
  const { data, error, mutate } = useOrder(id);
  if (data) return <OrderView order={data.order} arrival={arrival} />;
  if (data === null) {
    return (
      <Empty isPage title={t('order.notFound')} hint={t('order.notFoundHint')}>
        <ButtonLink to="/shop">{t('checkout.continue')}</ButtonLink>
      </Empty>
    );
  }
  if (error) {
    return (
      <Trouble title={t('order.failed')} hint={error.message}>
        <Button look="outline" onClick={() => mutate()}>
          {t('page.retry')}
        </Button>
      </Trouble>
    );
  }
  return (
    <div className="page">
      <Title page={t('orders.title')} />
      <Loading />
    </div>
  );
}

export default function OrderPage(): ReactNode {
  const { id } = useParams();
  const arrival: OrderArrival = useLocation().state ?? {};
  if (id) return <OrderById id={id} arrival={arrival} />;
  if (!arrival.order?._id) return <Trouble title={t('order.unnamed')} />;
  // On to the address that survives a reload.
  return <Navigate to={orderPath(arrival.order)} state={{ orderNumber: arrival.orderNumber }} replace />;
}
