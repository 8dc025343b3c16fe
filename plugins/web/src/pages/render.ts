import { recordMissingAddress } from '@porunai/catalogue/service';
import { languageAt } from '@porunai/domain/i18n/locale';
import { withoutTracking } from '@porunai/domain/pages/tracking';
import { withLocale } from '@porunai/kit/http/locale';
import type { Context } from 'koa';
import { LRUCache } from 'lru-cache';
import { pageKey, sendCached } from '../cache-middleware';
import { replyOf, sendReply, type Reply } from '../http/reply';
import { pageData } from './page-data';
import { pageSource } from './page-source';
import { policyFor, styleHashes } from '../http/security-headers';

/** A template, cut where the page's head and body go. */
interface Frame {
  start: string;
  middle: Buffer;
  end: Buffer;
  styles: string[];
}

/** Templates are few, and each has all of its page's styles in it. */
const frames = new LRUCache<string, Frame>({ max: 50 });

function frameOf(template: string): Frame {
  const known = frames.get(template);
  if (known) return known;
  const [start = '', middle = '', end = ''] = template.split(/<!--(?:head|body)-->/);
  const frame = { start, middle: Buffer.from(middle), end: Buffer.from(end), styles: styleHashes(template) };
  frames.set(template, frame);
  return frame;
}

async function renderPage(ctx: Context, url: string, kept?: Reply): Promise<Reply> {
  const source = pageSource();
  const storefront = await source.storefront();
  ctx.state.pattern = storefront.patternOf(ctx.path);
  const language = languageAt(url);
  const data = pageData();
  const earlier = kept?.madeFrom;
  if (earlier && (await withLocale(language, () => data.isSameAs(earlier)))) return kept;
  const page = await withLocale(language, () => storefront.render(url, data.load));
  if (page.status === 404) recordMissingAddress(ctx.path);
  // A redirect passes the visitor's tracking on.
  if ('location' in page && url !== ctx.url) return renderPage(ctx, ctx.url);
  if ('location' in page)
    return { ...replyOf(page.status, 'html', ''), headers: { Location: page.location } };
  const frame = frameOf(await source.template(url, page));
  const start = frame.start.replace('lang="en-IN"', `lang="${language}-IN" data-theme="${page.theme}"`);
  const html = Buffer.concat([
    Buffer.from(start + page.head),
    frame.middle,
    Buffer.from(page.body),
    frame.end,
  ]);
  const reply: Reply = { ...replyOf(page.status, 'html', html), madeFrom: data.madeFrom() };
  const isPreview = 'preview' in ctx.query;
  if (source.isBuilt)
    reply.headers = {
      'Content-Security-Policy': policyFor([...frame.styles, ...styleHashes(page.head)], { isPreview }),
    };
  return reply;
}

export async function answerPage(ctx: Context): Promise<void> {
  if (!pageSource().isBuilt) return sendReply(ctx, await renderPage(ctx, ctx.url), 'private');
  // Each click on an advert has a mark of its own, and they can all have one page.
  const url = withoutTracking(ctx.url);
  return sendCached(ctx, pageKey(url), (kept) => renderPage(ctx, url, kept));
}
