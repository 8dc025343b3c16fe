import type { FieldErrors } from '@porunai/domain/validation/fields';
import { DECLINED_TEST_CARD } from '@porunai/domain/money/payment';
import { environment } from '@porunai/kit/config/environment';
import { newId } from '@porunai/kit/db/ids';
import type { Provider } from './provider';

/** The demo's payments: no money moves, and the answer comes at once. */
export const testProvider: Provider = {
  name: 'test',
  methods: () => (environment().demo ? ['upi', 'card', 'netbanking'] : []),
  validate({ method, details }): FieldErrors {
    if (method === 'card' && !details.cardLast4) return { 'paymentDetails.cardLast4': 'payment.cardLast4' };
    return method === 'upi' && !details.upiId ? { 'paymentDetails.upiId': 'payment.upiId' } : {};
  },
  payAtOnce: ({ method, details }) =>
    method === 'card' && details.cardLast4 === DECLINED_TEST_CARD ? null : `test_${newId()}`,
  refund: async (_payment, _amount, key) => ({ id: `test_${key}`, status: 'processed' }),
};
