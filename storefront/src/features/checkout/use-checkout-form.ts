import { address, type Address } from '@porunai/domain/address';
import type { User } from '@porunai/domain/api/accounts';
import type { Shop } from '@porunai/domain/api/shop';
import { check, type Faults } from '@porunai/domain/fields';
import {
  chosenMethod,
  filledTestPayment,
  type PaymentDetails,
  type PaymentMethod,
} from '@porunai/domain/payment';
import { say } from '@porunai/domain/sentences';
import { useState } from 'react';
import { draftOf, saveDraft } from './draft';
import { isPart, placeFrom, withTyped, type Place } from './place';
import type { Control } from './region-fields';

const BLANK_PAYMENT = {
  paymentMethod: '',
  upiId: '',
  bank: '',
  cardName: '',
  cardNumber: '',
  expMonth: '',
  expYear: '',
  cvv: '',
};

type FieldName = keyof Place | keyof typeof BLANK_PAYMENT;

export interface Filled {
  shippingAddress: Address;
  paymentMethod: PaymentMethod;
  paymentDetails: PaymentDetails;
}

export interface CheckoutForm {
  values: Record<FieldName, string>;
  field(name: FieldName): Control;
  /** Replaces the whole address. Without one, only what the account says of its owner stays. */
  startFrom(place?: Place): void;
  /** Checks everything with the server's own schemas. Marks the faults and gives null if there are any. */
  validate(): Filled | null;
}

export function useCheckoutForm(
  user: User,
  lastUsed: Place | undefined,
  { paymentMethods, paymentProviders }: Shop,
): CheckoutForm {
  const [typed, setTyped] = useState(() => {
    const draft = draftOf(user.uid);
    return draft && placeFrom(draft);
  });
  const [payment, setPayment] = useState({ ...BLANK_PAYMENT, paymentMethod: paymentMethods[0] ?? '' });
  const [faults, setFaults] = useState<Faults>({});
  const untouched = lastUsed ?? placeFrom(user);
  const place = typed ?? untouched;
  const values = { ...place, ...payment };

  function forgive(isStale: (field: string) => boolean): void {
    setFaults((all) => Object.fromEntries(Object.entries(all).filter(([field]) => !isStale(field))));
  }

  // Autofill changes several fields at once, so each change starts from the one before.
  function changePlace(change: (old: Place) => Place): void {
    setTyped((old) => {
      const next = change(old ?? untouched);
      saveDraft(user.uid, next);
      return next;
    });
  }

  function edit(name: FieldName, value: string): void {
    forgive((field) => field === name || (name === 'paymentMethod' && !isPart(field)));
    if (isPart(name)) changePlace((old) => withTyped(old, name, value));
    else setPayment((old) => ({ ...old, [name]: value }));
  }

  function validate(): Filled | null {
    const where = check(address, place);
    // Only the test payment has fields. A real one is made after the order, outside this form.
    const isTest = paymentProviders[payment.paymentMethod as PaymentMethod] === 'test';
    const how = check(isTest ? filledTestPayment : chosenMethod, payment);
    setFaults({ ...(where.ok ? {} : where.faults), ...(how.ok ? {} : how.faults) });
    if (!where.ok || !how.ok) return null;
    return { shippingAddress: where.value, ...how.value };
  }

  return {
    values,
    field: (name) => ({
      name,
      value: values[name],
      error: faults[name] && say(faults[name]),
      onChange: (event) => edit(name, event.target.value),
    }),
    startFrom(saved) {
      forgive(isPart);
      changePlace(() => saved ?? placeFrom(user));
    },
    validate,
  };
}
