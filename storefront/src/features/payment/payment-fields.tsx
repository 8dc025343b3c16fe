import {
  BANKS,
  DECLINED_TEST_CARD,
  PAYMENT_METHODS,
  type PaymentMethod,
} from '@porunai/domain/money/payment';
import { formatRupees } from '@porunai/domain/money/paise';
import { formatMessage } from '@porunai/domain/i18n/messages';
import type { ReactNode } from 'react';
import { t } from '../../text/t';
import { SelectField, TextField } from '../../ui/forms/field';
import { Notice } from '../../ui/feedback/notice';
import layout from '../../ui/forms/form-layout.module.css';
import { showCartToast, TOAST_SECONDS } from '../cart/cart-toast';
import { bankName, paymentText } from '../../text/payment-text';
import styles from './payment-fields.module.css';
import type { PaymentForm } from './use-payment-form';

function CardFields({ field }: Pick<PaymentForm, 'field'>): ReactNode {
  // Autofill is off, so that the browser doesn't offer a real card to a test form.
  const numeric = { inputMode: 'numeric', autoComplete: 'off' } as const;
  return (
    <>
      <div className={layout.fields}>
        <TextField label={t('checkout.cardName')} autoComplete="off" {...field('cardName')} />
        <TextField label={t('checkout.cardNumber')} {...numeric} {...field('cardNumber')} />
      </div>
      <div className={styles.expiry}>
        <TextField label={t('checkout.expMonth')} {...numeric} {...field('expMonth')} />
        <TextField label={t('checkout.expYear')} {...numeric} {...field('expYear')} />
        <TextField label={t('checkout.cvv')} {...numeric} {...field('cvv')} />
      </div>
    </>
  );
}

/** A method that is listed but not offered says so when it is tapped. */
export function MethodChoices({
  form,
  listed,
}: {
  form: PaymentForm;
  listed: readonly PaymentMethod[];
}): ReactNode {
  const { name, value, onChange, error } = form.field('paymentMethod');
  const refuse = (method: PaymentMethod): void =>
    showCartToast('error', formatMessage(`payment.unavailable.${method}`), TOAST_SECONDS.list);
  return (
    <>
      <div role="radiogroup" aria-label={t('checkout.payment')} className={layout.options}>
        {listed.map((method) => {
          const isOffered = form.offered.includes(method);
          return (
            // Not `disabled`, which would swallow the tap that is to be answered.
            <label key={method} className={layout.option} data-offered={isOffered}>
              <input
                type="radio"
                name={name}
                value={method}
                checked={value === method}
                aria-disabled={!isOffered}
                onChange={isOffered ? onChange : () => refuse(method)}
              />
              <span>
                <strong>{t(`method.${method}`)}</strong>{' '}
                {!isOffered && <small>{t('checkout.unavailable')}</small>}
              </span>
            </label>
          );
        })}
      </div>
      {error && <Notice kind="error">{error}</Notice>}
    </>
  );
}

export function TestPaymentFields({ form: { provider, field } }: { form: PaymentForm }): ReactNode {
  if (provider !== 'test') return null;
  const testMethod = field('paymentMethod').value;
  return (
    <>
      <Notice kind="info">{t('checkout.testPayment', { digits: DECLINED_TEST_CARD })}</Notice>
      {testMethod === 'card' && <CardFields field={field} />}
      {testMethod === 'netbanking' && (
        <SelectField
          label={paymentText('bank')}
          options={[['', paymentText('chooseBank')], ...BANKS.map((bank) => [bank, bankName(bank)] as const)]}
          {...field('bank')}
        />
      )}
      {testMethod === 'upi' && (
        <TextField
          label={t('checkout.upiId')}
          placeholder={t('checkout.upiExample')}
          inputMode="email"
          autoCapitalize="none"
          spellCheck={false}
          {...field('upiId')}
        />
      )}
    </>
  );
}

interface Props {
  form: PaymentForm;
  /** Why this order can't be cash on delivery, if it can't. */
  refusal: string | undefined;
  codFee: number | undefined;
}

export function PaymentFields({ form, refusal, codFee = 0 }: Props): ReactNode {
  const { provider } = form;
  return (
    <section className="card stack">
      <h2>{t('checkout.payment')}</h2>
      <MethodChoices form={form} listed={PAYMENT_METHODS} />
      {!provider && <Notice kind="info">{t('checkout.noPayment')}</Notice>}
      {(provider === 'razorpay' || provider === 'upi') && (
        <Notice kind="info">{paymentText(`next.${provider}`)}</Notice>
      )}
      {provider === 'cod' && (
        <Notice kind={refusal ? 'error' : 'info'}>
          {refusal ?? paymentText(codFee > 0 ? 'next.codFee' : 'next.cod', { fee: formatRupees(codFee) })}
        </Notice>
      )}
      <TestPaymentFields form={form} />
    </section>
  );
}
