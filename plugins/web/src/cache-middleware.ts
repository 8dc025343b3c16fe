import { checkTime } from '@porunai/kit/changes/cache-invalidation';
import type { Context, Next } from 'koa';
import { cached, cachedReply } from './cache';
import { sendReply, type Reply } from './http/reply';
import { isRead, wantsHtml } from './http/request';
import { assignRequestId, countCacheHit } from './http/request-log';
import { headersForAll } from './http/security-headers';

export function pageKey(url: string): string {
  return `page ${url}`;
}

export function callKey(url: string): string {
  return `call ${url}`;
}

/**
 * The first middleware. It answers at once when the cache has this very address. Any other request, such as one with
 * a tracker's parameters, goes on to be routed, and may still find its answer by `sendCached`.
 */
export function answerFromCache(ctx: Context, next: Next): Promise<void> {
  if (!isRead(ctx)) return next();
  checkTime();
  const reply = cachedReply(wantsHtml(ctx) ? pageKey(ctx.url) : callKey(ctx.url));
  if (!reply) return next();
  assignRequestId(ctx);
  ctx.set(headersForAll());
  countCacheHit();
  return sendReply(ctx, reply, 'public');
}

/** Sends the public answer for a key, which is made only if the cache lacks it. */
export async function sendCached(
  ctx: Context,
  key: string,
  make: (shows: Set<string>) => Promise<Reply>,
): Promise<void> {
  ctx.state.isCacheHit = true;
  const reply = await cached(key, async (shows) => {
    ctx.state.isCacheHit = false;
    const made = await make(shows);
    // Routing says what the answer depends on, and the first middleware does no routing.
    const vary = ctx.response.get('Vary');
    return vary ? { ...made, headers: { ...made.headers, Vary: vary } } : made;
  });
  return sendReply(ctx, reply, 'public');
}
