import * as z from 'zod';
import { optional } from '../../validation/fields';
import type { Calls } from '../call';
import { twoStepCode, typedPassword } from './sign-in';

const password = typedPassword('twoStep.passwordNeeded');
const code = optional(twoStepCode);

const status = z.object({ isOn: z.boolean(), recoveryCodesLeft: z.number() });
export type TwoStepStatus = z.output<typeof status>;

const authenticatorKey = z.object({
  key: z.string().describe('For typing into the app.'),
  uri: z.string().describe('For the QR code.'),
});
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
    description:
      'Signing in does not change until you confirm. Here and in the next three calls, a wrong password ' +
      'or code gives 400.',
    refusals: ['409 CONFLICT'],
    access: 'staff',
    permission: 'panel.use',
    input: z.object({ password }),
    answer: authenticatorKey,
  },
  'POST /api/admin/two-step/confirm': {
    summary: 'Turn on two-step sign-in',
    description: 'Also ends your other sessions.',
    refusals: ['409 CONFLICT'],
    access: 'staff',
    permission: 'panel.use',
    input: z.object({ code }),
    answer: recoveryCodes,
  },
  'POST /api/admin/two-step/recovery-codes': {
    summary: 'Replace your recovery codes',
    refusals: ['409 CONFLICT', '409 KEY_LOST'],
    access: 'staff',
    permission: 'panel.use',
    input: z.object({ password, code }),
    answer: recoveryCodes,
  },
  'POST /api/admin/two-step/turn-off': {
    summary: 'Turn off two-step sign-in',
    refusals: ['409 CONFLICT', '409 KEY_LOST'],
    access: 'staff',
    permission: 'panel.use',
    input: z.object({ password, code }),
    answer: status,
  },
} satisfies Calls;
