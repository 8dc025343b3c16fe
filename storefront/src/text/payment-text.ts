import { defineText } from './define-text';
import { paymentEn as en } from './en/payment';

export const paymentText = defineText(en, 'payment');

export function bankName(code: string): string {
  const key = `bank.${code.toLowerCase()}`;
  return key in en ? paymentText(key as keyof typeof en) : code;
}
