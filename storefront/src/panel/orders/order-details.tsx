import { formatIndiaTime } from '@porunai/domain/india-time';
import { formatRupees } from '@porunai/domain/money';
import type { ReactNode } from 'react';
import { call } from '../../api/client';
import { useAction } from '../../api/use-action';
import { OrderDocuments } from '../../features/orders/order-documents';
import { paidWith } from '../../features/orders/order-facts';
import { TrackingLine } from '../../features/orders/tracking-line';
import { t } from '../../text/t';
import { Bill } from '../../ui/bill';
import { Button } from '../../ui/button';
import { Notice } from '../../ui/notice';
import { MoneyForms } from '../money-forms';
import styles from '../orders-page.module.css';
import { StatusForm, type OrderProps } from '../status-form';
import { panelText } from '../text';
import { NoteForm } from './note-form';
import { SendTo } from './send-to';
import { words } from './text';

/** Settles a cancelled order of which some money, such as the delivery fee, is not to go back. */
function KeepRest({ order, report }: OrderProps): ReactNode {
  const { isBusy, error, run } = useAction();
  const rest = order.refundableAmount;
  if (order.status !== 'cancelled' || rest === 0 || order.packing?.keepsRest) return null;

  const facts = { amount: formatRupees(rest), number: order.orderNumber };
  async function keep(): Promise<void> {
    if (!confirm(words('rest.confirm', facts))) return;
    await call('POST /api/orders/:id/keep-rest', { id: order._id, amount: rest });
    await report('success', words('rest.kept', facts));
  }
  return (
    <div>
      <Button look="plain" onClick={() => isBusy || run(keep)}>
        {words('rest.keep', facts)}
      </Button>
      {error && <Notice kind="error">{error.message}</Notice>}
    </div>
  );
}

export function OrderDetails(props: OrderProps): ReactNode {
  const { order } = props;
  return (
    <div className={styles.details}>
      <section className="stack">
        <h2>{panelText('orders.items')}</h2>
        <Bill of={order} />
        <p className="quiet">{paidWith(order)}</p>
        <OrderDocuments order={order} />
        <MoneyForms {...props} />
        <KeepRest {...props} />
      </section>
      <section className="stack">
        <SendTo {...props} />
        <h2>{panelText('order.history')}</h2>
        <ol>
          {order.history.map(({ event, status, note = '', at }, index) => (
            <li key={index} className={styles.event}>
              {panelText(`history.${event}`, { status: t(`status.${status}`), note })}
              <span className="quiet">{formatIndiaTime(at)}</span>
            </li>
          ))}
        </ol>
      </section>
      <section className="stack">
        <h2>{panelText('order.change')}</h2>
        <StatusForm {...props} />
        <TrackingLine order={order} />
        <NoteForm {...props} />
      </section>
    </div>
  );
}
