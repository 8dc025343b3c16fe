import { findTranslation } from '@porunai/domain/i18n/locale';
import { fill, type Values } from '@porunai/domain/i18n/template';
import { signInText as en } from '../../text/en/sign-in';

export type AccountTextKey = keyof typeof en;

export function words(key: AccountTextKey, values?: Values): string {
  return fill(findTranslation('signIn', key) ?? en[key], values);
}
