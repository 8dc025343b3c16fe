import { defineText } from './define-text';
import { paymentText as en } from './en/payment';

export const payText = defineText(en, 'payment');

export function bankName(code: string): string {
  const key = `bank.${code.toLowerCase()}`;
  return key in en ? payText(key as keyof typeof en) : code;
}
