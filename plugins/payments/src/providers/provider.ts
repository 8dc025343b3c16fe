import type { HowToPay } from '@porunai/domain/api/orders/order';
import type { FieldErrors } from '@porunai/domain/validation/fields';
import type { Paise } from '@porunai/domain/money/paise';
import type { PaymentDetails, PaymentMethod, ProviderName } from '@porunai/domain/money/payment';
import type { NewPayment } from '../tables';

export interface PaymentIntent {
  method: PaymentMethod;
  details: PaymentDetails;
}

/** A payment as its gateway tells of it. */
export interface GatewayPayment {
  id: string;
  providerOrderId: string;
  /** False while it is only authorised, and if it failed. */
  isCaptured: boolean;
  amount: number;
  currency: string;
  method: PaymentMethod | undefined;
  details: PaymentDetails;
}

/** A provider's no. When it isn't final, what was asked may or may not have been done. */
export class ProviderError extends Error {
  constructor(
    message: string,
    readonly isFinal = false,
  ) {
    super(message);
  }
}

/** A way of being paid: a few functions over integer amounts. It has only those that it needs. */
export interface Provider {
  name: ProviderName;
  /** None while it is switched off. */
  methods(): PaymentMethod[];
  validate?(intent: PaymentIntent, amount: Paise): FieldErrors;
  /** Gives the payment's id, or null for a decline. It runs in the order's transaction, so it is synchronous and can't call out. */
  payAtOnce?(intent: PaymentIntent): string | null;
  /** How long the shopper has to pay. */
  holdSeconds?(): number;
  howToPay?(payment: NewPayment, label: string): Omit<HowToPay, 'provider'>;
  /** Nothing reports its money, so the admin does. */
  isConfirmedByAdmin?: true;
  gateway?: {
    createOrder(amount: Paise, receipt: string): Promise<string>;
    paymentsOf(providerOrderId: string): Promise<GatewayPayment[]>;
  };
  /** Gives the refund's id. Asking again with the same key must not refund again. */
  refund?(providerPaymentId: string, amount: Paise, key: string): Promise<string>;
}
