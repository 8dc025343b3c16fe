export const PAYMENT_METHODS = ['upi', 'card', 'netbanking', 'cod'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];

/** Money that the admin takes in person, or sees at the bank, and records. */
export const RECORDED_METHODS = ['cash', 'bank'] as const;
export type RecordedMethod = (typeof RECORDED_METHODS)[number];
export function isRecorded(method: string | undefined): method is RecordedMethod {
  return method === 'cash' || method === 'bank';
}
export const ALL_METHODS = [...PAYMENT_METHODS, ...RECORDED_METHODS] as const;
export type AnyMethod = (typeof ALL_METHODS)[number];

/** `shop` has what the admin records, and an order of theirs whose buyer has yet to choose how to pay. */
export const PROVIDER_NAMES = ['razorpay', 'upi', 'cod', 'test', 'shop'] as const;
export type ProviderName = (typeof PROVIDER_NAMES)[number];

/** In paise. */
export const LEAST_ONLINE_PAYMENT = 100;

export const BANKS = ['sbi', 'hdfc', 'icici', 'axis'] as const;

/** All that the shop ever learns of how someone paid. */
export interface PaymentDetails {
  cardLast4?: string;
  upiId?: string;
  bank?: string;
}

/** The demo's test payments decline a card that ends in these digits. */
export const DECLINED_TEST_CARD = '0002';
