import type { PaymentDetails, PaymentMethod, ProviderName } from '@porunai/domain/money/payment';
import { useState } from 'react';
import { useShop } from '../../api/use-call';
import type { FieldProps } from '../../ui/forms/field';
import { useFields } from '../../ui/forms/use-fields';
import type { Schemas } from '../checkout-session/use-schemas';

const BLANK = {
  paymentMethod: '',
  upiId: '',
  bank: '',
  cardName: '',
  cardNumber: '',
  expMonth: '',
  expYear: '',
  cvv: '',
};

export interface PaymentForm {
  offered: PaymentMethod[];
  /** Who takes the chosen method. */
  provider: ProviderName | undefined;
  field(name: keyof typeof BLANK): FieldProps;
  /** Shows the errors and gives null if there are any. */
  validate(schemas: Schemas): { paymentMethod: PaymentMethod; paymentDetails: PaymentDetails } | null;
}

export function usePaymentForm(offered: PaymentMethod[]): PaymentForm {
  const [values, setValues] = useState({ ...BLANK, paymentMethod: offered[0] ?? '' });
  const { field, showErrors, clearErrors } = useFields(values, (name: keyof typeof BLANK, value) => {
    if (name === 'paymentMethod') clearErrors();
    setValues((old) => ({ ...old, [name]: value }));
  });
  const provider = useShop().paymentProviders[values.paymentMethod as PaymentMethod];
  return {
    offered,
    provider,
    field,
    // Only the test payment has fields. A real one is made afterwards, outside this form.
    validate: ({ check, chosenMethod, filledTestPayment }) =>
      showErrors(check(provider === 'test' ? filledTestPayment : chosenMethod, values)),
  };
}
