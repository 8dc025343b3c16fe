import { host } from '@porunai/kit/host';
import type { Context } from 'koa';
import { sendFile } from './files';

/** The CMS asks for uploads under its own prefix. */
const UPLOAD = /^(?:\/cms)?(\/uploads\/[^/]{1,250})$/;

export async function serveUpload(ctx: Context): Promise<boolean> {
  const path = UPLOAD.exec(ctx.path)?.[1];
  if (!path || !(await sendFile(ctx, host().dirs.static.public, path, 'v' in ctx.query))) return false;
  // An uploaded SVG or HTML file must not be able to run scripts as this site.
  ctx.set('Content-Security-Policy', "default-src 'none'; style-src 'unsafe-inline'; sandbox");
  return true;
}
