import fs from 'node:fs/promises';
import { cmsUserOf } from '@porunai/accounts/service';
import { MAX_PICTURE_BYTES } from '@porunai/domain/catalogue/picture-limits';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { isDatabaseDown, apiErrorFor, unavailable } from '@porunai/kit/db/outage';
import { environment } from '@porunai/kit/config/environment';
import type { Context, Next } from 'koa';
import { bearerToken, isRead } from './http/request';
import { clientAddress } from './http/client-address';

// Strapi's own routes are reached only through here, under /cms, which leaves /admin and /api to the shop.

const PREFIX = '/cms';
const FORM_ROOM = 64 * 1024;

const CLOSED = [
  // Strapi's generated content API would be a second way in, around the contract's access rules.
  /^\w+ \/(api(\/|$)|\/)/i,
  // Strapi's long-lived tokens would be a way in that needs neither password nor code.
  /^\w+ \/admin\/(api-tokens|admin-tokens|transfer)(\/|$)/i,
  // These ask for no permission: any user of the CMS could send mail, change a setting, or make the server call Strapi's makers.
  /^POST \/email/i,
  /^PUT \/i18n\/settings/i,
  /^\w+ \/admin\/license-trial-time-left/i,
];

export function isForCms(path: string): boolean {
  return path === PREFIX || path.startsWith(`${PREFIX}/`);
}

/** In Strapi's error shape, which its admin knows how to show. */
function refuse(ctx: Context, status: number, name: string, message: string, details = {}): void {
  ctx.status = status;
  ctx.body = { data: null, error: { status, name, message, details } };
}

/** A middleware just inside Strapi's own for errors. It words the shop's refusals so that each shows under its field. */
export async function formatCmsErrors(ctx: Context, next: Next): Promise<void> {
  try {
    // Strapi would take some of its failed queries for a wrong token, and sign the editor out.
    if (isDatabaseDown() && (!isRead(ctx) || bearerToken(ctx))) throw unavailable();
    await next();
  } catch (error) {
    const refusal = apiErrorFor(error);
    if (!refusal) throw error;
    const { status, message, body, extra } = refusal;
    if (extra.retryAfter) ctx.set('Retry-After', String(extra.retryAfter));
    if (!body.fields) return refuse(ctx, status, 'ApplicationError', message);
    const name = 'ValidationError';
    const errors = Object.entries(body.fields).map(([path, text]) => ({
      path: path.split('.'),
      message: text,
      name,
    }));
    refuse(ctx, status, name, message, { errors, code: body.code });
  }
}

/** Strapi removes only the temporary files of the field named `files`. */
async function removeTemporaryFiles(ctx: Context): Promise<void> {
  const { files = {} } = ctx.request as {
    files?: Record<string, { filepath: string } | { filepath: string }[]>;
  };
  await Promise.all(
    Object.values(files).flatMap((field) =>
      [field].flat().map((file) => fs.rm(file.filepath, { force: true })),
    ),
  );
}

export async function passToCms(ctx: Context, next: Next): Promise<void> {
  const path = ctx.path.slice(PREFIX.length);
  if (path === '' || path === '/') return ctx.redirect(`${PREFIX}/admin`);
  if (CLOSED.some((route) => route.test(`${ctx.method} ${path}`)))
    return refuse(ctx, 404, 'NotFoundError', formatMessage('request.unknown'));
  // Strapi would mail the link by itself, straight to the recipient's mail server.
  if (/^\/admin\/(forgot|reset)-password/i.test(path))
    return refuse(ctx, 403, 'ForbiddenError', formatMessage('login.resetByAdmin'));
  // Strapi writes a multipart body to disk before it checks who sent it.
  if (ctx.is('multipart')) {
    if (!(await cmsUserOf(bearerToken(ctx))))
      return refuse(ctx, 401, 'UnauthorizedError', formatMessage('access.signIn'));
    // The admin sends each picture in a request of its own.
    if (ctx.request.length > MAX_PICTURE_BYTES + FORM_ROOM) {
      ctx.req.resume();
      return refuse(
        ctx,
        413,
        'PayloadTooLargeError',
        formatMessage('picture.tooLarge', { name: 'This file' }),
      );
    }
  }

  ctx.path = path;
  ctx.request.ip = clientAddress(ctx.req);
  // Behind an HTTPS proxy the request arrives as plain HTTP, and Strapi would not mark its cookie Secure.
  if (environment().publicUrl.startsWith('https:'))
    Object.defineProperty(ctx.request, 'secure', { value: true });
  try {
    await next();
  } finally {
    await removeTemporaryFiles(ctx);
  }
}
