import type { ReactNode } from 'react';
import { usePrivateQuery } from '../../api/use-call';
import { OrderDocuments } from '../../features/orders/documents/order-documents';
import { PaymentBadge, StatusBadge } from '../../features/orders/order-display';
import { itemsTogether } from '../../features/orders/parcels';
import { Bill } from '../../ui/display/bill';
import { ButtonLink } from '../../ui/forms/button';
import columns from '../../ui/layout/columns.module.css';
import { Notice } from '../../ui/feedback/notice';
import { PageHead } from '../../ui/layout/page-head';
import { EmptyState, QueryFallback } from '../../ui/feedback/states';
import { DispatchTag } from '../orders/order-tags';
import { PrivateLink } from '../orders/private-link';
import { POLLING } from '../api/use-to-do';
import styles from './new-order.module.css';
import { newOrderText } from './text';

/** It keeps looking, so a buyer who pays by the link is seen to have paid. */
export function PlacedOrder({ id }: { id: string }): ReactNode {
  const result = usePrivateQuery('GET /api/orders/:id', { id }, POLLING);
  if (result.data === null) return <EmptyState title={newOrderText('done.missing')} />;
  if (!result.data) return <QueryFallback query={result} />;
  const { order } = result.data;
  return (
    <>
      <PageHead title={newOrderText('done.title', { number: order.orderNumber })}>
        <ButtonLink to="?">{newOrderText('done.another')}</ButtonLink>
      </PageHead>
      <Notice kind="success">{newOrderText('done.placed', { name: order.userId.name })}</Notice>
      <div className={columns.columns}>
        <div className="card stack">
          <p className={styles.standing}>
            <StatusBadge order={order} />
            <PaymentBadge order={order} />
            <DispatchTag order={order} />
          </p>
          <PrivateLink order={order} />
          <OrderDocuments order={order} />
        </div>
        <div className="card stack">
          <Bill of={{ ...order, items: itemsTogether(order) }} />
          <ButtonLink variant="plain" to={`/adminorders?search=${order.orderNumber}`}>
            {newOrderText('done.open')}
          </ButtonLink>
        </div>
      </div>
    </>
  );
}
