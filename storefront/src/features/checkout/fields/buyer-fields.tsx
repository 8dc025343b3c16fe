import type { ReactNode } from 'react';
import { orderOptionsText } from '../../../text/order-options-text';
import { TextField } from '../../../ui/forms/field';
import layout from '../../../ui/forms/form-layout.module.css';
import type { Shopper } from '../guest';
import type { CheckoutForm } from '../use-checkout-form';

/** Who is buying, where the address doesn't say. It asks only for what the account lacks. */
export function BuyerFields({ user, form: { extra } }: { user: Shopper; form: CheckoutForm }): ReactNode {
  if (user.name && user.phone && user.email) return null;
  return (
    <section className="card stack">
      <h2>{orderOptionsText('gift.buyer')}</h2>
      <div className={layout.fields}>
        {!user.name && (
          <TextField
            label={orderOptionsText('gift.buyerName')}
            autoComplete="name"
            {...extra('buyer.name')}
          />
        )}
        {!user.phone && (
          <TextField
            label={orderOptionsText('gift.buyerPhone')}
            type="tel"
            hint={orderOptionsText('buyer.anyCountry')}
            autoComplete="tel"
            {...extra('buyer.phone')}
          />
        )}
        {!user.email && (
          <TextField
            label={orderOptionsText('gift.buyerEmail')}
            type="email"
            autoComplete="email"
            {...extra('buyer.email')}
          />
        )}
      </div>
    </section>
  );
}
