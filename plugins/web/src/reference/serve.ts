import { notFound } from '@porunai/kit/http/errors';
import type { Context } from 'koa';
import { replyOf, sendReply, type Reply } from '../http/reply';
import { policyFor, styleHashes } from '../http/security-headers';
import { apiDocument } from './document';
import type * as Pages from './pages';

const ADDRESS = /^\/api\/docs(?:\/([a-z-]*))?$/;

/** No edit changes these pages, so they are kept apart from the cache. */
const replies = new Map<string, Reply>();

async function replyFor(name: string): Promise<Reply> {
  // oxlint-disable-next-line typescript/no-require-imports -- loaded only now
  const { referencePage }: typeof Pages = require('./pages');
  const html = referencePage(await apiDocument(), name);
  if (!html) throw notFound('request.unknown');
  const headers = {
    'Content-Security-Policy': policyFor(styleHashes(html), { isPreview: false }),
    'X-Robots-Tag': 'noindex',
  };
  const reply = { ...replyOf(200, 'html', html), headers };
  replies.set(name, reply);
  return reply;
}

/** Answers and gives true, if the request is for a page of the API's reference. Like the OpenAPI document, it is for anyone. */
export async function serveReference(ctx: Context): Promise<boolean> {
  const [isOurs, name = ''] = ADDRESS.exec(ctx.path) ?? [];
  if (!isOurs) return false;
  ctx.state.pattern = '/api/docs/:page';
  await sendReply(ctx, replies.get(name) ?? (await replyFor(name)), 'public');
  return true;
}
