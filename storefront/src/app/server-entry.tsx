import type { Answer } from '@porunai/domain/api/contract';
import type { Brand } from '@porunai/domain/api/shop/brand';
import { ENGLISH, setLocaleResolver, languageAt, pathIn, type Locale } from '@porunai/domain/i18n/locale';
import { handleInPath, productPath } from '@porunai/domain/pages/links';
import type { LoadCall, Storefront } from '@porunai/domain/pages/rendering';
import { findDistrict, tamilDistrictName } from '@porunai/domain/delivery/places';
import type { ReactNode } from 'react';
import { renderToString } from 'react-dom/server';
import { parsePath, StaticRouter } from 'react-router-dom';
import { keyOf } from '../api/use-call';
import { HALWA_SEARCH, halwaPath } from '../features/product/searches';
import { searchFor, withCurrentNames } from '../features/shop/shop-query';
import { loadTranslations, modulesOf } from '../text/load-translations';
import { jsonForScript } from '../ui/seo/page-tags';
import { App, type PageData } from './app';
import { brandTags } from './brand-tags';
import type { PageQuery } from './routes/page-route';
import { NAMES_KEY, localeOf } from './page-locale';
import { ANY_OTHER_PATH, cmsPageAt, HALWA_PATH, pageAt } from './routes/routes';

const ROOT_TAG = '<div id="root">';

export const isPage: Storefront['isPage'] = (path) =>
  pageAt(path).path !== ANY_OTHER_PATH || cmsPageAt(path) !== undefined;

export const patternOf: Storefront['patternOf'] = (path) =>
  pathIn(languageAt(path), pageAt(path).path ?? ANY_OTHER_PATH);

const ON_EVERY_PAGE: PageQuery[] = [
  ['GET /api/shop', {}],
  ['GET /api/brand', {}],
  ['GET /api/menus', {}],
  ['GET /api/categories', {}],
];

function dataScript(data: PageData): string {
  return `<script id="page-data" type="application/json">${jsonForScript(data)}</script>`;
}

/** Rendering awaits nothing, so no other request can run while the locale is set. */
function renderIn(locale: Locale, page: ReactNode): string {
  setLocaleResolver(() => locale);
  try {
    return renderToString(page);
  } finally {
    setLocaleResolver(() => ENGLISH);
  }
}

/** The editor's Tamil for each category and district or, failing that, the district's usual name. */
async function tamilNames(load: LoadCall): Promise<Record<string, string>> {
  const groups = [
    { name: (await load('GET /api/shop', {}))?.homeDistrict ?? '', nameTa: '' },
    ...((await load('GET /api/districts', {})) ?? []),
    ...((await load('GET /api/categories', {})) ?? []),
  ];
  return Object.fromEntries(
    groups.map(({ name, nameTa }) => [name, nameTa || (tamilDistrictName(findDistrict(name) ?? '') ?? name)]),
  );
}

export const render: Storefront['render'] = async (url, load) => {
  const { pathname = '/', search = '' } = parsePath(url);
  const inCms = cmsPageAt(pathname);
  if (inCms) return { status: 302, location: inCms };

  const handle = handleInPath(pathname);
  const moved = handle && (await load('GET /api/products/:id', { id: handle }));
  if (moved) return { status: 301, location: productPath(moved.slug) + search };

  const { page, queries, params, path, branch } = pageAt(pathname);
  const language = languageAt(pathname);
  if (language !== 'en' && page.module.includes('/panel/'))
    return { status: 302, location: pathIn('en', url) };
  if (path === HALWA_PATH)
    return {
      status: 302,
      location: pathIn(language, halwaPath(await load('GET /api/search', HALWA_SEARCH))),
    };

  const data: PageData = {};
  const query = new URLSearchParams(search);
  for (const [name, input] of [...ON_EVERY_PAGE, ...queries.map((pageQuery) => pageQuery(params, query))])
    data[keyOf(name, input)] = await load(name, input);
  // A product is also found by its id, and by any address that it had before.
  const product =
    params.slug && (data[keyOf('GET /api/products/:id', { id: params.slug })] as { slug: string } | null);
  if (product && product.slug !== params.slug)
    return { status: 301, location: pathIn(language, productPath(product.slug) + search) };
  const found = data[keyOf('GET /api/search', searchFor(query))] as Answer<'GET /api/search'> | undefined;
  const renamed = withCurrentNames(query, found);
  // Browsers remember a 301, and would go round in circles once a group takes its old name back.
  if (renamed) return { status: 302, location: pathIn(language, '/shop') + renamed };
  if (language === 'ta') data[NAMES_KEY] = await tamilNames(load);
  const locale = localeOf(language, data);
  await Promise.all([page.load(), ...page.parts.map((part) => loadTranslations(part, locale))]);

  const html = renderIn(
    locale,
    <div id="root">
      <StaticRouter location={url} basename={pathIn(language, '/')}>
        <App data={data} branch={branch} />
      </StaticRouter>
    </div>,
  );
  // React puts what belongs in the head, such as the title, before the root.
  const start = html.indexOf(ROOT_TAG);
  const brand = data[keyOf('GET /api/brand', {})] as Brand;
  return {
    theme: brand.theme,
    status: path !== ANY_OTHER_PATH && !Object.values(data).includes(null) ? 200 : 404,
    head: brandTags(brand) + html.slice(0, start),
    body: html.slice(start) + dataScript(data),
    modules: [page.module, ...modulesOf(language, page.parts), ...page.next],
  };
};
