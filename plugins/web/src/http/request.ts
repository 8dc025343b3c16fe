import type { Context } from 'koa';

export function bearerToken(ctx: Context): string | undefined {
  return /^Bearer +(\S+)$/i.exec(ctx.get('Authorization'))?.[1];
}

export function isRead({ request: { method } }: Context): boolean {
  return method === 'GET' || method === 'HEAD';
}

/** A browser that navigates to an address asks for HTML. */
export function wantsHtml(ctx: Context): boolean {
  return ctx.request.get('Accept').includes('text/html');
}
