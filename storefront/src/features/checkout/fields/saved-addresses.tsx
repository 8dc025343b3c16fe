import { localName } from '@porunai/domain/i18n/locale';
import type { ReactNode } from 'react';
import { t } from '../../../text/t';
import layout from '../../../ui/forms/form-layout.module.css';
import styles from '../checkout-page.module.css';
import { isSamePlace, type Place } from '../../address/address-values';
import type { CheckoutForm } from '../use-checkout-form';

/** The addresses of earlier orders. Choosing one fills the form, where it can still be changed. */
export function SavedPlaces({ places, form }: { places: Place[]; form: CheckoutForm }): ReactNode {
  const chosen = places.find((place) => isSamePlace(place, form.values));
  return (
    <fieldset className={`card ${styles.saved}`}>
      <legend>{t('checkout.saved')}</legend>
      <div className={layout.options}>
        {places.map((place, index) => (
          <label key={index} className={layout.option}>
            <input
              type="radio"
              name="savedPlace"
              checked={place === chosen}
              onChange={() => form.startFrom(place)}
            />
            <span>
              <strong>{place.name}</strong>{' '}
              <small>{`${place.street}, ${localName(place.district)} ${place.postalCode}`}</small>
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
