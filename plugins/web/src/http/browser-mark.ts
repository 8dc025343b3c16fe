import { createHash, randomUUID } from 'node:crypto';
import { environment } from '@porunai/kit/config/environment';
import type { Context } from 'koa';
import { isRead } from './request';

const COOKIE = 'porunai_browser';
const YEAR_SECONDS = 365 * 24 * 60 * 60;

/** A hash of the browser's cookie. The cookie signs nobody in: it says only that this browser was here before. */
export function browserMark(ctx: Context): string {
  // Another site's form could otherwise register a stranger's password as if this browser had chosen it.
  if (!isRead(ctx) && /^(cross|same)-site$/.test(ctx.get('Sec-Fetch-Site'))) return randomUUID();
  const sent = ctx.cookies.get(COOKIE, { signed: false });
  const value = sent && /^[\w-]{36}$/.test(sent) ? sent : randomUUID();
  const secure = environment().publicUrl.startsWith('https:') ? '; Secure' : '';
  ctx.append(
    'Set-Cookie',
    `${COOKIE}=${value}; Path=/; Max-Age=${YEAR_SECONDS}; HttpOnly; SameSite=Lax${secure}`,
  );
  return createHash('sha256').update(value).digest('base64url');
}
