import * as z from 'zod';
import { email, errorKey, requiredLine } from '../validation/fields';
import { formatMessage } from '../i18n/messages';
import { isOnlyGmail, MAX_PASSWORD, mayRegister, MIN_PASSWORD } from './sign-up-rules';

export const newPassword = z
  .string(errorKey('register.required'))
  .min(1, errorKey('register.required'))
  .min(MIN_PASSWORD, errorKey('password.short'))
  .max(MAX_PASSWORD, errorKey('field.tooLong'));

export const registration = z.object({
  name: requiredLine(100, 'register.required'),
  email: requiredLine(254, 'register.required').pipe(email as z.ZodType<string, string>),
  password: newPassword,
});
export type Registration = z.output<typeof registration>;

/** Why this address may not register, or null. */
export function emailDomainError(address: string, allowedDomains: string[]): string | null {
  if (mayRegister(address, allowedDomains)) return null;
  return isOnlyGmail(allowedDomains)
    ? formatMessage('register.onlyGmail')
    : formatMessage('register.onlyDomains', { domains: allowedDomains.join(', ') });
}
