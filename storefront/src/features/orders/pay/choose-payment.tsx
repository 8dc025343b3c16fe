import type { Order } from '@porunai/domain/api/orders/order';
import { formatRupees } from '@porunai/domain/money/paise';
import type { PaymentMethod } from '@porunai/domain/money/payment';
import type { ReactNode } from 'react';
import { call } from '../../../api/client';
import { Button } from '../../../ui/forms/button';
import { ErrorNotice, Notice } from '../../../ui/feedback/notice';
import { useForm } from '../../../ui/forms/use-form';
import * as schemas from '../../checkout-session/schemas';
import { MethodChoices, TestPaymentFields } from '../../payment/payment-fields';
import { usePaymentForm } from '../../payment/use-payment-form';
import { useOrderAccess } from '../order-access';
import styles from './payment.module.css';
import { paymentText } from '../../../text/payment-text';

interface Props {
  order: Order;
  methods: PaymentMethod[];
  onChosen(): void;
}

/** For an order that the admin entered, its buyer says how they will pay. */
export function ChoosePayment({ order, methods, onChosen }: Props): ReactNode {
  const form = usePaymentForm(methods);
  const { headers, showOrder } = useOrderAccess();
  const { isBusy, error, clearError, handleSubmit } = useForm();
  const { provider } = form;
  if (methods.length === 0) return <Notice kind="info">{paymentText('choose.none')}</Notice>;

  function submit(): Promise<void> | undefined {
    const filled = form.validate(schemas);
    if (!filled) return undefined;
    return call('POST /api/orders/:id/pay', { id: order._id, ...filled }, headers).then((answer) => {
      showOrder(answer);
      onChosen();
    });
  }

  return (
    <form
      className={`card stack ${styles.due}`}
      onSubmit={handleSubmit(submit)}
      onChange={clearError}
      noValidate
    >
      <h2>{paymentText('title')}</h2>
      {order.amountToPay < order.balanceDue && (
        <p>{paymentText('advance', { amount: formatRupees(order.amountToPay) })}</p>
      )}
      {order.codFee && order.paymentMethod === 'cod' && (
        <p>{paymentText('choose.codFee', { fee: formatRupees(order.codFee) })}</p>
      )}
      <MethodChoices form={form} listed={methods} />
      {(provider === 'razorpay' || provider === 'upi') && (
        <p className="quiet">{paymentText(`choose.next.${provider}`)}</p>
      )}
      <TestPaymentFields form={form} />
      <ErrorNotice error={error} />
      <Button type="submit" aria-disabled={isBusy}>
        {paymentText('pay', { total: formatRupees(order.amountToPay) })}
      </Button>
    </form>
  );
}
