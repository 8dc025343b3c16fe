import { address, type Address, type Destination } from '@porunai/domain/address';
import type { User } from '@porunai/domain/api/accounts';
import { check, type Faults } from '@porunai/domain/fields';
import {
  detailsToSend,
  testPaymentForm,
  type PaymentDetails,
  type PaymentMethod,
} from '@porunai/domain/payment';
import { TAMIL_NADU } from '@porunai/domain/places';
import { say } from '@porunai/domain/sentences';
import { useState, type ChangeEvent } from 'react';
import { savedAddress, saveAddress } from './draft';

const BLANK_ADDRESS = {
  name: '',
  phone: '',
  email: '',
  street: '',
  district: '',
  state: TAMIL_NADU,
  postalCode: '',
};
const BLANK_PAYMENT = {
  paymentMethod: '',
  upiId: '',
  cardName: '',
  cardNumber: '',
  expMonth: '',
  expYear: '',
  cvv: '',
};

type FieldName = keyof typeof BLANK_ADDRESS | keyof typeof BLANK_PAYMENT;

export interface Filled {
  shippingAddress: Address;
  paymentMethod: PaymentMethod;
  paymentDetails: PaymentDetails;
}

export interface CheckoutForm {
  values: Record<FieldName, string>;
  /** The props that tie a control to a field. */
  field(name: FieldName): {
    name: string;
    value: string;
    error: string | undefined;
    onChange(event: ChangeEvent<HTMLInputElement | HTMLSelectElement>): void;
  };
  destination: Destination | undefined;
  hasFaults: boolean;
  /** Checks everything with the server's own schemas. Marks the faults and gives null if there are any. */
  validate(): Filled | null;
}

function destinationOf({ state, district }: Destination): Destination | undefined {
  if (!district.trim()) return undefined;
  // Outside Tamil Nadu the district is typed, and doesn't change the fee: no need for a new quote at each letter.
  return { state, district: state === TAMIL_NADU ? district : state };
}

export function useCheckoutForm(user: User, firstMethod: PaymentMethod | undefined): CheckoutForm {
  const [place, setPlace] = useState(() => ({
    ...BLANK_ADDRESS,
    phone: user.phone?.slice(-10) ?? '',
    email: user.email ?? '',
    ...savedAddress(user.uid),
  }));
  const [payment, setPayment] = useState({ ...BLANK_PAYMENT, paymentMethod: firstMethod ?? '' });
  const [faults, setFaults] = useState<Faults>({});
  const values = { ...place, ...payment };

  function edit(name: FieldName, value: string): void {
    const isStale = (field: string): boolean =>
      field === name || (name === 'paymentMethod' && field in BLANK_PAYMENT);
    setFaults((all) => Object.fromEntries(Object.entries(all).filter(([field]) => !isStale(field))));
    if (name in BLANK_PAYMENT) return setPayment((old) => ({ ...old, [name]: value }));
    setPlace((old) => {
      // Tamil Nadu's districts come from a list, and mean nothing in another state.
      const crossesBorder = name === 'state' && (value === TAMIL_NADU) !== (old.state === TAMIL_NADU);
      const next = { ...old, [name]: value, ...(crossesBorder && { district: '' }) };
      saveAddress(user.uid, next);
      return next;
    });
  }

  function validate(): Filled | null {
    const where = check(address, place);
    const how = check(testPaymentForm, payment);
    setFaults({ ...(where.ok ? {} : where.faults), ...(how.ok ? {} : how.faults) });
    if (!where.ok || !how.ok) return null;
    return {
      shippingAddress: where.value,
      paymentMethod: how.value.paymentMethod,
      paymentDetails: detailsToSend(how.value),
    };
  }

  return {
    values,
    field: (name) => ({
      name,
      value: values[name],
      error: faults[name] && say(faults[name]),
      onChange: (event) => edit(name, event.target.value),
    }),
    destination: destinationOf(place),
    hasFaults: Object.keys(faults).length > 0,
    validate,
  };
}
