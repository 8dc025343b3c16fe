import { RECORDED_METHODS, type RecordedMethod } from '@porunai/domain/money/payment';
import { useState, type ReactNode } from 'react';
import { call } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { Button } from '../../../ui/forms/button';
import { TextField } from '../../../ui/forms/field';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { useRequestKey } from '../../api/use-request-key';
import type { OrderProps } from '../order-props';
import styles from '../orders-page.module.css';
import { asRupees, paymentsText } from './text';

/** Cash or a bank transfer, however the order was meant to be paid. */
export function RecordPayment({ order, report }: OrderProps): ReactNode {
  const [reference, setReference] = useState('');
  const [typed, setTyped] = useState<string>();
  const { error, run } = useAction();
  const withKey = useRequestKey();
  if (order.balanceDue === 0) return null;
  const amount = typed ?? String(order.amountToPay);

  async function record(method: RecordedMethod): Promise<void> {
    if (
      !confirm(paymentsText('money.confirm', { total: asRupees(amount.trim() || String(order.balanceDue)) }))
    )
      return;
    await withKey((key) =>
      call('POST /api/orders/:id/payment/record', { id: order._id, method, amount, reference }, key),
    );
    await report('success', paymentsText('money.saved', { number: order.orderNumber }));
    setTyped(undefined);
    setReference('');
  }
  return (
    <details className={styles.refund} open={order.paymentProvider === 'shop'}>
      <summary>{paymentsText('record.start')}</summary>
      <div className="stack">
        <TextField
          label={paymentsText('record.amount')}
          inputMode="decimal"
          value={amount}
          onChange={(event) => setTyped(event.target.value)}
        />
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
