import { findTranslation } from '@porunai/domain/i18n/locale';
import { fill, type Values } from '@porunai/domain/i18n/template';
import { paymentText as en } from '../../text/en/payment';

export function payText(key: keyof typeof en, values?: Values): string {
  return fill(findTranslation('payment', key) ?? en[key], values);
}

export function bankName(code: string): string {
  const key = `bank.${code.toLowerCase()}`;
  return key in en ? payText(key as keyof typeof en) : code;
}
