import { address, type Address } from '@porunai/domain/delivery/address';
import type { User } from '@porunai/domain/api/customers/accounts';
import { check } from '@porunai/domain/validation/fields';
import type { OrderExtras } from '@porunai/domain/orders/extras';
import { useState } from 'react';
import type { FieldProps } from '../../ui/forms/field';
import { draftOf, saveDraft } from '../checkout-session/draft';
import { checkExtras, extrasFrom, type Extras, type ExtraText } from './extras';
import {
  addressFrom,
  withContactOf,
  withoutContactOf,
  withTyped,
  type AddressValues,
} from '../address/address-values';
import { useFields } from '../../ui/forms/use-fields';

/** Everything that checkout asks but the payment. */
export interface CheckoutForm {
  values: AddressValues;
  extras: Extras;
  field(name: keyof AddressValues): FieldProps;
  extra(name: ExtraText): FieldProps;
  setGift(isGift: boolean): void;
  wantDate(day: string): void;
  /** Replaces the whole address. Without one, only what the account says of its owner stays, and for a gift nothing. */
  startFrom(saved?: AddressValues): void;
  /** Checks everything with the server's own schemas. Shows the errors and gives null if there are any. */
  validate(): (OrderExtras & { shippingAddress: Address }) | null;
}

export function useCheckoutForm(user: User, lastUsed: AddressValues | undefined): CheckoutForm {
  const [typed, setTyped] = useState(() => {
    const draft = draftOf(user.uid).address;
    return draft && addressFrom(draft);
  });
  const [extras, setExtras] = useState(() => extrasFrom(draftOf(user.uid).extras));

  const own = addressFrom(user);
  const fresh = extras.isGift ? addressFrom({}) : own;
  const untouched = extras.isGift ? fresh : (lastUsed ?? fresh);
  const values = typed ?? untouched;

  // Autofill changes several fields at once, so each change starts from the one before.
  function changeAddress(change: (old: AddressValues) => AddressValues): void {
    setTyped((old) => {
      const next = change(old ?? untouched);
      saveDraft(user.uid, { address: next });
      return next;
    });
  }

  function changeExtras(change: Partial<Extras>): void {
    setExtras((old) => {
      const next = { ...old, ...change };
      saveDraft(user.uid, { extras: next });
      return next;
    });
  }

  const addressFields = useFields(values, (name: keyof AddressValues, value) =>
    changeAddress((old) => withTyped(old, name, value)),
  );
  const extraFields = useFields<ExtraText>(extras, (name, value) => changeExtras({ [name]: value }));

  return {
    values,
    extras,
    // For a gift, the browser would offer its owner's address.
    field: (name) => ({ ...addressFields.field(name), ...(extras.isGift && { autoComplete: 'off' }) }),
    extra: extraFields.field,
    setGift(isGift) {
      addressFields.clearErrors();
      extraFields.clearErrors();
      changeExtras({ isGift });
      if (typed) changeAddress((old) => (isGift ? withoutContactOf : withContactOf)(own, old));
    },
    wantDate: (dispatchDate) => changeExtras({ dispatchDate }),
    startFrom(saved) {
      addressFields.clearErrors();
      changeAddress(() => saved ?? fresh);
    },
    validate() {
      // A gift's form has no field for the recipient's e-mail.
      const shippingAddress = addressFields.showErrors(
        check(address, extras.isGift ? { ...values, email: '' } : values),
      );
      const more = extraFields.showErrors(checkExtras(extras, user));
      return shippingAddress && more && { shippingAddress, ...more };
    },
  };
}
