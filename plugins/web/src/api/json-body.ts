import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';
import type { Context } from 'koa';
import readRawBody from 'raw-body';
import type { Call } from '@porunai/domain/api/call';

const USUAL = { bytes: 100 * 1024, text: '100 kB' };
/** Room for the largest picture, written in base 64. */
const WITH_PICTURE = { bytes: 14 * 1024 * 1024, text: '14 MB' };
/** The most that Meta sends in one callback. */
export const WITH_BATCH = { bytes: 3 * 1024 * 1024, text: '3 MB' };

/** Room for 500 recipients, each with a long address and 30 lines. */
const WITH_RECIPIENTS = { bytes: 4 * 1024 * 1024, text: '4 MB' };

function notJson(): ApiError {
  return new ApiError(400, 'INVALID', formatMessage('request.notJson'));
}

function parse(text: string): unknown {
  try {
    return text.trim() ? JSON.parse(text) : {};
  } catch {
    throw notJson();
  }
}

export function readText(ctx: Context, limit = USUAL): Promise<string> {
  const options = { length: ctx.get('Content-Length') || null, limit: limit.bytes, encoding: 'utf-8' };
  return readRawBody(ctx.req, options).catch((error: { status?: number }) => {
    if (error.status !== 413) throw notJson();
    // The rest is thrown away as it comes, so that the client can finish sending and read the refusal.
    ctx.req.resume();
    throw new ApiError(413, 'TOO_LARGE', formatMessage('request.tooLarge', { limit: limit.text }));
  });
}

/** The request's JSON object; an empty body counts as an empty one. */
export async function readJsonBody(
  ctx: Context,
  call: Pick<Call, 'takesPictures' | 'takesRecipients'> = {},
): Promise<object> {
  const limit = (call.takesPictures && WITH_PICTURE) ?? (call.takesRecipients && WITH_RECIPIENTS);
  const body = parse(await readText(ctx, limit));
  if (typeof body !== 'object' || body === null || Array.isArray(body)) throw notJson();
  return body;
}
