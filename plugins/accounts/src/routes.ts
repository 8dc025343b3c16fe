import { say } from '@porunai/domain/sentences';
import { forgive, spend, type Rate } from '@porunai/kit/rates';
import { notSignedIn, Refusal } from '@porunai/kit/refusal';
import { route, type Route } from '@porunai/kit/routes';
import { adminWith } from './admin';
import { closeSession, openSession, userOfToken } from './sessions';

const WRONG_PASSWORDS: Rate = { name: 'passwords', limit: 20, perSeconds: 15 * 60 };

export const routes: Route[] = [
  route('POST /api/login', async ({ input, address }) => {
    await spend(WRONG_PASSWORDS, address);
    const account = await adminWith(input.email, input.password);
    if (!account) throw new Refusal(401, 'WRONG_PASSWORD', say('login.wrong'));
    await forgive(WRONG_PASSWORDS, address);
    return { success: true, ...(await openSession(account, 'email')) };
  }),

  route('POST /api/verify-token', async ({ input, token }) => {
    const user = await userOfToken(input.token ?? token);
    if (!user) throw notSignedIn({ valid: false });
    return { valid: true, user, message: say('token.valid') };
  }),

  route('POST /api/logout', async ({ token }) => {
    if (token) await closeSession(token);
    return { success: true };
  }),
];
