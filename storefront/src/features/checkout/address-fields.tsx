import { STATES, TAMIL_NADU, TAMIL_NADU_DISTRICTS } from '@porunai/domain/places';
import type { ReactNode } from 'react';
import { t } from '../../text/t';
import { SelectField, TextField } from '../../ui/field';
import styles from './checkout-page.module.css';
import type { CheckoutForm } from './use-checkout-form';

const asOptions = (names: string[]): [string, string][] => names.map((name) => [name, name]);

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
          <SelectField
            label={t('checkout.state')}
            autoComplete="address-level1"
            options={asOptions(STATES)}
            {...field('state')}
          />
          {values.state === TAMIL_NADU ? (
            <SelectField
              label={t('checkout.district')}
              autoComplete="address-level2"
              options={[['', t('checkout.chooseDistrict')], ...asOptions(TAMIL_NADU_DISTRICTS)]}
              {...field('district')}
            />
          ) : (
            <TextField label={t('checkout.district')} autoComplete="address-level2" {...field('district')} />
          )}
          <TextField
            label={t('checkout.pin')}
            inputMode="numeric"
            autoComplete="postal-code"
            {...field('postalCode')}
          />
        </div>
      </section>
    </>
  );
}
