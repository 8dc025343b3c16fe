import type { HowToPay } from '@porunai/domain/api/orders/order-parts/money';
import type { FieldErrors } from '@porunai/domain/validation/fields';
import type { Paise } from '@porunai/domain/money/paise';
import type { PaymentDetails, PaymentMethod, ProviderName } from '@porunai/domain/money/payment';
import type { DisputeStatus } from '@porunai/domain/money/payment-issues';
import type { NewPayment } from '../tables';

export interface PaymentIntent {
  method: PaymentMethod;
  details: PaymentDetails;
}

/** A payment as its gateway tells of it. */
export interface GatewayPayment {
  id: string;
  /** Null for one that was taken without an order, as by a payment link. */
  providerOrderId: string | null;
  /** Only `captured` is money. It stays so when it is refunded. */
  status: 'authorized' | 'captured' | 'other';
  hasRefunds: boolean;
  amount: number;
  currency: string;
  method: PaymentMethod | undefined;
  details: PaymentDetails;
  createdAt: Date;
}

export interface GatewayRefund {
  id: string;
  paymentId: string;
  amount: Paise;
  status: 'pending' | 'processed' | 'failed';
  createdAt: Date;
}

export interface GatewayDispute {
  id: string;
  paymentId: string;
  amount: Paise;
  status: DisputeStatus;
  respondBy: Date | null;
  createdAt: Date;
}

/** One payment, refund or adjustment, in a sum that the gateway paid into the bank. */
export interface SettlementLine extends Record<'amount' | 'credit' | 'debit' | 'fee' | 'tax', Paise> {
  settlementId: string;
  entityId: string;
  type: string;
  disputeId: string | null;
  bankReference: string | null;
  createdAt: Date | null;
  settledAt: Date;
}

/** What a gateway has told the shop, by any way. */
export interface GatewayReport {
  payments?: GatewayPayment[];
  refunds?: GatewayRefund[];
  disputes?: GatewayDispute[];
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
  };
  /** Asking again with the same key must not refund again. */
  refund?(
    providerPaymentId: string,
    amount: Paise,
    key: string,
  ): Promise<Pick<GatewayRefund, 'id' | 'status'>>;
}
