import { localName } from '@porunai/domain/language';
import { statesOfPin } from '@porunai/domain/places';
import type { ReactNode } from 'react';
import { t } from '../../text/t';
import { TextField } from '../../ui/field';
import { Notice } from '../../ui/notice';
import styles from './checkout-page.module.css';
import { RegionFields } from './region-fields';
import type { CheckoutForm } from './use-checkout-form';

/** Only a hint: the post office has its exceptions, and the shopper knows their own address. */
function PinHint({ pin, state }: { pin: string; state: string }): ReactNode {
  const states = statesOfPin(pin);
  if (pin.length < 6 || states.includes(state)) return null;
  const key = states.length > 0 ? 'checkout.pinElsewhere' : 'checkout.pinUnknown';
  return (
    <Notice kind="info">
      {t(key, { pin, state: localName(state), others: states.map(localName).join(' / ') })}
    </Notice>
  );
}

export function AddressFields({ form: { field, values } }: { form: CheckoutForm }): ReactNode {
  return (
    <>
      <section className="card stack">
        <h2>{t('checkout.contact')}</h2>
        <div className={styles.fields}>
          <TextField label={t('checkout.phone')} type="tel" autoComplete="tel-national" {...field('phone')} />
          <TextField label={t('checkout.email')} type="email" autoComplete="email" {...field('email')} />
        </div>
      </section>
      <section className="card stack">
        <h2>{t('checkout.address')}</h2>
        <TextField label={t('checkout.name')} autoComplete="name" {...field('name')} />
        <TextField label={t('checkout.street')} autoComplete="street-address" {...field('street')} />
        <div className={styles.fields}>
          <RegionFields field={field} />
        </div>
        <div aria-live="polite" className={styles.live}>
          <PinHint pin={values.postalCode} state={values.state} />
        </div>
      </section>
    </>
  );
}
