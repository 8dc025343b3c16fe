import * as z from 'zod';
import { digits, errorKey, line, requiredLine } from '../validation/fields';

export const PAYMENT_METHODS = ['upi', 'card', 'netbanking', 'cod'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];
export const paymentMethod = z.enum(PAYMENT_METHODS, errorKey('payment.method'));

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

export const cardLast4 = digits(/^\d{4}$/, 'payment.cardLast4');
export const upiId = requiredLine(100, 'payment.upiId').pipe(
  z.string().regex(/^[^@\s]+@[^@\s]+$/, errorKey('payment.upiId')),
);

/** What a UPI app shows after a payment, as UTR or UPI transaction ID. People copy it with its label. */
export const bankReference = line(100, 'payment.reference')
  .transform((typed) => typed.replace(/^\D+|[ -]/g, ''))
  .pipe(z.string().regex(/^\d{12}$/, errorKey('payment.reference')));

/** The test payment's form. It is checked in the browser, and of a card only the last four digits leave it. */
export const testPaymentForm = z.discriminatedUnion(
  'paymentMethod',
  [
    z.object({ paymentMethod: z.literal('upi'), upiId }),
    z.object({ paymentMethod: z.literal('netbanking'), bank: z.enum(BANKS, errorKey('payment.bank')) }),
    z.object({
      paymentMethod: z.literal('card'),
      cardName: requiredLine(100, 'payment.cardName'),
      cardNumber: digits(/^\d{16}$/, 'payment.cardNumber'),
      expMonth: digits(/^(0?[1-9]|1[0-2])$/, 'payment.month'),
      expYear: digits(/^\d{4}$/, 'payment.year'),
      cvv: digits(/^\d{3,4}$/, 'payment.cvv'),
    }),
  ],
  errorKey('payment.method'),
);

function detailsToSend(form: z.output<typeof testPaymentForm>): PaymentDetails {
  if (form.paymentMethod === 'netbanking') return { bank: form.bank };
  return form.paymentMethod === 'card' ? { cardLast4: form.cardNumber.slice(-4) } : { upiId: form.upiId };
}

export const filledTestPayment = testPaymentForm.transform((form) => ({
  paymentMethod: form.paymentMethod as PaymentMethod,
  paymentDetails: detailsToSend(form),
}));

export const chosenMethod = z
  .object({ paymentMethod })
  .transform((form) => ({ ...form, paymentDetails: {} as PaymentDetails }));
