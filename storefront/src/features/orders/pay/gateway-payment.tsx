import type { Order } from '@porunai/domain/api/orders/order';
import { formatRupees } from '@porunai/domain/money/paise';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { call, clientError, type CallError } from '../../../api/client';
import { isTransient } from '../../../api/synced-list';
import { useAction } from '../../../api/use-action';
import { useShop } from '../../../api/use-call';
import { stored } from '../../../browser/storage';
import { Button } from '../../../ui/forms/button';
import { ErrorNotice, Notice } from '../../../ui/feedback/notice';
import { useGatewayReturn, useOrderAccess } from '../order-access';
import { openRazorpayCheckout } from '../../payment/razorpay-checkout';
import { paymentText } from '../../../text/payment-text';

// A phone often reloads the page while its owner pays in another app. The window must not then open again by itself.
const openedFor = stored('sessionStorage', 'paymentOpened', (text) => text);

interface Props {
  order: Order;
  isNew: boolean;
  /** The buyer has just chosen this way to pay, on this page. */
  isChosen: boolean;
}

export function GatewayPayment({ order, isNew, isChosen }: Props): ReactNode {
  const { headers, showOrder } = useOrderAccess();
  const { shopName } = useShop();
  const { isBusy, error, run } = useAction();
  const returned = useGatewayReturn();
  const [outcome, setOutcome] = useState<'failed' | 'closed' | 'checking' | undefined>(
    returned === 'made' ? (order.paidAmount === 0 ? 'checking' : undefined) : returned,
  );
  const id = order._id;

  async function pay(): Promise<void> {
    setOutcome(undefined);
    openedFor.set(id);
    const { payment } = await call('POST /api/orders/:id/pay', { id }, headers);
    const result = await openRazorpayCheckout(order, payment, shopName).catch(() =>
      Promise.reject(clientError(paymentText('noWindow'))),
    );
    if (typeof result === 'string') return setOutcome(result);
    setOutcome('checking');
    // If this is lost, the shop hears from Razorpay itself, and the page keeps asking.
    await call('POST /api/payments/razorpay/confirm', { orderId: id, ...result }, headers).then(
      showOrder,
      (failure: CallError) => {
        if (isTransient(failure)) return;
        setOutcome(undefined);
        throw failure;
      },
    );
  }

  const payAtOnce = useEffectEvent(() => (isChosen || (isNew && openedFor.get() !== id)) && run(pay));
  useEffect(() => void payAtOnce(), []);

  // After a return, the page may be opened again much later, so it keeps its button.
  if (outcome === 'checking' && !returned) return <Notice kind="info">{paymentText('checking')}</Notice>;
  return (
    <>
      {outcome && (
        <Notice kind={outcome === 'failed' ? 'error' : 'info'} isOutcome>
          {paymentText(outcome)}
        </Notice>
      )}
      <ErrorNotice error={error} />
      <Button aria-disabled={isBusy} onClick={() => run(pay)}>
        {isBusy ? paymentText('opening') : paymentText('pay', { total: formatRupees(order.amountToPay) })}
      </Button>
    </>
  );
}
