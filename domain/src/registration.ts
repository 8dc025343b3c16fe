import * as z from 'zod';
import { email, fault, requiredLine } from './fields';
import { say } from './sentences';
import { isOnlyGmail, MAX_PASSWORD, mayRegister, MIN_PASSWORD } from './sign-up';

export const newPassword = z
  .string(fault('register.required'))
  .min(1, fault('register.required'))
  .min(MIN_PASSWORD, fault('password.short'))
  .max(MAX_PASSWORD, fault('field.tooLong'));

export const registration = z.object({
  name: requiredLine(100, 'register.required'),
  email: requiredLine(254, 'register.required').pipe(email as z.ZodType<string, string>),
  password: newPassword,
});
export type Registration = z.output<typeof registration>;

/** Why this address may not register, or null. */
export function domainFault(address: string, allowedDomains: string[]): string | null {
  if (mayRegister(address, allowedDomains)) return null;
  return isOnlyGmail(allowedDomains)
    ? say('register.onlyGmail')
    : say('register.onlyDomains', { domains: allowedDomains.join(', ') });
}
