import { address, type Address } from '@porunai/domain/delivery/address';
import type { User } from '@porunai/domain/api/customers/accounts';
import { check } from '@porunai/domain/validation/fields';
import type { OrderExtras } from '@porunai/domain/orders/extras';
import { useState } from 'react';
import type { Control } from '../../ui/forms/field';
import { draftOf, saveDraft } from '../checkout-session/draft';
import { checkExtras, extrasFrom, type Extras, type ExtraText } from './extras';
import { placeFrom, withContactOf, withoutContactOf, withTyped, type Place } from '../address/address-values';
import { useFields } from '../../ui/forms/use-fields';

/** Everything that checkout asks but the payment. */
export interface CheckoutForm {
  values: Place;
  extras: Extras;
  field(name: keyof Place): Control;
  extra(name: ExtraText): Control;
  setGift(isGift: boolean): void;
  wantDate(day: string): void;
  /** Replaces the whole address. Without one, only what the account says of its owner stays, and for a gift nothing. */
  startFrom(place?: Place): void;
  /** Checks everything with the server's own schemas. Marks the faults and gives null if there are any. */
  validate(): (OrderExtras & { shippingAddress: Address }) | null;
}

export function useCheckoutForm(user: User, lastUsed: Place | undefined): CheckoutForm {
  const [typed, setTyped] = useState(() => {
    const draft = draftOf(user.uid).address;
    return draft && placeFrom(draft);
  });
  const [extras, setExtras] = useState(() => extrasFrom(draftOf(user.uid).extras));

  const own = placeFrom(user);
  const fresh = extras.isGift ? placeFrom({}) : own;
  const untouched = extras.isGift ? fresh : (lastUsed ?? fresh);
  const values = typed ?? untouched;

  // Autofill changes several fields at once, so each change starts from the one before.
  function changePlace(change: (old: Place) => Place): void {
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

  const addressFields = useFields(values, (name: keyof Place, value) =>
    changePlace((old) => withTyped(old, name, value)),
  );
  const extraFields = useFields(extras, (name: ExtraText, value) => changeExtras({ [name]: value }));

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
      if (typed) changePlace((old) => (isGift ? withoutContactOf : withContactOf)(own, old));
    },
    wantDate: (dispatchDate) => changeExtras({ dispatchDate }),
    startFrom(saved) {
      addressFields.clearErrors();
      changePlace(() => saved ?? fresh);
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
