import * as z from 'zod';
import { email, errorKey, line, optional, requiredLine } from '../../validation/fields';
import type { MessageKey } from '../../i18n/messages';
import { withPlainDigits } from '../../validation/digits';
import { isForeign, mobileNumber, tenDigits } from '../../identity/phone';
import { newPassword, registration } from '../../identity/registration';
import { MAX_PASSWORD } from '../../identity/sign-up-rules';
import { user } from './accounts';
import type { Calls } from '../call';

const signedIn = z.object({ success: z.literal(true), token: z.string(), user });
const done = z.object({ success: z.literal(true), message: z.string() });

const phone = line(40, 'otp.phoneLength')
  .refine((typed) => !isForeign(typed), errorKey('otp.abroad'))
  .transform(tenDigits)
  .pipe(z.string(errorKey('otp.phoneLength')))
  .transform(mobileNumber)
  .pipe(z.string(errorKey('otp.phoneStart')));

const typedCode = optional(line(20).transform((typed) => withPlainDigits(typed).replaceAll(' ', '')));

export function typedPassword(whenMissing: MessageKey): z.ZodString {
  return z
    .string(errorKey(whenMissing))
    .min(1, errorKey(whenMissing))
    .max(MAX_PASSWORD, errorKey('field.tooLong'));
}

/** From an authenticator app, or a recovery code. */
export const twoStepCode = line(40, 'twoStep.wrongCode');

const linkToken = line(200, 'password.linkSpent');
const byIdToken = z.object({ idToken: line(8000) });

export const signInCalls = {
  'POST /api/send-otp': {
    summary: 'Send a sign-in code to a phone',
    access: 'anyone',
    bare: true,
    input: z
      .object({ phone, channel: z.enum(['sms', 'whatsapp']).default('sms') })
      .describe('Asking for `whatsapp` is agreeing to this one code there.'),
    answer: done,
  },
  'POST /api/verify-otp': {
    summary: 'Sign in with a phone code',
    access: 'anyone',
    bare: true,
    input: z
      .object({ phone, otp: typedCode, code: typedCode })
      .transform((sent) => ({ phone: sent.phone, otp: sent.otp ?? sent.code }))
      .pipe(z.object({ phone: z.string(), otp: z.string(errorKey('otp.required')) })),
    answer: signedIn.extend({ message: z.string() }),
  },
  'POST /api/register': {
    summary: 'Register with an e-mail address',
    access: 'anyone',
    status: 201,
    input: registration,
    answer: done,
  },
  'POST /api/register/firebase': {
    summary: 'Register through Firebase',
    access: 'anyone',
    status: 201,
    input: byIdToken,
    answer: done,
  },
  'POST /api/resend-verification': {
    summary: 'Send the verification mail again',
    access: 'anyone',
    input: z.object({ email }),
    answer: done,
  },
  'GET /api/verify-email': {
    summary: 'Open the link in the verification mail',
    access: 'anyone',
    status: 303,
    input: z.object({ token: z.string().catch('') }),
    answer: z.object({ location: z.string() }),
  },
  'POST /api/verify-email': {
    summary: 'Verify an e-mail address with its password',
    access: 'anyone',
    input: z.object({ token: linkToken, password: typedPassword('register.noPassword') }),
    answer: done,
  },
  'POST /api/forgot-password': {
    summary: 'Ask for a link to reset a password',
    access: 'anyone',
    input: z.object({ email }),
    answer: done,
  },
  'POST /api/reset-password': {
    summary: 'Set a new password',
    access: 'anyone',
    input: z.object({ token: linkToken, password: newPassword }),
    answer: signedIn.extend({ message: z.string() }),
  },
  'POST /api/login': {
    summary: 'Sign in with a password',
    access: 'anyone',
    input: z.object({
      email: requiredLine(254, 'login.required').transform((typed) => typed.toLowerCase()),
      password: typedPassword('login.required'),
      code: optional(twoStepCode),
    }),
    answer: signedIn,
  },
  'POST /api/login/firebase': {
    summary: 'Sign in through Firebase',
    access: 'anyone',
    input: byIdToken,
    answer: signedIn,
  },
  'POST /api/verify-token': {
    summary: 'Check a token',
    access: 'anyone',
    bare: true,
    input: z.object({ token: optional(z.string()) }),
    answer: z.object({ valid: z.literal(true), user, message: z.string() }),
  },
  'POST /api/logout': {
    summary: 'Sign out',
    access: 'signedIn',
    input: z.object({}),
    answer: z.object({ success: z.literal(true) }),
  },
} satisfies Calls;
