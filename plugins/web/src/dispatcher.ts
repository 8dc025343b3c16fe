import { formatMessage } from '@porunai/domain/i18n/messages';
import { catchUp } from '@porunai/kit/changes/change-log';
import { logFailure } from '@porunai/kit/host';
import { apiErrorFor } from '@porunai/kit/db/outage';
import { notFound, ApiError } from '@porunai/kit/http/errors';
import { withLocale } from '@porunai/kit/http/locale';
import { checkTime } from '@porunai/kit/changes/cache-invalidation';
import type { Context, Next } from 'koa';
import { answerCall } from './api/calls';
import { isForCms, passToCms } from './cms-gateway';
import { serveManual } from './manual/serve-manual';
import { serveCrawler } from './pages/crawlers';
import { serveRedirect } from './pages/redirects';
import { answerPage } from './pages/render';
import { serveReference } from './reference/serve';
import { jsonReply, sendReply } from './http/reply';
import { isRead, wantsHtml } from './http/request';
import { routeOf } from './http/request-log';
import { matchRoute } from './api/route-table';
import { pageSource } from './pages/page-source';
import { headersForAll } from './http/security-headers';
import { waitForTurn } from './http/turns';
import { serveUpload } from './http/uploads';

const NEVER_A_PAGE = /^\/(api|assets|uploads)(\/|$)/;

async function dispatch(ctx: Context, next: Next): Promise<void> {
  if (isRead(ctx) && ((await serveUpload(ctx)) || (await serveManual(ctx)))) return;
  if (isForCms(ctx.path)) return passToCms(ctx, next);

  await waitForTurn();
  checkTime();
  const match = matchRoute(ctx.method, ctx.path);
  const mayBePage = isRead(ctx) && !NEVER_A_PAGE.test(ctx.path);
  // A call such as /contact keeps answering programs, while a browser that comes from the old site is sent on.
  if (mayBePage && (!match || wantsHtml(ctx)) && (await serveRedirect(ctx))) return;
  if (match) {
    // A path such as /orders is both a call and a page.
    const isShared = mayBePage && (await pageSource().storefront()).isPage(ctx.path);
    if (isShared) ctx.vary('Accept');
    return isShared && wantsHtml(ctx) ? answerPage(ctx) : answerCall(ctx, match);
  }
  if (isRead(ctx) && ((await serveCrawler(ctx)) || (await pageSource().serveFile(ctx)))) return;
  if (mayBePage) return answerPage(ctx);
  if (isRead(ctx) && (await serveReference(ctx))) return;
  throw notFound('request.unknown');
}

function answerError(ctx: Context, error: unknown): Promise<void> {
  if (!(error instanceof ApiError)) logFailure(`${ctx.method} ${routeOf(ctx)}`, error);
  const refusal = apiErrorFor(error) ?? new ApiError(500, 'SERVER_ERROR', formatMessage('request.failed'));
  if (refusal.extra.retryAfter) ctx.set('Retry-After', String(refusal.extra.retryAfter));
  return sendReply(ctx, jsonReply(refusal.status, refusal.body), 'private');
}

/** Every request that the cache didn't answer comes through here, and only the CMS's go on to the rest of Strapi. */
export async function handleRequest(ctx: Context, next: Next): Promise<void> {
  ctx.set(headersForAll());
  // Only the address says which language, so the cache's keys tell the two apart.
  await withLocale(ctx.query.lang, () =>
    dispatch(ctx, next).catch((error: unknown) => answerError(ctx, error)),
  );
  // Whoever wrote something sees it on their next request. The write stands even if this fails.
  if (!isRead(ctx) && !ctx.state.onlyReads && ctx.status < 400)
    await catchUp().catch((error: unknown) => logFailure('Catching up', error));
}
