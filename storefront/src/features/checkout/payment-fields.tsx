import { BANKS, DECLINED_TEST_CARD, PAYMENT_METHODS, type PaymentMethod } from '@porunai/domain/payment';
import { say } from '@porunai/domain/sentences';
import type { ReactNode } from 'react';
import { useShop } from '../../api/use-call';
import { t } from '../../text/t';
import { SelectField, TextField } from '../../ui/field';
import { Notice } from '../../ui/notice';
import { announce, SECONDS } from '../cart/announcements';
import { bankName, payText } from '../payment/text';
import styles from './checkout-page.module.css';
import type { CheckoutForm } from './use-checkout-form';

function CardFields({ field }: Pick<CheckoutForm, 'field'>): ReactNode {
  // Autofill is off, so that the browser doesn't offer a real card to a test form.
  const numeric = { inputMode: 'numeric', autoComplete: 'off' } as const;
  return (
    <>
      <div className={styles.fields}>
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

export function PaymentFields({
  form: { field, values },
  methods,
}: {
  form: CheckoutForm;
  methods: PaymentMethod[];
}): ReactNode {
  const { name, onChange, error } = field('paymentMethod');
  const provider = useShop().paymentProviders[values.paymentMethod as PaymentMethod];
  const testMethod = provider === 'test' && values.paymentMethod;
  const refuse = (method: PaymentMethod): void =>
    announce('error', say(`payment.unavailable.${method}`), SECONDS.list);
  return (
    <section className="card stack">
      <h2 id="payment-options">{t('checkout.payment')}</h2>
      <div role="radiogroup" aria-labelledby="payment-options" className={styles.options}>
        {PAYMENT_METHODS.map((method) => {
          const isOffered = methods.includes(method);
          return (
            // Not `disabled`, which would swallow the tap that is to be answered.
            <label key={method} className={styles.option} data-offered={isOffered}>
              <input
                type="radio"
                name={name}
                value={method}
                checked={values.paymentMethod === method}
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
      <Notice kind="info">
        {!provider && t('checkout.noPayment')}
        {provider === 'test' && t('checkout.testPayment', { digits: DECLINED_TEST_CARD })}
        {provider && provider !== 'test' && provider !== 'shop' && payText(`next.${provider}`)}
      </Notice>
      {testMethod === 'card' && <CardFields field={field} />}
      {testMethod === 'netbanking' && (
        <SelectField
          label={payText('bank')}
          options={[['', payText('chooseBank')], ...BANKS.map((bank) => [bank, bankName(bank)] as const)]}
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
    </section>
  );
}
