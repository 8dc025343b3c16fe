import { localName } from '@porunai/domain/i18n/locale';
import type { ReactNode } from 'react';
import { t } from '../../../text/t';
import layout from '../../../ui/forms/form-layout.module.css';
import styles from '../checkout-page.module.css';
import { isSameAddress, type AddressValues } from '../../address/address-values';
import type { CheckoutForm } from '../use-checkout-form';

/** The addresses of earlier orders. Choosing one fills the form, where it can still be changed. */
export function SavedAddresses({
  addresses,
  form,
}: {
  addresses: AddressValues[];
  form: CheckoutForm;
}): ReactNode {
  const chosen = addresses.find((address) => isSameAddress(address, form.values));
  return (
    <fieldset className={`card ${styles.saved}`}>
      <legend>{t('checkout.saved')}</legend>
      <div className={layout.options}>
        {addresses.map((address, index) => (
          <label key={index} className={layout.option}>
            <input
              type="radio"
              name="savedPlace"
              checked={address === chosen}
              onChange={() => form.startFrom(address)}
            />
            <span>
              <strong>{address.name}</strong>{' '}
              <small>{`${address.street}, ${localName(address.district)} ${address.postalCode}`}</small>
            </span>
          </label>
        ))}
        <label className={layout.option}>
          <input type="radio" name="savedPlace" checked={!chosen} onChange={() => form.startFrom()} />
          <strong>{t('checkout.elsewhere')}</strong>
        </label>
      </div>
    </fieldset>
  );
}
