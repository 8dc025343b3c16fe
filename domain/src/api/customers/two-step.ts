import * as z from 'zod';
import { optional } from '../../validation/fields';
import type { Calls } from '../call';
import { twoStepCode, typedPassword } from './sign-in';

const password = typedPassword('twoStep.passwordNeeded');
const code = optional(twoStepCode);

const status = z.object({ isOn: z.boolean(), recoveryCodesLeft: z.number() });
export type TwoStepStatus = z.output<typeof status>;

/** `uri` is for the QR code, and `key` for typing into the app. */
const authenticatorKey = z.object({ key: z.string(), uri: z.string() });
export type AuthenticatorKey = z.output<typeof authenticatorKey>;

const recoveryCodes = z.object({ recoveryCodes: z.array(z.string()) });

export const twoStepCalls = {
  'GET /api/admin/two-step': {
    summary: 'See whether two-step sign-in is on',
    access: 'staff',
    permission: 'panel.use',
    input: z.object({}),
    answer: status,
  },
  'POST /api/admin/two-step/start': {
    summary: 'Start to set up two-step sign-in',
    access: 'staff',
    permission: 'panel.use',
    input: z.object({ password }),
    answer: authenticatorKey,
  },
  'POST /api/admin/two-step/confirm': {
    summary: 'Turn on two-step sign-in',
    access: 'staff',
    permission: 'panel.use',
    input: z.object({ code }),
    answer: recoveryCodes,
  },
  'POST /api/admin/two-step/recovery-codes': {
    summary: 'Replace your recovery codes',
    access: 'staff',
    permission: 'panel.use',
    input: z.object({ password, code }),
    answer: recoveryCodes,
  },
  'POST /api/admin/two-step/turn-off': {
    summary: 'Turn off two-step sign-in',
    access: 'staff',
    permission: 'panel.use',
    input: z.object({ password, code }),
    answer: status,
  },
} satisfies Calls;
