import { localPath } from '@porunai/domain/i18n/locale';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { notSignedIn } from '@porunai/kit/http/errors';
import { route, type Route } from '@porunai/kit/http/routes';
import { userOf } from '../accounts';
import { sessionOf, signOut } from './authenticate';
import { registerAtFirebase } from '../firebase/registration';
import { signInByFirebase } from '../firebase/sign-in';
import { acceptInvitation } from '../staff/invitations';
import { requestPasswordReset, resetPassword, signInByPassword } from './passwords';
import { register, resendVerification } from './registration';
import { openVerificationLink, verifyWithPassword } from './verification';

export const signInRoutes: Route[] = [
  route('POST /api/register', async ({ input, address, browser }) => {
    await register(input, { address, browser: browser() });
    return { success: true, message: formatMessage('register.sent') };
  }),

  route('POST /api/register/firebase', async ({ input, address, browser }) => {
    await registerAtFirebase(input.idToken, { address, browser: browser() });
    return { success: true, message: formatMessage('register.sent') };
  }),

  route('POST /api/resend-verification', async ({ input, address }) => {
    await resendVerification(input.email, address);
    return { success: true, message: formatMessage('register.resent') };
  }),

  route('GET /api/verify-email', async ({ input, address, browser }) => ({
    location: localPath(await openVerificationLink(input.token, { address, browser: browser() })),
  })),

  route('POST /api/verify-email', async ({ input, address, browser }) => {
    await verifyWithPassword(input.token, input.password, { address, browser: browser() });
    return { success: true, message: formatMessage('register.verified') };
  }),

  route('POST /api/forgot-password', async ({ input, address }) => {
    await requestPasswordReset(input.email, address);
    return { success: true, message: formatMessage('password.linkSent') };
  }),

  route('POST /api/reset-password', async ({ input: { token, password }, address, browser }) => {
    const visitor = { address, browser: browser() };
    const signedIn =
      (await acceptInvitation(token, password, visitor)) ?? (await resetPassword(token, password, visitor));
    return { success: true, message: formatMessage('password.changed'), ...signedIn };
  }),

  route('POST /api/login', async ({ input, address, browser }) => ({
    success: true,
    ...(await signInByPassword({ email: input.email, address, browser: browser() }, input)),
  })),

  route('POST /api/login/firebase', async ({ input }) => ({
    success: true,
    ...(await signInByFirebase(input.idToken)),
  })),

  route('POST /api/verify-token', async ({ input, token }) => {
    const session = await sessionOf(input.token ?? token, true);
    if (!session) throw notSignedIn({ valid: false });
    return {
      valid: true,
      user: userOf(session.account, session.method),
      message: formatMessage('token.valid'),
    };
  }),

  route('POST /api/logout', async ({ token }) => {
    if (token) await signOut(token);
    return { success: true };
  }),
];
