import * as z from 'zod';
import { CODE_LENGTH, CODE_LIFE_SECONDS, CODE_TRIES } from '../../identity/otp';
import { email, errorKey, line, optional, requiredLine } from '../../validation/fields';
import type { MessageKey } from '../../i18n/messages';
import { withPlainDigits } from '../../validation/digits';
import { isForeign, mobileNumber, tenDigits } from '../../identity/phone';
import { newPassword, registration } from '../../identity/registration';
import { MAX_PASSWORD } from '../../identity/sign-up-rules';
import { user } from './accounts';
import type { Calls } from '../call';

const signedIn = z.object({
  success: z.literal(true),
  token: z.string().describe('Send it as `Authorization: Bearer …`. It lasts 90 days, or 14 for the admin.'),
  user,
});
const done = z.object({ success: z.literal(true), message: z.string() });

const phone = line(40, 'otp.phoneLength')
  .refine((typed) => !isForeign(typed), errorKey('otp.abroad'))
  .transform(tenDigits)
  .pipe(z.string(errorKey('otp.phoneLength')))
  .transform(mobileNumber)
  .pipe(z.string(errorKey('otp.phoneStart')))
  .describe('An Indian mobile number, with or without +91.');

const typedCode = optional(line(20).transform((typed) => withPlainDigits(typed).replaceAll(' ', '')));

export function typedPassword(whenMissing: MessageKey): z.ZodString {
  return z
    .string(errorKey(whenMissing))
    .min(1, errorKey(whenMissing))
    .max(MAX_PASSWORD, errorKey('field.tooLong'));
}

export const twoStepCode = line(40, 'twoStep.wrongCode').describe(
  'Six digits from an authenticator app (RFC 6238: SHA-1, 30 seconds, one step early or late), or a ' +
    'recovery code. Send it as text.',
);

const linkToken = line(200, 'password.linkSpent');
const byIdToken = z.object({ idToken: line(8000) });

export const signInCalls = {
  'POST /api/send-otp': {
    summary: 'Send a sign-in code to a phone',
    description:
      `The code has ${CODE_LENGTH} digits. It works once, for ${CODE_LIFE_SECONDS / 60} minutes and ` +
      `${CODE_TRIES} tries.`,
    refusals: ['403 NOT_OFFERED', '503 NOT_SENT'],
    access: 'anyone',
    bare: true,
    input: z
      .object({ phone, channel: z.enum(['sms', 'whatsapp']).default('sms') })
      .describe('Asking for `whatsapp` is agreeing to this one code there.'),
    answer: done,
  },
  'POST /api/verify-otp': {
    summary: 'Sign in with a phone code',
    description: 'Send the code as `otp` or as `code`. A new phone gets an account.',
    refusals: ['400 INVALID_OTP'],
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
    description:
      'Sends the verification mail, whose link works once, for 24 hours. A registration waits 30 days. ' +
      'The setting `allowedEmailDomains` says who may register.',
    refusals: ['403 NOT_OFFERED'],
    access: 'anyone',
    status: 201,
    input: registration,
    answer: done,
  },
  'POST /api/register/firebase': {
    summary: 'Register through Firebase',
    description:
      'Takes the ID token of a password at Firebase. Firebase then sends its own verification mail, ' +
      'which leads to `GET /api/verify-email`.',
    refusals: ['401 SIGN_IN_REFUSED', '403 NOT_OFFERED', '503 FIREBASE_UNREACHABLE'],
    access: 'anyone',
    status: 201,
    input: byIdToken,
    answer: done,
  },
  'POST /api/resend-verification': {
    summary: 'Send the verification mail again',
    refusals: ['403 NOT_OFFERED'],
    access: 'anyone',
    input: z.object({ email }),
    answer: done,
  },
  'GET /api/verify-email': {
    summary: 'Open the link in the verification mail',
    description:
      'It verifies only with the cookie that registering set. It always leads to a page of the shop.',
    access: 'anyone',
    status: 303,
    input: z.object({ token: z.string().catch('') }),
    answer: z.object({ location: z.string() }),
  },
  'POST /api/verify-email': {
    summary: 'Verify an e-mail address with its password',
    description: 'For a link that was opened in another browser, which lacks the cookie.',
    refusals: ['400 LINK_SPENT', '401 WRONG_PASSWORD'],
    access: 'anyone',
    input: z.object({ token: linkToken, password: typedPassword('register.noPassword') }),
    answer: done,
  },
  'POST /api/forgot-password': {
    summary: 'Ask for a link to reset a password',
    description: 'Mails a link to `/reset-password#TOKEN`. It works once, for an hour.',
    refusals: ['403 NOT_OFFERED'],
    access: 'anyone',
    input: z.object({ email }),
    answer: done,
  },
  'POST /api/reset-password': {
    summary: 'Set a new password',
    description:
      'Signs in, and ends every other session and password. It also takes the token of a staff ' +
      'invitation.',
    refusals: ['400 LINK_SPENT'],
    access: 'anyone',
    input: z.object({ token: linkToken, password: newPassword }),
    answer: signedIn.extend({ message: z.string() }),
  },
  'POST /api/login': {
    summary: 'Sign in with a password',
    description:
      'The admin and the staff sign in here too. `POST /cms/admin/login` also takes `code`, and refuses ' +
      'with 400 and the reason in `error.details.code`.',
    refusals: [
      '401 WRONG_PASSWORD',
      '401 CODE_NEEDED',
      '401 WRONG_CODE',
      '403 EMAIL_NOT_VERIFIED',
      '409 KEY_LOST',
    ],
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
    description: 'An ID token also works as the bearer token of any call.',
    refusals: [
      '401 SIGN_IN_REFUSED',
      '403 EMAIL_NOT_VERIFIED',
      '403 NOT_OFFERED',
      '503 FIREBASE_UNREACHABLE',
    ],
    access: 'anyone',
    input: byIdToken,
    answer: signedIn,
  },
  'POST /api/verify-token': {
    summary: 'Check a token',
    description: 'Checks `token`, or else the bearer token.',
    refusals: ['401 UNAUTHORIZED'],
    access: 'anyone',
    bare: true,
    input: z.object({ token: optional(z.string()) }),
    answer: z.object({ valid: z.literal(true), user, message: z.string() }),
  },
  'POST /api/logout': {
    summary: 'Sign out',
    description: 'Ends this token’s session.',
    access: 'signedIn',
    input: z.object({}),
    answer: z.object({ success: z.literal(true) }),
  },
} satisfies Calls;
