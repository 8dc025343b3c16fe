import { MAX_GIFT_NOTE } from '@porunai/domain/orders/recipients/limits';
import type { ReactNode } from 'react';
import { TextArea } from '../../../ui/forms/field';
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
