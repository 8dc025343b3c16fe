import fs from 'node:fs/promises';
import { say } from '@porunai/domain/sentences';
import { host } from '@porunai/kit/host';
import type { Context, Next } from 'koa';
import { bearerToken } from './api';

// Strapi's own routes are reached only through here, under /cms, which leaves /admin and /api to the shop.

const PREFIX = '/cms';

export function isForCms(path: string): boolean {
  return path === PREFIX || path.startsWith(`${PREFIX}/`);
}

/** In Strapi's error shape, which its admin knows how to show. */
function refuse(ctx: Context, status: number, name: string, message: string): void {
  ctx.status = status;
  ctx.body = { data: null, error: { status, name, message, details: {} } };
}

async function isSignedInToCms(ctx: Context): Promise<boolean> {
  const sessions = host().sessionManager('admin');
  const token = sessions.validateAccessToken(bearerToken(ctx) ?? '');
  return token.isValid && sessions.isSessionActive(token.payload.sessionId);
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
  // Strapi's generated content API would be a second way in, around the contract's access rules.
  if (/^\/api(\/|$)/i.test(path)) return refuse(ctx, 404, 'NotFoundError', say('request.unknown'));
  // Strapi would mail the link by itself, straight to the recipient's mail server.
  if (/^\/admin\/forgot-password/i.test(path))
    return refuse(ctx, 403, 'ForbiddenError', say('login.resetByAdmin'));
  // Strapi writes a multipart body to disk before it checks who sent it.
  if (ctx.is('multipart') && !(await isSignedInToCms(ctx))) {
    return refuse(ctx, 401, 'UnauthorizedError', say('access.signIn'));
  }

  ctx.path = path;
  try {
    await next();
  } finally {
    await removeTemporaryFiles(ctx);
  }
}
