import type { Order } from '@porunai/domain/api/orders/order';
import type { Refund } from '@porunai/domain/api/orders/order-parts/money';
import { formatRupees } from '@porunai/domain/money/paise';
import { hasLeftTheShop } from '@porunai/domain/orders/statuses';
import { useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { call } from '../../../api/client';
import { useAction } from '../../../api/use-action';
import { Form } from '../../../ui/forms/form';
import { Button } from '../../../ui/forms/button';
import { TextField } from '../../../ui/forms/field';
import { ErrorNotice, Notice } from '../../../ui/feedback/notice';
import { useForm } from '../../../ui/forms/use-form';
import type { OrderProps } from '../order-props';
import styles from '../orders-page.module.css';
import { DrawerField } from './drawer-field';
import { RefundForm } from './refund-form';
import { paymentsText } from './text';
import { useCan } from '../../api/use-can';

type Step = (question: string | null, request: () => Promise<unknown>) => void;

/** For a UPI payment that is in the bank statement although its buyer gave no reference. */
function ReferenceForm({ order, report }: OrderProps): ReactNode {
  const form = useForm();
  async function confirmWith(reference: string): Promise<void> {
    await call('POST /api/orders/:id/payment/confirm', { id: order._id, reference });
    await report('success', paymentsText('money.saved', { number: order.orderNumber }));
  }
  return (
    <Form
      form={form}
      submitLabel={paymentsText('money.received')}
      onSubmit={(valueOf) => confirmWith(valueOf('reference'))}
    >
      <TextField
        label={paymentsText('money.enterReference')}
        inputMode="numeric"
        {...form.field('reference')}
      />
    </Form>
  );
}

function Unconfirmed({ order, step }: { order: Order; step: Step }): ReactNode {
  const { reference, amount = order.balanceDue || order.total } = order.unconfirmedPayment ?? {};
  const seen = { id: order._id, reference };
  const words = { total: formatRupees(amount), reference: reference ?? '' };
  return (
    <>
      {reference && <Notice kind="info">{paymentsText('money.check', words)}</Notice>}
      <div className={styles.buttons}>
        <Button
          variant={reference ? 'solid' : 'outline'}
          onClick={() =>
            step(paymentsText('money.confirm', words), () =>
              call('POST /api/orders/:id/payment/confirm', seen),
            )
          }
        >
          {paymentsText('money.received')}
        </Button>
        {reference && (
          <Button
            variant="plain"
            onClick={() =>
              step(paymentsText('money.refuse', words), () =>
                call('POST /api/orders/:id/payment/refuse', seen),
              )
            }
          >
            {paymentsText('money.notFound')}
          </Button>
        )}
      </div>
    </>
  );
}

function RefundLine({ order, refund, step }: { order: Order; refund: Refund; step: Step }): ReactNode {
  const which = { id: order._id, refundId: refund._id };
  const amount = formatRupees(refund.amount);
  const [reference, setReference] = useState('');
  const [cashFrom, setCashFrom] = useState('');
  const can = useCan();
  const isToPay = refund.status === 'owed' && can('payments.refund');
  return (
    <li className="stack">
      <p>
        <strong>{paymentsText(`refund.${refund.status}`, { amount })}</strong>{' '}
        <span className="quiet">{refund.reason}</span>
      </p>
      {isToPay && refund.provider === 'razorpay' && <p>{paymentsText('refund.checkFirst')}</p>}
      {isToPay && <DrawerField value={cashFrom} onChange={setCashFrom} />}
      {isToPay && !cashFrom && (
        <TextField
          label={paymentsText('refund.reference')}
          maxLength={60}
          value={reference}
          onChange={(event) => setReference(event.target.value)}
        />
      )}
      {isToPay && (
        <div className={styles.buttons}>
          <Button
            variant="outline"
            onClick={() =>
              step(paymentsText('refund.confirmPaid', { amount }), () =>
                call('POST /api/orders/:id/refunds/:refundId/paid', {
                  ...which,
                  ...(cashFrom ? { cashFrom } : { reference }),
                }),
              )
            }
          >
            {paymentsText('refund.markPaid')}
          </Button>
          {refund.provider === 'razorpay' && (
            <Button
              variant="plain"
              onClick={() => step(null, () => call('POST /api/orders/:id/refunds/:refundId/retry', which))}
            >
              {paymentsText('refund.retry')}
            </Button>
          )}
        </div>
      )}
    </li>
  );
}

/** Only an order that left before the shop made invoices can be out of the shop without one. */
function LateInvoice({ order, step }: { order: Order; step: Step }): ReactNode {
  const isRefunded = order.paidAmount > 0 && order.refundableAmount === 0;
  if (order.invoiceNumber || !hasLeftTheShop(order.status) || isRefunded) return null;
  const question = paymentsText('late.confirm', { number: order.orderNumber });
  return (
    <div className={styles.buttons}>
      <Button
        variant="outline"
        onClick={() => step(question, () => call('POST /api/orders/:id/invoice', { id: order._id }))}
      >
        {paymentsText('late.issue')}
      </Button>
    </div>
  );
}

export function PaymentActions({ order, report }: OrderProps): ReactNode {
  const { isBusy, error, run } = useAction();
  const can = useCan();
  const { paymentProvider: provider, unconfirmedPayment } = order;
  const isAwaited =
    order.balanceDue > 0 || (order.paidAmount === 0 && order.status === 'cancelled' && !order.isClosed);
  // Nobody collects cash for a parcel that didn't arrive.
  const awaitsCash = isAwaited && provider === 'cod' && !order.parcel;
  const mayRefund = order.refundableAmount > 0 || (order.balanceDue > 0 && order.invoices.length > 0);

  const step: Step = (question, request) => {
    if (isBusy || (question && !confirm(question))) return;
    run(() =>
      request().then(() => report('success', paymentsText('money.saved', { number: order.orderNumber }))),
    );
  };

  return (
    <>
      {order.paymentIssues?.map(({ _id, message, closedAt }) => (
        <Notice key={_id} kind={closedAt ? 'info' : 'error'}>
          {message} {!closedAt && <Link to="/admin/money-to-check">{paymentsText('money.toCheck')}</Link>}
        </Notice>
      ))}
      {order.paidAmount > 0 && !unconfirmedPayment && order.paymentDetails.reference && (
        <p className="quiet">
          {paymentsText('money.reference', { reference: order.paymentDetails.reference })}
        </p>
      )}
      {can('payments.record') && isAwaited && provider === 'upi' && !unconfirmedPayment && (
        <ReferenceForm order={order} report={report} />
      )}
      {can('payments.record') && (unconfirmedPayment || awaitsCash) && (
        <Unconfirmed order={order} step={step} />
      )}
      {order.refunds.length > 0 && (
        <ul className="stack">
          {order.refunds.map((refund) => (
            <RefundLine key={refund._id} {...{ order, refund, step }} />
          ))}
        </ul>
      )}
      {can('orders.manage') && <LateInvoice order={order} step={step} />}
      <ErrorNotice error={error} />
      {can('payments.refund') && mayRefund && (
        <RefundForm key={order.refunds.length} order={order} report={report} />
      )}
    </>
  );
}
