import type { Faults } from '@porunai/domain/fields';
import type { Paise } from '@porunai/domain/money';
import type { PaymentDetails, PaymentMethod } from '@porunai/domain/payment';

export interface PaymentIntent {
  method: PaymentMethod;
  details: PaymentDetails;
}

export type Outcome = { status: 'paid'; providerPaymentId: string } | { status: 'declined' };

/** A way of being paid: a few functions over integer amounts. */
export interface Provider {
  name: string;
  methods: PaymentMethod[];
  isOn(): boolean;
  /** What the shopper has left out. */
  faultsOf(intent: PaymentIntent): Faults;
  /** Runs inside the order's transaction. It is synchronous so that it can't call out while rows are locked. */
  open(intent: PaymentIntent, amount: Paise): Outcome;
}
