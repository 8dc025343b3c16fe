import type { Order } from '@porunai/domain/api/orders/order';
import { localTime } from '@porunai/domain/time/india-time';
import { formatRupees } from '@porunai/domain/money/paise';
import { useState, type ReactNode } from 'react';
import { call, type CallError } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { useShop } from '../../../api/use-call';
import { t } from '../../../text/t';
import { Button } from '../../../ui/forms/button';
import { ErrorNotice } from '../../../ui/feedback/notice';
import { useOrderAccess } from '../order-access';
import { ChoosePayment } from './choose-payment';
import { GatewayPayment } from './gateway-payment';
import styles from './payment.module.css';
import { paymentText } from '../../../text/payment-text';
import { UpiPayment } from './upi-payment';

/** What the shopper still has to do about paying, if anything. */
export function PaymentDue({ order, isNew }: { order: Order; isNew: boolean }): ReactNode {
  const { paymentProvider: provider, paymentStatus, holdUntil, paidAmount, mayChoosePayment } = order;
  // A choice is kept as what had been paid by then, so the window for the balance doesn't open by itself after the advance.
  const [choice, setChoice] = useState<'wanted' | number>();
  // Cash on delivery is the admin's to grant.
  const methods = useShop().paymentMethods.filter((method) => method !== 'cod');
  const isOpen = order.balanceDue > 0;
  const hasExpired = paymentStatus === 'expired';

  if (mayChoosePayment && (provider === 'shop' || choice === 'wanted'))
    return <ChoosePayment order={order} methods={methods} onChosen={() => setChoice(paidAmount)} />;
  const change = mayChoosePayment && methods.some((method) => method !== order.paymentMethod) && (
    <Button variant="plain" className={styles.change} onClick={() => setChoice('wanted')}>
      {paymentText(provider === 'cod' ? 'choose.now' : 'choose.other')}
    </Button>
  );
  if (provider === 'cod') return change;
  const mayHavePaid = hasExpired || (provider === 'upi' && paidAmount === 0) || order.unconfirmedPayment;
  if (!isOpen && !mayHavePaid) return null;
  return (
    <section className={`card stack ${styles.due}`}>
      <h2>{isOpen && !order.unconfirmedPayment ? paymentText('title') : t('order.payment')}</h2>
      {holdUntil && <p className="quiet">{paymentText('held', { time: localTime(holdUntil) })}</p>}
      {hasExpired && <p>{paymentText(provider === 'upi' ? 'upi.expired' : 'expired')}</p>}
      {provider === 'upi' && <UpiPayment order={order} />}
      {provider === 'razorpay' && isOpen && (
        <GatewayPayment
          key={paidAmount}
          order={order}
          isNew={isNew && paidAmount === 0}
          isChosen={choice === paidAmount}
        />
      )}
      {change}
    </section>
  );
}

export function CancelOrder({ order }: { order: Order }): ReactNode {
  const { headers, showOrder } = useOrderAccess();
  const { isBusy, error, run } = useAction();
  const id = order._id;

  function cancel(): void {
    const words = { number: order.orderNumber, amount: formatRupees(order.refundableAmount) };
    if (!confirm(paymentText(order.refundableAmount > 0 ? 'cancel.confirmPaid' : 'cancel.confirm', words)))
      return;
    run(() =>
      call('POST /api/orders/:id/cancel', { id }, headers).then(showOrder, async (failure: CallError) => {
        const latest = await call('GET /api/orders/:id', { id }, headers);
        showOrder(latest);
        if (latest.order.status !== 'cancelled') throw failure;
      }),
    );
  }

  return (
    <>
      {order.canCancel && (
        <Button variant="plain" disabled={isBusy} onClick={cancel}>
          {paymentText('cancel')}
        </Button>
      )}
      <ErrorNotice error={error} />
    </>
  );
}
