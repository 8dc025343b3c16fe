import { DECLINED_TEST_CARD, type PaymentMethod } from '@porunai/domain/payment';
import type { ReactNode } from 'react';
import { t } from '../../text/t';
import { Choice, Choices } from '../../ui/choice';
import { TextField } from '../../ui/field';
import { Notice } from '../../ui/notice';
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
  const { name, onChange } = field('paymentMethod');
  return (
    <section className="card stack">
      <h2>{t('checkout.payment')}</h2>
      <Notice kind="info">
        {methods.length > 0
          ? t('checkout.testPayment', { digits: DECLINED_TEST_CARD })
          : t('checkout.noPayment')}
      </Notice>
      <Choices legend={t('checkout.payment')} hideLegend>
        {methods.map((method) => (
          <Choice
            key={method}
            name={name}
            value={method}
            checked={values.paymentMethod === method}
            onChange={onChange}
          >
            <strong>{t(`method.${method}`)}</strong>
          </Choice>
        ))}
      </Choices>
      {values.paymentMethod === 'card' && <CardFields field={field} />}
      {values.paymentMethod === 'upi' && (
        <TextField
          label={t('checkout.upiId')}
          placeholder={t('checkout.upiExample')}
          inputMode="email"
          autoCapitalize="none"
          {...field('upiId')}
        />
      )}
    </section>
  );
}
