import { cmsUserOf, hasPassword, limitPasswordAttempts, updateCmsUser } from '@porunai/accounts/service';
import {
  isMalformedPassword,
  isTooLongPassword,
  isWeakPassword,
  MOST_PASSWORD_BYTES,
  PASSWORD_ADVICE,
} from '@porunai/kit/config/admin-password';
import { environment } from '@porunai/kit/config/environment';
import { invalid, invalidContent, notSignedIn } from '@porunai/kit/http/errors';
import type { Context, Next } from 'koa';
import { browserMark } from './http/browser-mark';
import { bearerToken } from './http/request';

interface Sent {
  password?: unknown;
  currentPassword?: unknown;
  userInfo?: { password?: unknown };
}

function assertStrong(password: string): void {
  const refusal = (message: string): Error => invalidContent([{ path: ['password'], message }]);
  if (isMalformedPassword(password)) throw refusal('This password has a character that cannot be stored.');
  if (isTooLongPassword(password))
    throw refusal(`This password is too long. It can be at most ${MOST_PASSWORD_BYTES} bytes.`);
  if (isWeakPassword(password, environment()))
    throw refusal(`This password is too easy to guess. Use ${PASSWORD_ADVICE}.`);
}

async function assertCurrentPassword(ctx: Context, typed: unknown): Promise<void> {
  const user = await cmsUserOf(bearerToken(ctx));
  if (!user) throw notSignedIn();
  if (!typed || typeof typed !== 'string') throw invalid({ currentPassword: 'twoStep.passwordNeeded' });
  const who = { email: user.email, address: ctx.request.ip, browser: browserMark(ctx) };
  if (!(await limitPasswordAttempts(who, async () => (await hasPassword(user, typed)) || null)))
    throw invalid({ currentPassword: 'twoStep.wrongPassword' });
}

/** Holds every password that is chosen in the CMS to the rule of ADMIN_PASSWORD: under Profile, under Users, and on an invitation. */
export async function checkCmsPasswords(ctx: Context, next: Next): Promise<void> {
  const request = ctx.request as { body?: Sent };
  const call = `${ctx.method} ${ctx.path}`;
  const invited = request.body?.userInfo?.password;
  if (/^POST \/admin\/register\/*$/i.test(call) && typeof invited === 'string') assertStrong(invited);
  if (!/^PUT \/admin\/users\//i.test(call)) return next();

  const { password, currentPassword, ...rest } = request.body ?? {};
  if (typeof password !== 'string') return next();
  if (/^PUT \/admin\/users\/me\/*$/i.test(call)) await assertCurrentPassword(ctx, currentPassword);
  assertStrong(password);
  // Strapi would add a rule of its own. It checks the permission and saves the rest, and the password follows.
  request.body = rest;
  await next();
  if (ctx.status === 200) await updateCmsUser((ctx.body as { data: { id: number } }).data.id, { password });
}
