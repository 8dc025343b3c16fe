import type { Faults } from '@porunai/domain/fields';
import { DECLINED_TEST_CARD } from '@porunai/domain/payment';
import { environment } from '@porunai/kit/environment';
import { newId } from '@porunai/kit/ids';
import type { Provider } from './provider';

/** The demo's payments: no money moves, and the answer comes at once. */
export const testProvider: Provider = {
  name: 'test',
  methods: ['upi', 'card'],
  isOn: () => environment().demo,
  faultsOf({ method, details }): Faults {
    if (method === 'card')
      return details.cardLast4 ? {} : { 'paymentDetails.cardLast4': 'payment.cardLast4' };
    return details.upiId ? {} : { 'paymentDetails.upiId': 'payment.upiId' };
  },
  open: ({ method, details }) =>
    method === 'card' && details.cardLast4 === DECLINED_TEST_CARD
      ? { status: 'declined' }
      : { status: 'paid', providerPaymentId: `test_${newId()}` },
};
