import fs from 'node:fs';
import path from 'node:path';
import { renderDocument } from '@porunai/catalogue/service';
import { MANUAL_PATH, manualPath } from '@porunai/domain/pages/manual';
import type { Context } from 'koa';
import { sendFile } from '../http/files';
import { replyOf, sendReply, type Reply } from '../http/reply';
import { policyFor, styleHashes } from '../http/security-headers';
import { manualPage } from './layout';

const NOT_FOUND = `<h1>The manual has no such page</h1><p><a href="${MANUAL_PATH}">See all tasks</a></p>`;

let docsDir = '';
/** By address. A request only ever picks from these, so it can name no other file. */
const files = new Map<string, string>();
const pages = new Map<string, Reply>();

export function setDocsDir(dir: string): void {
  docsDir = dir;
  // A shop whose docs were deleted still sells.
  const names = fs.existsSync(dir) ? fs.readdirSync(dir, { recursive: true, encoding: 'utf8' }) : [];
  for (const file of names.map((name) => name.replaceAll(path.sep, '/'))) {
    const address = manualPath(file);
    if (address) files.set(address, file);
  }
}

function addressOf(link: string, from: string): string | undefined {
  if (/^(https?:|#|\/)/.test(link)) return link;
  const [target = '', anchor] = link.split('#');
  const address = manualPath(path.posix.join(path.posix.dirname(from), target));
  if (!address || !files.has(address)) return undefined;
  return anchor ? `${address}#${anchor}` : address;
}

function pageReply(status: number, titleHtml: string, html: string): Reply {
  const page = manualPage(titleHtml, html);
  const headers = { 'Content-Security-Policy': policyFor(styleHashes(page), { isPreview: false }) };
  return { ...replyOf(status, 'html', page), headers };
}

function pageOf(file: string): Reply {
  const kept = pages.get(file);
  if (kept) return kept;
  const text = fs.readFileSync(path.join(docsDir, file), 'utf8');
  const { titleHtml, html } = renderDocument(text, (link) => addressOf(link, file));
  const reply = pageReply(200, titleHtml, html);
  pages.set(file, reply);
  return reply;
}

/**
 * Answers and gives true, if the request is for the manual. It needs no sign-in: it says nothing of this shop,
 * and it tells someone who is locked out what to do.
 */
export async function serveManual(ctx: Context): Promise<boolean> {
  if (!`${ctx.path}/`.startsWith(`${MANUAL_PATH}/`)) return false;
  ctx.state.pattern = `${MANUAL_PATH}/*`;
  ctx.set('X-Robots-Tag', 'noindex');
  const file = files.get(ctx.path.replace(/\/$/, ''));
  if (file?.endsWith('.md')) await sendReply(ctx, pageOf(file), 'public');
  else if (!file || !(await sendFile(ctx, docsDir, file, false)))
    await sendReply(ctx, pageReply(404, 'Not found', NOT_FOUND), 'private');
  return true;
}
