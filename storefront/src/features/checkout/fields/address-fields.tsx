import type { ReactNode } from 'react';
import { t } from '../../../text/t';
import { TextField } from '../../../ui/forms/field';
import { orderOptionsText } from '../../../text/order-options-text';
import layout from '../../../ui/forms/form-layout.module.css';
import { BuyerFields } from './buyer-fields';
import { GiftNote } from './gift-fields';
import type { Shopper } from '../guest';
import { RegionFields } from '../../address/region-fields';
import type { CheckoutForm } from '../use-checkout-form';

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
  user: Shopper;
  form: CheckoutForm;
  /** Why the order can't go there. */
  children: ReactNode;
}

export function AddressFields({ user, form, children }: Props): ReactNode {
  const { field } = form;
  const { isGift } = form.extras;
  return (
    <>
      <section className="card stack">
        <h2>{isGift ? orderOptionsText('gift.address') : t('checkout.address')}</h2>
        <div className={layout.fields}>
          <RegionFields field={field} onPlace={form.setPlace} />
        </div>
        {children}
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
        {isGift && <GiftNote form={form} />}
      </section>
      {isGift ? <BuyerFields user={user} form={form} /> : <Contact field={field} />}
    </>
  );
}
