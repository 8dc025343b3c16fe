import type { Paise } from '@porunai/domain/money/paise';
import { PAYMENT_METHODS, type PaymentMethod, type ProviderName } from '@porunai/domain/money/payment';
import { invalid } from '@porunai/kit/http/errors';
import { settings } from '@porunai/kit/config/settings';
import type { PaymentIntent, Provider } from './provider';
import { atTheShop, cashOnDelivery, directUpi } from './manual';
import { razorpay } from './razorpay/provider';
import { testProvider } from './test';

/** A method goes to the first of these that is on and takes it. */
export const PROVIDERS: Record<ProviderName, Provider> = {
  razorpay,
  upi: directUpi,
  cod: cashOnDelivery,
  test: testProvider,
  shop: atTheShop,
};

function providerOf(method: PaymentMethod): Provider | undefined {
  if (method === 'netbanking' && !settings().netBanking) return undefined;
  return Object.values(PROVIDERS).find((provider) => provider.methods().includes(method));
}

export function offeredProviders(): Partial<Record<PaymentMethod, ProviderName>> {
  return Object.fromEntries(
    PAYMENT_METHODS.map((method) => [method, providerOf(method)?.name]).filter(([, name]) => name),
  );
}

export interface ProviderTerms {
  provider: ProviderName;
  isPaidAtOnce: boolean;
  hasGateway: boolean;
  /** How long the shopper has to pay, where they have to pay first. */
  holdSeconds: number | undefined;
}

export function termsOf(name: ProviderName): ProviderTerms {
  const { payAtOnce, gateway, holdSeconds } = PROVIDERS[name];
  return {
    provider: name,
    isPaidAtOnce: Boolean(payAtOnce),
    hasGateway: Boolean(gateway),
    holdSeconds: holdSeconds?.(),
  };
}

/** Refuses a method that isn't offered. */
export function providerFor(method: PaymentMethod): Provider {
  const provider = providerOf(method);
  if (!provider) throw invalid({ paymentMethod: `payment.unavailable.${method}` });
  return provider;
}

/** Also refuses a payment that lacks its details, or is too small. */
export function termsFor(intent: PaymentIntent, amount: Paise): ProviderTerms {
  const provider = providerFor(intent.method);
  const errors = provider.validate?.(intent, amount) ?? {};
  if (Object.keys(errors).length > 0) throw invalid(errors);
  return termsOf(provider.name);
}
