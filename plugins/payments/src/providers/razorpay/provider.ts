import { LEAST_ONLINE_PAYMENT } from '@porunai/domain/money/payment';
import type { FieldErrors } from '@porunai/domain/validation/fields';
import { environment } from '@porunai/kit/config/environment';
import type { Provider } from '../provider';
import { createOrder, refund } from './api';

export const razorpay: Provider = {
  name: 'razorpay',
  methods: () => (environment().razorpay ? ['upi', 'card', 'netbanking'] : []),
  validate: (_intent, amount): FieldErrors =>
    amount < LEAST_ONLINE_PAYMENT ? { paymentMethod: 'payment.tooSmall' } : {},
  holdSeconds: () => environment().holdSeconds,
  howToPay: (payment) => ({
    keyId: environment().razorpay?.keyId,
    providerOrderId: payment.provider_order_id ?? undefined,
  }),
  gateway: { createOrder },
  refund,
};
