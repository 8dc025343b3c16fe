import { handleInPath, productPath } from '@porunai/domain/links';
import type { Storefront } from '@porunai/domain/page';
import { renderToString } from 'react-dom/server';
import { parsePath, StaticRouter } from 'react-router-dom';
import { keyOf } from '../api/use-call';
import { HALWA_SEARCH, halwaPath } from '../features/product/searches';
import { jsonForScript } from '../ui/page-tags';
import { App, type PageData } from './app';
import type { Need } from './page-route';
import { ANY_OTHER_PATH, cmsPageAt, HALWA_PATH, pageAt } from './routes';

const ROOT_TAG = '<div id="root">';

export const isPage: Storefront['isPage'] = (path) =>
  pageAt(path).path !== ANY_OTHER_PATH || cmsPageAt(path) !== undefined;

const ON_EVERY_PAGE: Need[] = [
  ['GET /api/shop', {}],
  ['GET /api/categories', {}],
];

function dataScript(data: PageData): string {
  return `<script id="page-data" type="application/json">${jsonForScript(data)}</script>`;
}

export const render: Storefront['render'] = async (url, load) => {
  const { pathname = '/', search = '' } = parsePath(url);
  const inCms = cmsPageAt(pathname);
  if (inCms) return { status: 302, location: inCms };

  const handle = handleInPath(pathname);
  const moved = handle && (await load('GET /api/products/:id', { id: handle }));
  if (moved) return { status: 301, location: productPath(moved.slug) + search };

  const { page, needs, params, path } = pageAt(pathname);
  if (path === HALWA_PATH)
    return { status: 302, location: halwaPath(await load('GET /api/search', HALWA_SEARCH)) };

  const data: PageData = {};
  const query = new URLSearchParams(search);
  for (const [name, input] of [...ON_EVERY_PAGE, ...needs.map((need) => need(params, query))])
    data[keyOf(name, input)] = await load(name, input);
  // A product is also found by its id, and by any address that it had before.
  const product =
    params.slug && (data[keyOf('GET /api/products/:id', { id: params.slug })] as { slug: string } | null);
  if (product && product.slug !== params.slug)
    return { status: 301, location: productPath(product.slug) + search };
  await page.load();

  const html = renderToString(
    <div id="root">
      <StaticRouter location={url}>
        <App data={data} />
      </StaticRouter>
    </div>,
  );
  // React puts what belongs in the head, such as the title, before the root.
  const start = html.indexOf(ROOT_TAG);
  return {
    status: isPage(pathname) && !Object.values(data).includes(null) ? 200 : 404,
    head: html.slice(0, start),
    body: html.slice(start) + dataScript(data),
    module: page.module,
  };
};
