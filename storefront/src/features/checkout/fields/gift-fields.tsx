import type { User } from '@porunai/domain/api/customers/accounts';
import { MAX_GIFT_NOTE } from '@porunai/domain/orders/extras';
import type { ReactNode } from 'react';
import { TextArea, TextField } from '../../../ui/forms/field';
import { sellText } from '../../../text/order-options-text';
import layout from '../../../ui/forms/form-layout.module.css';
import type { CheckoutForm } from '../use-checkout-form';

export function GiftTick({ form }: { form: CheckoutForm }): ReactNode {
  const { isGift } = form.extras;
  return (
    <label className={`${layout.option} ${layout.checkbox}`}>
      <input type="checkbox" checked={isGift} onChange={(event) => form.setGift(event.target.checked)} />
      <span>
        <strong>{sellText('gift.tick')}</strong> {isGift && <small>{sellText('gift.tickHint')}</small>}
      </span>
    </label>
  );
}

/** Asks only for what the account lacks. */
export function GiftBuyer({ user, form: { extra } }: { user: User; form: CheckoutForm }): ReactNode {
  if (user.name && user.phone && user.email) return null;
  return (
    <section className="card stack">
      <h2>{sellText('gift.buyer')}</h2>
      <div className={layout.fields}>
        {!user.name && (
          <TextField label={sellText('gift.buyerName')} autoComplete="name" {...extra('buyer.name')} />
        )}
        {!user.phone && (
          <TextField
            label={sellText('gift.buyerPhone')}
            type="tel"
            autoComplete="tel-national"
            {...extra('buyer.phone')}
          />
        )}
        {!user.email && (
          <TextField
            label={sellText('gift.buyerEmail')}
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
  const length = sellText('gift.noteLength', { count, limit: MAX_GIFT_NOTE });
  return (
    <TextArea
      label={sellText('gift.note')}
      hint={length}
      {...note}
      error={count > MAX_GIFT_NOTE ? length : note.error}
    />
  );
}
