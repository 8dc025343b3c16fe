import { isContentShownAt, redirectFor } from '@porunai/catalogue/service';
import { requestKey } from '@porunai/domain/pages/redirects';
import type { Context } from 'koa';
import { replyOf, sendReply } from '../http/reply';
import { pageSource } from './page-source';

/** Whether the shop has something of its own at an address, given as its key. That always wins over a redirect. */
export async function isLivePage(address: string): Promise<boolean> {
  const [path = '', query] = address.split('?');
  // WordPress's short links, such as /?p=12, are queries on the home page.
  if (path === '/') return !query;
  return isContentShownAt(path) ?? (await pageSource().storefront()).isPage(path);
}

/** Answers and gives true, if an editor has redirected this address. Browsers ask again each time, so a change counts at once. */
export async function serveRedirect(ctx: Context): Promise<boolean> {
  const location = redirectFor(ctx.url);
  if (!location || (await isLivePage(requestKey(ctx.url)))) return false;
  ctx.state.pattern = 'a redirect';
  await sendReply(ctx, { ...replyOf(301, 'html', ''), headers: { Location: location } }, 'private');
  return true;
}
