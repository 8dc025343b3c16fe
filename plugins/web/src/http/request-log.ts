import { randomUUID } from 'node:crypto';
import { environment } from '@porunai/kit/config/environment';
import { host, logFailure } from '@porunai/kit/host';
import type { Job } from '@porunai/kit/jobs/scheduler';
import { setRequestIdResolver, logEvent } from '@porunai/kit/logging/log';
import type { Context, Next } from 'koa';

const FOLDERS = /^\/(assets|uploads|share|cms)\//;
const CLIENT_LEFT = /^(ECONNRESET|ECONNABORTED|EPIPE|ERR_STREAM_PREMATURE_CLOSE|HPE_)/;

let cacheHits = 0;

export function countCacheHit(): void {
  cacheHits++;
}

/** Whoever answers sets `state.pattern`, and Strapi's router `routerPath`. A path or a query may hold a token or a name. */
export function routeOf(ctx: Context): string {
  if (ctx.state.pattern) return ctx.state.pattern;
  const folder = FOLDERS.exec(ctx.originalUrl)?.[0];
  if (folder === '/cms/' && typeof ctx.routerPath === 'string') return `/cms${ctx.routerPath}`;
  return `${folder ?? '/'}*`;
}

export function assignRequestId(ctx: Context): string {
  const requestId = randomUUID();
  ctx.state.requestId = requestId;
  ctx.res.setHeader('X-Request-Id', requestId);
  return requestId;
}

/** An answer from the cache is only counted. */
export async function logRequest(ctx: Context, next: Next): Promise<void> {
  const startedAt = performance.now();
  const requestId = assignRequestId(ctx);
  await next();
  if (ctx.state.isCacheHit) countCacheHit();
  else if (environment().logFormat === 'json') {
    const { method, status } = ctx;
    const ms = Math.round((performance.now() - startedAt) * 10) / 10;
    logEvent(status < 500 ? 'info' : 'error', 'request', {
      requestId,
      method,
      route: routeOf(ctx),
      status,
      ms,
    });
  }
}

function reportCacheHits(): void {
  if (cacheHits > 0) logEvent('info', 'cache hits', { count: cacheHits });
  cacheHits = 0;
}

export const reportingCacheHits: Job = {
  name: 'Reporting cache hits',
  everySeconds: 60,
  run: async () => reportCacheHits(),
};

export function startRequestLog(): void {
  setRequestIdResolver(() => host().requestContext.get()?.state.requestId);
  const { app } = host().server;
  // Strapi has Koa print each of these. A phone that loses its signal is no failure of the shop's.
  app.silent = true;
  app.on('error', (error: NodeJS.ErrnoException) => {
    if (!CLIENT_LEFT.test(error.code ?? '')) logFailure('Sending an answer', error);
  });
  process.once('exit', reportCacheHits);
}
