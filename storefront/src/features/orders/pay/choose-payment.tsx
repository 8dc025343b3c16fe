import type { Order } from '@porunai/domain/api/orders/orders';
import { formatRupees } from '@porunai/domain/money/paise';
import type { PaymentMethod } from '@porunai/domain/money/payment';
import type { FormEvent, ReactNode } from 'react';
import { flushSync } from 'react-dom';
import { call } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { Button } from '../../../ui/forms/button';
import { focusFault } from '../../../ui/forms/field';
import { Notice } from '../../../ui/feedback/notice';
import { MethodChoices, TestPaymentFields } from '../../payment/payment-fields';
import { usePaymentForm } from '../../payment/use-payment-form';
import { useOrderAccess } from '../order-access';
import styles from './payment.module.css';
import { payText } from '../../../text/payment-text';

interface Props {
  order: Order;
  methods: PaymentMethod[];
  onChosen(): void;
}

/** For an order that the admin entered, its buyer says how they will pay. */
export function ChoosePayment({ order, methods, onChosen }: Props): ReactNode {
  const form = usePaymentForm(methods);
  const { headers, showOrder } = useOrderAccess();
  const { isBusy, error, run, clearError } = useAction();
  const { provider } = form;
  if (methods.length === 0) return <Notice kind="info">{payText('choose.none')}</Notice>;

  function submit(event: FormEvent<HTMLFormElement>): void {
    event.preventDefault();
    if (isBusy) return;
    const filled = flushSync(form.validate);
    if (!filled) return focusFault(event.currentTarget);
    run(async () => {
      showOrder(await call('POST /api/orders/:id/pay', { id: order._id, ...filled }, headers));
      onChosen();
    });
  }

  return (
    <form className={`card stack ${styles.due}`} onSubmit={submit} onChange={clearError} noValidate>
      <h2>{payText('title')}</h2>
      <MethodChoices form={form} listed={methods} />
      {(provider === 'razorpay' || provider === 'upi') && (
        <p className="quiet">{payText(`choose.next.${provider}`)}</p>
      )}
      <TestPaymentFields form={form} />
      {error && <Notice kind="error">{error.message}</Notice>}
      <Button type="submit" aria-disabled={isBusy}>
        {payText('pay', { total: formatRupees(order.total) })}
      </Button>
    </form>
  );
}
