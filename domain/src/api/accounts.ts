import * as z from 'zod';
import { fault, line, optional, requiredLine } from '../fields';
import { mobileNumber, tenDigits } from '../phone';
import type { Calls } from './call';

const user = z.object({
  uid: z.string(),
  name: z.string(),
  email: z.string().optional(),
  phone: z.string().optional(),
  authMethod: z.enum(['phone', 'email']),
  isAdmin: z.boolean(),
});
export type User = z.output<typeof user>;

const signedIn = z.object({ success: z.literal(true), token: z.string(), user });

const phone = line(40, 'otp.phoneLength')
  .transform(tenDigits)
  .pipe(z.string(fault('otp.phoneLength')))
  .transform(mobileNumber)
  .pipe(z.string(fault('otp.phoneStart')));

export const accountCalls = {
  'POST /api/send-otp': {
    access: 'anyone',
    bare: true,
    input: z.object({ phone }),
    answer: z.object({ success: z.literal(true), message: z.string() }),
  },
  'POST /api/verify-otp': {
    access: 'anyone',
    bare: true,
    input: z
      .object({ phone, otp: optional(line(20)), code: optional(line(20)) })
      .transform((sent) => ({ phone: sent.phone, otp: (sent.otp ?? sent.code)?.replaceAll(' ', '') }))
      .pipe(z.object({ phone: z.string(), otp: z.string(fault('otp.required')) })),
    answer: signedIn.extend({ message: z.string() }),
  },
  'POST /api/login': {
    access: 'anyone',
    input: z.object({
      email: requiredLine(254, 'login.required').transform((typed) => typed.toLowerCase()),
      password: z
        .string(fault('login.required'))
        .min(1, fault('login.required'))
        .max(200, fault('field.tooLong')),
    }),
    answer: signedIn,
  },
  'POST /api/verify-token': {
    access: 'anyone',
    bare: true,
    input: z.object({ token: optional(z.string()) }),
    answer: z.object({ valid: z.literal(true), user, message: z.string() }),
  },
  'POST /api/logout': {
    access: 'signedIn',
    input: z.object({}),
    answer: z.object({ success: z.literal(true) }),
  },
} satisfies Calls;
