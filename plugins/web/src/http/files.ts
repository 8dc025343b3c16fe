import type { Context } from 'koa';
import send from 'koa-send';

const YEAR_MS = 365 * 24 * 60 * 60 * 1000;
const HOUR_MS = 60 * 60 * 1000;

/** Sends a file from under `root`, compressed ahead of time where it can be. False when there is no such file. */
export async function sendFile(
  ctx: Context,
  root: string,
  path: string,
  isVersioned: boolean,
): Promise<boolean> {
  try {
    const lifetime = isVersioned ? { maxage: YEAR_MS, immutable: true } : { maxage: HOUR_MS };
    if (!(await send(ctx, path, { root, format: false, ...lifetime }))) return false;
    ctx.vary('Accept-Encoding');
    return true;
  } catch (error) {
    if (((error as { status?: number }).status ?? 500) < 500) return false;
    throw error;
  }
}
