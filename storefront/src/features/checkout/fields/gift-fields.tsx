import type { User } from '@porunai/domain/api/customers/accounts';
import { MAX_GIFT_NOTE } from '@porunai/domain/orders/extras';
import type { ReactNode } from 'react';
import { TextArea, TextField } from '../../../ui/forms/field';
import { orderOptionsText } from '../../../text/order-options-text';
import layout from '../../../ui/forms/form-layout.module.css';
import type { CheckoutForm } from '../use-checkout-form';

export function GiftCheckbox({ form }: { form: CheckoutForm }): ReactNode {
  const { isGift } = form.extras;
  return (
    <label className={`${layout.option} ${layout.checkbox}`}>
      <input type="checkbox" checked={isGift} onChange={(event) => form.setGift(event.target.checked)} />
      <span>
        <strong>{orderOptionsText('gift.tick')}</strong>{' '}
        {isGift && <small>{orderOptionsText('gift.tickHint')}</small>}
      </span>
    </label>
  );
}

/** Asks only for what the account lacks. */
export function GiftBuyer({ user, form: { extra } }: { user: User; form: CheckoutForm }): ReactNode {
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
            autoComplete="tel-national"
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

/** It has no `maxLength`, which would cut a pasted note without a word. */
export function GiftNote({ form }: { form: CheckoutForm }): ReactNode {
  const note = form.extra('gift.note');
  const count = note.value.trim().length;
  const length = orderOptionsText('gift.noteLength', { count, limit: MAX_GIFT_NOTE });
  return (
    <TextArea
      label={orderOptionsText('gift.note')}
      hint={length}
      {...note}
      error={count > MAX_GIFT_NOTE ? length : note.error}
    />
  );
}
