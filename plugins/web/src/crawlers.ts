import { productsOnSale } from '@porunai/catalogue/service';
import { LANGUAGES, pathIn, versionsOf } from '@porunai/domain/language';
import { POLICIES, productPath, shopPath } from '@porunai/domain/links';
import { environment } from '@porunai/kit/environment';
import type { Context } from 'koa';
import { cached } from './cache';
import { replyOf, sendReply, type Reply } from './reply';
import { serveSharePicture } from './share-pictures';

// What search engines and chat apps ask for.

/** One sitemap may list 50,000 addresses, and a page has one in each language. */
const MAX_PAGES = 50_000 / LANGUAGES.length;

/** Pages that are one person's own, and searches, of which there is no end. */
const NOT_TO_CRAWL = [
  ...['/inbox', '/my-account', '/reset-password'],
  ...[
    '/cart',
    '/wishlist',
    '/checkout',
    '/order',
    '/login',
    '/account',
    '/register',
    '/otp',
    '/verify-email',
  ],
  ...['q', 'price', 'rating', 'sort'].map((name) => `/shop?*${name}=`),
];

const NOT_FOR_SHOPPERS = ['/api/', '/cms/', '/admin', '/users', '/contact-messages'];

function fullAddress(path: string): string {
  return new URL(path, environment().publicUrl).href;
}

function robots(): Reply {
  const closed = LANGUAGES.flatMap((language) => NOT_TO_CRAWL.map((path) => pathIn(language, path)));
  const lines = ['User-agent: *', ...[...NOT_FOR_SHOPPERS, ...closed].map((path) => `Disallow: ${path}`)];
  return replyOf(200, 'text', `${lines.join('\n')}\n\nSitemap: ${fullAddress('/sitemap.xml')}\n`);
}

function sitemap(): Reply {
  const products = productsOnSale();
  const shelves = new Set(
    products.flatMap(({ category, district }) => [shopPath({ category }), shopPath({ district })]),
  );
  const pages: { path: string; changed?: string }[] = [
    ...['/', '/shop', '/faqs', ...POLICIES.map((slug) => `/${slug}`), ...shelves].map((path) => ({ path })),
    ...products.map(({ slug, updatedAt }) => ({ path: productPath(slug), changed: updatedAt })),
  ];
  // Names are percent-encoded in these addresses, so nothing in them needs escaping for XML.
  const entries = pages.slice(0, MAX_PAGES).flatMap(({ path, changed }) => {
    const versions = versionsOf(path).map(
      ([name, each]) => `<xhtml:link rel="alternate" hreflang="${name}" href="${fullAddress(each)}"/>`,
    );
    const facts = (changed ? `<lastmod>${changed}</lastmod>` : '') + versions.join('');
    return LANGUAGES.map((language) => `<loc>${fullAddress(pathIn(language, path))}</loc>${facts}`);
  });
  const lines = [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">',
    ...entries.map((entry) => `<url>${entry}</url>`),
    '</urlset>\n',
  ];
  return replyOf(200, 'xml', lines.join('\n'));
}

const FILES = new Map([
  ['/robots.txt', robots],
  ['/sitemap.xml', sitemap],
]);

/** Answers and gives true, if the request is for one of these. */
export async function serveCrawler(ctx: Context): Promise<boolean> {
  const make = FILES.get(ctx.path);
  if (!make) return serveSharePicture(ctx);
  ctx.state.pattern = ctx.path;
  await sendReply(ctx, await cached(`file ${ctx.path}`, async () => make()), 'public');
  return true;
}
