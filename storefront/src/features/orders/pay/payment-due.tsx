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
  const [choice, setChoice] = useState<'wanted' | 'made'>();
  // Cash on delivery is the admin's to grant.
  const methods = useShop().paymentMethods.filter((method) => method !== 'cod');
  const isOpen = paymentStatus === 'awaiting' && order.status !== 'cancelled';
  const hasExpired = paymentStatus === 'expired';

  if (mayChoosePayment && (provider === 'shop' || choice === 'wanted'))
    return <ChoosePayment order={order} methods={methods} onChosen={() => setChoice('made')} />;
  const change = mayChoosePayment && methods.some((method) => method !== order.paymentMethod) && (
    <Button variant="plain" className={styles.change} onClick={() => setChoice('wanted')}>
      {paymentText(provider === 'cod' ? 'choose.now' : 'choose.other')}
    </Button>
  );
  if (provider === 'cod') return change;
  if (paidAmount > 0 || !(isOpen || hasExpired || provider === 'upi')) return null;
  return (
    <section className={`card stack ${styles.due}`}>
      <h2>{isOpen && !order.paymentDetails.reference ? paymentText('title') : t('order.payment')}</h2>
      {holdUntil && <p className="quiet">{paymentText('held', { time: localTime(holdUntil) })}</p>}
      {hasExpired && <p>{paymentText(provider === 'upi' ? 'upi.expired' : 'expired')}</p>}
      {provider === 'upi' && <UpiPayment order={order} />}
      {provider === 'razorpay' && isOpen && (
        <GatewayPayment order={order} isNew={isNew} isChosen={choice === 'made'} />
      )}
      {change}
    </section>
  );
}

export function CancelOrder({ order }: { order: Order }): ReactNode {
  const { showOrder } = useOrderAccess();
  const { isBusy, error, run } = useAction();
  const id = order._id;

  function cancel(): void {
    const words = { number: order.orderNumber, amount: formatRupees(order.refundableAmount) };
    if (!confirm(paymentText(order.refundableAmount > 0 ? 'cancel.confirmPaid' : 'cancel.confirm', words)))
      return;
    run(() =>
      call('POST /api/orders/:id/cancel', { id }).then(showOrder, async (failure: CallError) => {
        const latest = await call('GET /api/orders/:id', { id });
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
