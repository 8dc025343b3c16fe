import type { Address } from '@porunai/domain/delivery/address';
import type { Destination } from '@porunai/domain/delivery/zones';
import type { OrderExtras } from '@porunai/domain/orders/extras';
import { useState } from 'react';
import { useShop } from '../../api/use-call';
import type { FieldProps } from '../../ui/forms/field';
import { draftOf, saveDraft } from '../checkout-session/draft';
import type { Schemas } from '../checkout-session/use-schemas';
import { checkExtras, extrasFrom, type Extras, type ExtraText } from './extras';
import {
  addressFrom,
  withContactOf,
  withoutContactOf,
  withTyped,
  type AddressValues,
} from '../address/address-values';
import { rememberedPin } from '../address/remembered-pin';
import { GUEST, type Shopper } from './guest';
import { useFields } from '../../ui/forms/use-fields';

/** Everything that checkout asks but the payment. */
export interface CheckoutForm {
  values: AddressValues;
  extras: Extras;
  field(name: keyof AddressValues): FieldProps;
  extra(name: ExtraText): FieldProps;
  setPlace(place: Destination): void;
  setGift(isGift: boolean): void;
  setSeveral(isSeveral: boolean): void;
  setCollected(isCollected: boolean): void;
  setWhatsApp(isAgreed: boolean): void;
  wantDate(day: string): void;
  wantArrivalBy(day: string): void;
  /** Replaces the whole address. Without one, only what the account says of its owner stays, and for a gift nothing. */
  startFrom(saved?: AddressValues): void;
  /** Checks everything with the server's own schemas. Shows the errors and gives null if there are any. */
  validate(schemas: Schemas): (OrderExtras & { shippingAddress?: Address; isCollected?: true }) | null;
}

/** What was typed as a guest outlasts signing in. An address with no street is not worth keeping over a saved one. */
function draftFor(user: Shopper): ReturnType<typeof draftOf> {
  const { address: begun, extras, recipients } = draftOf(GUEST.uid);
  if (user !== GUEST && (begun ?? extras)) {
    const kept = begun?.street ? addressFrom(begun) : undefined;
    saveDraft(user.uid, {
      extras,
      recipients,
      address: kept && !extras?.isGift ? withContactOf(addressFrom(user), kept) : kept,
    });
  }
  return draftOf(user.uid);
}

export function useCheckoutForm(user: Shopper, lastUsed: AddressValues | undefined): CheckoutForm {
  const [draft] = useState(() => draftFor(user));
  const [typed, setTyped] = useState(() => draft.address && addressFrom(draft.address));
  const [rememberedPlace, setRememberedPlace] = useState<Destination>();
  const [chosen, setExtras] = useState(() => extrasFrom(draft.extras));
  const isCollected = useShop().collectAtShop && chosen.isCollected;
  const isSeveral = chosen.isSeveral && !isCollected;
  const extras = {
    ...chosen,
    isCollected,
    isSeveral,
    isGift: (chosen.isGift || isSeveral) && !isCollected,
    arriveBy: isCollected ? '' : chosen.arriveBy,
  };

  const own = addressFrom(user);
  const fresh = extras.isGift ? addressFrom({}) : own;
  const saved = extras.isGift ? undefined : lastUsed;
  const untouched = saved ?? { ...fresh, postalCode: rememberedPin.get() ?? '', ...rememberedPlace };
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
    setPlace(place) {
      addressFields.clearErrors('state', 'district');
      // The shopper has typed nothing yet, so a saved address may still take this one's place.
      if (typed) changeAddress((old) => ({ ...old, ...place }));
      else setRememberedPlace(place);
    },
    setCollected(isCollected) {
      addressFields.clearErrors();
      extraFields.clearErrors();
      // The form has their name and phone already, unless it is a gift's.
      const known = chosen.isGift ? addressFrom({}) : values;
      changeExtras({
        isCollected,
        'buyer.name': chosen['buyer.name'] || known.name,
        'buyer.phone': chosen['buyer.phone'] || known.phone,
        'buyer.email': chosen['buyer.email'] || known.email,
      });
    },
    setGift(isGift) {
      addressFields.clearErrors();
      extraFields.clearErrors();
      changeExtras({ isGift });
      if (typed) changeAddress((old) => (isGift ? withoutContactOf : withContactOf)(own, old));
    },
    setWhatsApp: (whatsappNews) => changeExtras({ whatsappNews }),
    setSeveral: (several) => changeExtras({ isSeveral: several }),
    wantDate: (dispatchDate) => changeExtras({ dispatchDate, arriveBy: '' }),
    wantArrivalBy: (arriveBy) => changeExtras({ arriveBy, dispatchDate: '' }),

    startFrom(address) {
      addressFields.clearErrors();
      changeAddress(() => address ?? fresh);
    },
    validate(schemas) {
      const more = extraFields.showErrors(checkExtras(extras, user, schemas));
      if (isCollected) return more && { isCollected, ...more };
      // Each recipient has an address and a note of their own.
      if (isSeveral) return more && { ...more, gift: undefined };
      // A gift's form has no field for the recipient's e-mail.
      const shippingAddress = addressFields.showErrors(
        schemas.check(schemas.address, extras.isGift ? { ...values, email: '' } : values),
      );
      return shippingAddress && more && { shippingAddress, ...more };
    },
  };
}
