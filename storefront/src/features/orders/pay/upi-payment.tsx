import type { Order } from '@porunai/domain/api/orders/order';
import { formatRupees } from '@porunai/domain/money/paise';
import { upiAppLinks } from '@porunai/domain/money/upi';
import { useState, type ReactNode } from 'react';
import useSWR from 'swr';
import { call } from '../../../api/client';
import { isIos } from '../../../browser/user-agent';
import { QrCode } from '../../../ui/display/qr-code';
import { Button, buttonClass } from '../../../ui/forms/button';
import { TextField } from '../../../ui/forms/field';
import { Notice } from '../../../ui/feedback/notice';
import { QueryFallback } from '../../../ui/feedback/states';
import { Form } from '../../../ui/forms/form';
import { useForm } from '../../../ui/forms/use-form';
import { clearIfPlacedElsewhere } from '../../checkout-session/unpaid-order';
import { useOrderAccess } from '../order-access';
import styles from './payment.module.css';
import { paymentText } from '../../../text/payment-text';

function CopyAddress({ address }: { address: string }): ReactNode {
  const [outcome, setOutcome] = useState<'copied' | 'notCopied'>();
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(address);
      setOutcome('copied');
    } catch {
      setOutcome('notCopied');
    }
  }
  return (
    <>
      <Button variant="outline" onClick={copy}>
        {paymentText('upi.copy')}
      </Button>
      {outcome && (
        <Notice kind="info" isOutcome>
          {paymentText(`upi.${outcome}`, { address })}
        </Notice>
      )}
    </>
  );
}

function HowToPay({ order }: { order: Order }): ReactNode {
  const { headers } = useOrderAccess();
  const result = useSWR(
    ['pay', order._id, order.amountToPay],
    () => call('POST /api/orders/:id/pay', { id: order._id }, headers),
    {
      revalidateOnFocus: false,
    },
  );
  if (!result.data) return <QueryFallback query={result} />;
  const { upiLink, upiAddress = '' } = result.data.payment;
  if (!upiLink) return <Notice kind="error">{paymentText('upi.off')}</Notice>;
  return (
    <div className={`stack ${styles.upi}`}>
      <h3>{paymentText('upi.step1', { total: formatRupees(order.amountToPay), address: upiAddress })}</h3>
      {isIos() ? (
        <div className={styles.apps}>
          {upiAppLinks(upiLink).map(([app, link]) => (
            <a key={app} href={link} className={buttonClass('solid')}>
              {app}
            </a>
          ))}
        </div>
      ) : (
        <a href={upiLink} className={buttonClass('solid', styles.app)}>
          {paymentText('upi.open')}
        </a>
      )}
      <CopyAddress address={upiAddress} />
      <figure>
        <QrCode text={upiLink} label={paymentText('upi.qr')} />
        <figcaption className="quiet">{paymentText('upi.scan')}</figcaption>
      </figure>
    </div>
  );
}

export function UpiPayment({ order }: { order: Order }): ReactNode {
  const form = useForm();
  const { headers, showOrder } = useOrderAccess();
  const [isCorrecting, setCorrecting] = useState(false);
  const reference = order.unconfirmedPayment?.reference;
  const refused = !reference && order.history.findLast(({ event }) => event === 'reference_refused')?.note;
  const isOpen = order.status !== 'cancelled' && !reference;

  async function send(typed: string): Promise<void> {
    const answer = await call('POST /api/orders/:id/reference', { id: order._id, reference: typed }, headers);
    if (!reference && !refused) clearIfPlacedElsewhere(order);
    showOrder(answer);
    setCorrecting(false);
  }

  if (reference && !isCorrecting) {
    return (
      <>
        <Notice kind="success">{paymentText('upi.given', { reference })}</Notice>
        <Button variant="plain" onClick={() => setCorrecting(true)}>
          {paymentText('upi.correct')}
        </Button>
      </>
    );
  }
  return (
    <div className={styles.steps}>
      {isOpen && <HowToPay order={order} />}
      <Form
        form={form}
        submitLabel={paymentText('upi.send')}
        onSubmit={(valueOf) => send(valueOf('reference'))}
      >
        <h3>{paymentText(isOpen ? 'upi.step2' : 'upi.late')}</h3>
        {refused && <Notice kind="error">{paymentText('upi.refused', { reference: refused })}</Notice>}
        <TextField
          label={paymentText('upi.reference')}
          inputMode="numeric"
          autoComplete="off"
          defaultValue={reference}
          hint={paymentText('upi.hint')}
          {...form.field('reference')}
        />
      </Form>
    </div>
  );
}
