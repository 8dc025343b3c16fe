import { RECORDED_METHODS, type RecordedMethod } from '@porunai/domain/money/payment';
import { useState, type ReactNode } from 'react';
import { call } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { standingParcels } from '../../../features/orders/parcels';
import { Button } from '../../../ui/forms/button';
import { SelectField, TextField } from '../../../ui/forms/field';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { useRequestKey } from '../../api/use-request-key';
import type { OrderProps } from '../order-props';
import styles from '../orders-page.module.css';
import { asRupees, paymentsText } from './text';

/** Cash or a bank transfer, however the order was meant to be paid. */
export function RecordPayment({ order, report }: OrderProps): ReactNode {
  const [reference, setReference] = useState('');
  const [typed, setTyped] = useState<string>();
  const [parcelId, setParcelId] = useState('');
  const { error, run } = useAction();
  const withKey = useRequestKey();
  if (order.balanceDue === 0) return null;
  const amount = typed ?? String(order.amountToPay);
  const parcels = standingParcels(order).flatMap(({ _id, status, trackingNumber }, at) => {
    const name = [paymentsText('record.parcelNumber', { number: at + 1 }), trackingNumber].filter(Boolean);
    return status === 'shipped' || status === 'delivered' ? [[_id, name.join(' · ')] as const] : [];
  });

  function choose(id: string): void {
    setParcelId(id);
    setTyped(typed || (id ? '' : undefined));
  }
  async function record(method: RecordedMethod): Promise<void> {
    const total = asRupees(amount.trim() || String(order.balanceDue));
    if (
      !confirm(paymentsText(parcelId && !amount.trim() ? 'money.confirmParcel' : 'money.confirm', { total }))
    )
      return;
    await withKey((key) =>
      call(
        'POST /api/orders/:id/payment/record',
        { id: order._id, method, amount, reference, parcelId },
        key,
      ),
    );
    await report('success', paymentsText('money.saved', { number: order.orderNumber }));
    setTyped(undefined);
    setReference('');
    setParcelId('');
  }
  return (
    <details className={styles.refund} open={order.paymentProvider === 'shop'}>
      <summary>{paymentsText('record.start')}</summary>
      <div className="stack">
        {order.paymentMethod === 'cod' && parcels.length > 1 && (
          <SelectField
            label={paymentsText('record.parcel')}
            value={parcelId}
            options={[['', paymentsText('record.anyParcel')], ...parcels]}
            onChange={(event) => choose(event.target.value)}
          />
        )}
        <TextField
          label={paymentsText('record.amount')}
          hint={parcelId ? paymentsText('record.parcelHint') : undefined}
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
