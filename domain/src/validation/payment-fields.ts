import * as z from 'zod';
import { BANKS, PAYMENT_METHODS, type PaymentDetails, type PaymentMethod } from '../money/payment';
import { digits, errorKey, line, requiredLine } from './fields';

export const paymentMethod = z.enum(PAYMENT_METHODS, errorKey('payment.method'));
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
