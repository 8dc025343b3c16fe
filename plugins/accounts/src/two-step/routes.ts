import { invalid } from '@porunai/kit/http/errors';
import { route, type Caller, type RequestContext, type Route } from '@porunai/kit/http/routes';
import { adminPasswordCheck } from '../admin';
import { hasStaffPassword } from '../staff/members';
import { checkSecondStep, limitPasswordsAndCodes } from './second-step';
import { confirmSetup, renewRecoveryCodes, startSetup, turnOffTwoStep, twoStepStatus } from './setup';

type Request = RequestContext & { caller: Caller; input: { password: string; code?: string } };

/** A session is not enough to change how its owner signs in: the browser may have been left open. */
async function confirmIdentity(
  { caller, input, address, browser }: Request,
  withCode: boolean,
): Promise<void> {
  const attempt = { email: caller.email ?? caller.id, address, browser: browser() };
  const outcome = await limitPasswordsAndCodes(attempt, 400, async () => {
    const isRight = await (caller.isAdmin
      ? adminPasswordCheck(input.password)
      : hasStaffPassword(caller.id, input.password));
    if (!isRight) return null;
    return withCode ? checkSecondStep(caller.id, input.code) : 'passed';
  });
  if (!outcome) throw invalid({ password: 'twoStep.wrongPassword' });
}

export const twoStepRoutes: Route[] = [
  route('GET /api/admin/two-step', ({ caller }) => twoStepStatus(caller.id)),

  route('POST /api/admin/two-step/start', async (request) => {
    await confirmIdentity(request, false);
    return startSetup(request.caller.id);
  }),

  route('POST /api/admin/two-step/confirm', async ({ caller, input, token }) => ({
    recoveryCodes: await confirmSetup(caller.id, input.code, token),
  })),

  route('POST /api/admin/two-step/recovery-codes', async (request) => {
    await confirmIdentity(request, true);
    return { recoveryCodes: await renewRecoveryCodes(request.caller.id) };
  }),

  route('POST /api/admin/two-step/turn-off', async (request) => {
    await confirmIdentity(request, true);
    await turnOffTwoStep(request.caller.id);
    return twoStepStatus(request.caller.id);
  }),
];
