import type { ReactNode } from 'react';
import { usePrivate } from '../../api/use-call';
import { OrderDocuments } from '../../features/orders/documents/order-documents';
import { PaymentBadge, StatusBadge } from '../../features/orders/order-display';
import { Bill } from '../../ui/display/bill';
import { ButtonLink } from '../../ui/forms/button';
import columns from '../../ui/layout/columns.module.css';
import { Notice } from '../../ui/feedback/notice';
import { PageHead } from '../../ui/layout/page-head';
import { Empty, Waiting } from '../../ui/feedback/states';
import { DispatchMark } from '../orders/order-tags';
import { PrivateLink } from '../orders/private-link';
import { KEEP_FRESH } from '../api/use-to-do';
import styles from './new-order.module.css';
import { takingText } from './text';

/** It keeps looking, so a buyer who pays by the link is seen to have paid. */
export function PlacedOrder({ id }: { id: string }): ReactNode {
  const reading = usePrivate('GET /api/orders/:id', { id }, KEEP_FRESH);
  if (reading.data === null) return <Empty title={takingText('done.missing')} />;
  if (!reading.data) return <Waiting on={reading} />;
  const { order } = reading.data;
  return (
    <>
      <PageHead title={takingText('done.title', { number: order.orderNumber })}>
        <ButtonLink to="?">{takingText('done.another')}</ButtonLink>
      </PageHead>
      <Notice kind="success">{takingText('done.placed', { name: order.userId.name })}</Notice>
      <div className={columns.columns}>
        <div className="card stack">
          <p className={styles.standing}>
            <StatusBadge order={order} />
            <PaymentBadge order={order} />
            <DispatchMark order={order} />
          </p>
          <PrivateLink order={order} />
          <OrderDocuments order={order} />
        </div>
        <div className="card stack">
          <Bill of={order} />
          <ButtonLink look="plain" to={`/adminorders?search=${order.orderNumber}`}>
            {takingText('done.open')}
          </ButtonLink>
        </div>
      </div>
    </>
  );
}
