import { recordMissingAddress } from '@porunai/catalogue/service';
import { languageAt } from '@porunai/domain/i18n/locale';
import { withLocale } from '@porunai/kit/http/locale';
import type { Context } from 'koa';
import { pageLoader } from '../api/calls';
import { pageKey, sendCached } from '../cache-middleware';
import { replyOf, sendReply, type Reply } from '../http/reply';
import { pageSource } from './page-source';
import { policyFor } from '../http/security-headers';

async function renderPage(ctx: Context, shows: Set<string>): Promise<Reply> {
  const { url } = ctx;
  const source = pageSource();
  const storefront = await source.storefront();
  ctx.state.pattern = storefront.patternOf(ctx.path);
  const language = languageAt(url);
  const page = await withLocale(language, () => storefront.render(url, pageLoader(shows)));
  if (page.status === 404) recordMissingAddress(ctx.path);
  if ('location' in page)
    return { ...replyOf(page.status, 'html', ''), headers: { Location: page.location } };
  const template = (await source.template(url, page)).replace(
    'lang="en-IN"',
    `lang="${language}-IN" data-theme="${page.theme}"`,
  );
  // One pass with a function, so that nothing in a product's text is taken for a placeholder or a $ pattern.
  const html = template.replace(/<!--(head|body)-->/g, (_, part: 'head' | 'body') => page[part]);
  const reply = replyOf(page.status, 'html', html);
  const isPreview = 'preview' in ctx.query;
  if (source.isBuilt)
    reply.headers = { 'Content-Security-Policy': policyFor(template + page.head, { isPreview }) };
  return reply;
}

export async function answerPage(ctx: Context): Promise<void> {
  if (!pageSource().isBuilt) return sendReply(ctx, await renderPage(ctx, new Set()), 'private');
  return sendCached(ctx, pageKey(ctx.url), (shows) => renderPage(ctx, shows));
}
