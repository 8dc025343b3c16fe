import {
  checkSecondStepInCms,
  closeCmsSession,
  isCodeRefusal,
  limitPasswordsAndCodes,
  rememberSignIn,
  type CodeRefusal,
} from '@porunai/accounts/service';
import { twoStepCode } from '@porunai/domain/api/customers/sign-in';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { check, line, optional } from '@porunai/domain/validation/fields';
import { isMalformedPassword } from '@porunai/kit/config/admin-password';
import { ApiError, invalid } from '@porunai/kit/http/errors';
import type { Context, Next } from 'koa';
import { browserMark } from './http/browser-mark';

interface StrapiSignIn {
  data: { token: string; user: { id: number } };
}

/** Strapi checks the password and says whose it is. Its answer and its cookie are held back until the code is right too. */
async function signIn(
  ctx: Context,
  next: Next,
  code: string | undefined,
): Promise<'signedIn' | CodeRefusal | null> {
  const ownCookies = ctx.response.get('Set-Cookie');
  await next();
  const cookies = ctx.response.get('Set-Cookie');
  ctx.set('Set-Cookie', ownCookies);
  if (ctx.status !== 200) return null;
  const answer = ctx.body as StrapiSignIn;
  ctx.body = {};

  let isSignedIn = false;
  try {
    const secondStep = await checkSecondStepInCms(answer.data.user.id, code);
    if (isCodeRefusal(secondStep)) return secondStep;
    isSignedIn = true;
  } finally {
    if (!isSignedIn) await closeCmsSession(answer.data.token);
  }
  ctx.body = answer;
  ctx.set('Set-Cookie', cookies);
  return 'signedIn';
}

/** The CMS's sign-in takes the admin's password too, so it has the same limits and the same second step. */
export async function guardCmsSignIn(ctx: Context, next: Next): Promise<void> {
  if (!/^\/admin\/login\/*$/i.test(ctx.path)) return next();
  const typed = (ctx.request as { body?: Record<string, unknown> }).body;
  const email = check(line(254), typed?.email);
  // Strapi would take an address or a password from the query in their place, which these checks would miss.
  if (
    !email.ok ||
    !email.value ||
    typeof typed?.email !== 'string' ||
    !typed.password ||
    typeof typed.password !== 'string'
  )
    throw new ApiError(400, 'INVALID', formatMessage('login.required'));
  if (isMalformedPassword(typed.password)) throw new ApiError(400, 'INVALID', formatMessage('login.wrong'));
  const code = check(optional(twoStepCode), typed.code);
  if (!code.ok) throw invalid({ code: 'twoStep.wrongCode' });
  const who = { email: email.value.toLowerCase(), address: ctx.request.ip, browser: browserMark(ctx) };
  // Not 401, which Strapi's pages take for a session that has ended.
  if (await limitPasswordsAndCodes(who, 400, () => signIn(ctx, next, code.value))) await rememberSignIn(who);
}
