import type { User } from '@porunai/domain/api/customers/accounts';
import { localName } from '@porunai/domain/i18n/locale';
import { statesOfPin } from '@porunai/domain/delivery/places';
import type { ReactNode } from 'react';
import { t } from '../../../text/t';
import { TextField } from '../../../ui/forms/field';
import { Notice } from '../../../ui/feedback/notice';
import { orderOptionsText } from '../../../text/order-options-text';
import layout from '../../../ui/forms/form-layout.module.css';
import styles from '../checkout-page.module.css';
import { GiftBuyer, GiftNote } from './gift-fields';
import { RegionFields } from '../../address/region-fields';
import type { CheckoutForm } from '../use-checkout-form';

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

function Contact({ field }: Pick<CheckoutForm, 'field'>): ReactNode {
  return (
    <section className="card stack">
      <h2>{t('checkout.contact')}</h2>
      <div className={layout.fields}>
        <TextField label={t('checkout.phone')} type="tel" autoComplete="tel-national" {...field('phone')} />
        <TextField label={t('checkout.email')} type="email" autoComplete="email" {...field('email')} />
      </div>
    </section>
  );
}

interface Props {
  user: User;
  form: CheckoutForm;
  /** Why the order can't go there. */
  children: ReactNode;
}

export function AddressFields({ user, form, children }: Props): ReactNode {
  const { field, values } = form;
  const { isGift } = form.extras;
  return (
    <>
      {isGift ? <GiftBuyer user={user} form={form} /> : <Contact field={field} />}
      <section className="card stack">
        <h2>{isGift ? orderOptionsText('gift.address') : t('checkout.address')}</h2>
        {isGift ? (
          <div className={layout.fields}>
            <TextField label={orderOptionsText('gift.name')} {...field('name')} />
            <TextField
              label={orderOptionsText('gift.phone')}
              hint={orderOptionsText('gift.phoneHint')}
              type="tel"
              {...field('phone')}
            />
          </div>
        ) : (
          <TextField label={t('checkout.name')} autoComplete="name" {...field('name')} />
        )}
        <TextField label={t('checkout.street')} autoComplete="street-address" {...field('street')} />
        <div className={layout.fields}>
          <RegionFields field={field} />
        </div>
        <div aria-live="polite" className={styles.live}>
          <PinHint pin={values.postalCode} state={values.state} />
        </div>
        {children}
        {isGift && <GiftNote form={form} />}
      </section>
    </>
  );
}
