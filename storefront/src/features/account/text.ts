import { translated } from '@porunai/domain/language';
import { fill, type Values } from '@porunai/domain/template';
import { signInText as en } from '../../text/en/sign-in';

export type AccountTextKey = keyof typeof en;

export function words(key: AccountTextKey, values?: Values): string {
  return fill(translated('signIn', key) ?? en[key], values);
}
