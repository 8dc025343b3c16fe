import { say } from '@porunai/domain/sentences';
import { Refusal } from '@porunai/kit/refusal';
import type { Context } from 'koa';
import readRawBody from 'raw-body';

const LIMIT_KB = 100;

function notJson(): Refusal {
  return new Refusal(400, 'INVALID', say('request.notJson'));
}

function parse(text: string): unknown {
  try {
    return text.trim() ? JSON.parse(text) : {};
  } catch {
    throw notJson();
  }
}

/** The request's JSON object; an empty body counts as an empty one. */
export async function readJsonBody(ctx: Context): Promise<object> {
  const options = { length: ctx.get('Content-Length') || null, limit: LIMIT_KB * 1024, encoding: 'utf-8' };
  const text = await readRawBody(ctx.req, options).catch((error: { status?: number }) => {
    if (error.status !== 413) throw notJson();
    // The rest is thrown away as it comes, so that the client can finish sending and read the refusal.
    ctx.req.resume();
    throw new Refusal(413, 'TOO_LARGE', say('request.tooLarge', { limit: `${LIMIT_KB} kB` }));
  });
  const body = parse(text);
  if (typeof body !== 'object' || body === null || Array.isArray(body)) throw notJson();
  return body;
}
