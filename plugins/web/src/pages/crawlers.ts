import { productsOnSale, shownCollections, shownPages } from '@porunai/catalogue/service';
import { LANGUAGES, pathIn, versionsOf } from '@porunai/domain/i18n/locale';
import { collectionPath, pagePath, POLICIES, productPath, shopPath } from '@porunai/domain/pages/links';
import { settings } from '@porunai/kit/config/settings';
import { notFound } from '@porunai/kit/http/errors';
import type { Context } from 'koa';
import { sendCached } from '../cache-middleware';
import { replyOf, type Reply } from '../http/reply';
import { fullAddress } from './full-address';
import { icon } from './icon';
import { serveFeed } from './feeds';
import { serveSharePicture } from './share-pictures';

// What search engines, chat apps and a browser's tabs ask for.

/** A shop with more has a list of sitemaps, so that none of them grows with the catalogue. */
const PAGES_IN_SITEMAP = 500;
const SITEMAP_PART = /^\/sitemap-([1-9]\d{0,5})\.xml$/;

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

function robots(): Reply {
  const closed = LANGUAGES.flatMap((language) => NOT_TO_CRAWL.map((path) => pathIn(language, path)));
  const lines = ['User-agent: *', ...[...NOT_FOR_SHOPPERS, ...closed].map((path) => `Disallow: ${path}`)];
  return replyOf(200, 'text', `${lines.join('\n')}\n\nSitemap: ${fullAddress('/sitemap.xml')}\n`);
}

interface Page {
  path: string;
  changed?: string;
}

function publicPages(): Page[] {
  const products = productsOnSale();
  const namesOf = (kind: 'category' | 'district'): string[] => [
    ...new Set(products.flatMap((one) => one[kind] || [])),
  ];
  const shelves = [
    ...namesOf('category').map((category) => shopPath({ category })),
    ...(settings().showDistricts ? namesOf('district') : []).map((district) => shopPath({ district })),
  ];
  return [
    ...['/', '/shop', '/faqs', ...POLICIES.map((slug) => `/${slug}`), ...shelves].map((path) => ({ path })),
    ...shownPages().map(({ slug, updatedAt }) => ({ path: pagePath(slug), changed: updatedAt })),
    ...shownCollections().map(({ slug }) => ({ path: collectionPath(slug) })),
    ...products.map(({ slug, updatedAt }) => ({ path: productPath(slug), changed: updatedAt })),
  ];
}

function xml(root: string, namespaces: string, entries: string[]): Reply {
  const start = `<${root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9"${namespaces}>`;
  return replyOf(
    200,
    'xml',
    ['<?xml version="1.0" encoding="UTF-8"?>', start, ...entries, `</${root}>\n`].join('\n'),
  );
}

function sitemapOf(pages: Page[]): Reply {
  // Names are percent-encoded in these addresses, so nothing in them needs escaping for XML.
  const entries = pages.flatMap(({ path, changed }) => {
    const versions = versionsOf(path).map(
      ([name, each]) => `<xhtml:link rel="alternate" hreflang="${name}" href="${fullAddress(each)}"/>`,
    );
    const facts = (changed ? `<lastmod>${changed}</lastmod>` : '') + versions.join('');
    return LANGUAGES.map(
      (language) => `<url><loc>${fullAddress(pathIn(language, path))}</loc>${facts}</url>`,
    );
  });
  return xml('urlset', ' xmlns:xhtml="http://www.w3.org/1999/xhtml"', entries);
}

function sitemap(): Reply {
  const pages = publicPages();
  if (pages.length <= PAGES_IN_SITEMAP) return sitemapOf(pages);
  const parts = Array.from(
    { length: Math.ceil(pages.length / PAGES_IN_SITEMAP) },
    (_, at) => `<sitemap><loc>${fullAddress(`/sitemap-${at + 1}.xml`)}</loc></sitemap>`,
  );
  return xml('sitemapindex', '', parts);
}

function sitemapPart(part: number): Reply {
  const pages = publicPages().slice((part - 1) * PAGES_IN_SITEMAP, part * PAGES_IN_SITEMAP);
  if (pages.length === 0) throw notFound('request.unknown');
  return sitemapOf(pages);
}

const FILES = new Map<string, () => Reply | Promise<Reply>>([
  ['/icon', icon],
  ['/favicon.ico', icon],
  ['/robots.txt', robots],
  ['/sitemap.xml', sitemap],
]);

/** Answers and gives true, if the request is for one of these. */
export async function serveCrawler(ctx: Context): Promise<boolean> {
  const part = SITEMAP_PART.exec(ctx.path)?.[1];
  const make = part ? () => sitemapPart(Number(part)) : FILES.get(ctx.path);
  if (!make) return (await serveFeed(ctx)) || serveSharePicture(ctx);
  ctx.state.pattern = ctx.path;
  await sendCached(ctx, `file ${ctx.path}`, async () => make());
  return true;
}
