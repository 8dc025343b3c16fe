import * as z from 'zod';
import { digits, fault, requiredLine } from './fields';

export const PAYMENT_METHODS = ['upi', 'card', 'netbanking', 'cod'] as const;
export type PaymentMethod = (typeof PAYMENT_METHODS)[number];
export const paymentMethod = z.enum(PAYMENT_METHODS, fault('payment.method'));

/** All that the shop ever learns of how someone paid. */
export interface PaymentDetails {
  cardLast4?: string;
  upiId?: string;
}

/** The demo's test payments decline a card that ends in these digits. */
export const DECLINED_TEST_CARD = '0002';

export const cardLast4 = digits(/^\d{4}$/, 'payment.cardLast4');
export const upiId = requiredLine(100, 'payment.upiId').pipe(
  z.string().regex(/^[^@\s]+@[^@\s]+$/, fault('payment.upiId')),
);

/** The test payment's form. It is checked in the browser, and of a card only the last four digits leave it. */
export const testPaymentForm = z.discriminatedUnion(
  'paymentMethod',
  [
    z.object({ paymentMethod: z.literal('upi'), upiId }),
    z.object({
      paymentMethod: z.literal('card'),
      cardName: requiredLine(100, 'payment.cardName'),
      cardNumber: digits(/^\d{16}$/, 'payment.cardNumber'),
      expMonth: digits(/^(0?[1-9]|1[0-2])$/, 'payment.month'),
      expYear: digits(/^\d{4}$/, 'payment.year'),
      cvv: digits(/^\d{3,4}$/, 'payment.cvv'),
    }),
  ],
  fault('payment.method'),
);

export function detailsToSend(form: z.output<typeof testPaymentForm>): PaymentDetails {
  return form.paymentMethod === 'card' ? { cardLast4: form.cardNumber.slice(-4) } : { upiId: form.upiId };
}
