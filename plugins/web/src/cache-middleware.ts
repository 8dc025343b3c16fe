import { checkTime } from '@porunai/kit/changes/cache-invalidation';
import type { Context, Next } from 'koa';
import { cached, cachedReply, type MakeReply } from './cache';
import { ASSETS } from './http/assets';
import { sendReply } from './http/reply';
import { isRead, wantsHtml } from './http/request';
import { assignRequestId, countCacheHit } from './http/request-log';
import { headersForAll } from './http/security-headers';
import { waitOnlyInRush } from './http/turns';
import { pageSource } from './pages/page-source';

export function pageKey(url: string): string {
  return `page ${url}`;
}

export function callKey(url: string): string {
  return `call ${url}`;
}

function markAsHit(ctx: Context): void {
  assignRequestId(ctx);
  ctx.response.set(headersForAll());
  countCacheHit();
}

async function answerAsset(ctx: Context, next: Next): Promise<void> {
  return (await pageSource().serveFile(ctx)) ? markAsHit(ctx) : next();
}

/**
 * The first middleware. It answers with a built file, or when the cache has this very address. Any other
 * request, such as one with a tracker's parameters, goes on to be routed, and may still find its answer by `sendCached`.
 */
export function answerFromCache(ctx: Context, next: Next): Promise<void> {
  if (!isRead(ctx)) return next();
  const { url } = ctx.request;
  if (url.startsWith(ASSETS) && pageSource().isBuilt) return waitOnlyInRush(() => answerAsset(ctx, next));
  checkTime();
  const reply = cachedReply(wantsHtml(ctx) ? pageKey(url) : callKey(url));
  if (!reply) return next();
  markAsHit(ctx);
  return waitOnlyInRush(() => sendReply(ctx, reply, 'public'));
}

/** Sends the public answer for a key, which is made only if the cache lacks it or must check it. */
export async function sendCached(ctx: Context, key: string, make: MakeReply): Promise<void> {
  const { reply, isHit } = await cached(key, async (kept) => {
    const made = await make(kept);
    // Routing says what the answer depends on, and the first middleware does no routing.
    const vary = ctx.response.get('Vary');
    return vary && made !== kept ? { ...made, headers: { ...made.headers, Vary: vary } } : made;
  });
  ctx.state.isCacheHit = isHit;
  return sendReply(ctx, reply, 'public');
}
