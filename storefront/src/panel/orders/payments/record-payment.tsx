import { formatRupees } from '@porunai/domain/money/paise';
import { RECORDED_METHODS, type RecordedMethod } from '@porunai/domain/money/payment';
import { useState, type ReactNode } from 'react';
import { call } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { Button } from '../../../ui/forms/button';
import { TextField } from '../../../ui/forms/field';
import { ErrorNotice } from '../../../ui/feedback/notice';
import type { OrderProps } from '../order-props';
import styles from '../orders-page.module.css';
import { paymentsText } from './text';

/** Cash or a bank transfer, however the order was meant to be paid. */
export function RecordPayment({ order, report }: OrderProps): ReactNode {
  const [reference, setReference] = useState('');
  const { error, run } = useAction();
  if (order.paymentStatus !== 'awaiting' || order.status === 'cancelled') return null;

  async function record(method: RecordedMethod): Promise<void> {
    if (!confirm(paymentsText('money.confirm', { total: formatRupees(order.total) }))) return;
    await call('POST /api/orders/:id/payment/record', { id: order._id, method, reference });
    await report('success', paymentsText('money.saved', { number: order.orderNumber }));
  }
  return (
    <details className={styles.refund} open={order.paymentProvider === 'shop'}>
      <summary>{paymentsText('record.start')}</summary>
      <div className="stack">
        <TextField
          label={paymentsText('record.reference')}
          maxLength={60}
          value={reference}
          onChange={(event) => setReference(event.target.value)}
        />
        <ErrorNotice error={error} />
        <div className={styles.buttons}>
          {RECORDED_METHODS.map((method) => (
            <Button key={method} variant="outline" onClick={() => run(() => record(method))}>
              {paymentsText(`record.${method}`)}
            </Button>
          ))}
        </div>
      </div>
    </details>
  );
}
