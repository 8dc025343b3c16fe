import { cmsPath } from '@porunai/domain/links';
import { matchRoutes, type Params, type RouteObject } from 'react-router-dom';
import { searchFor } from '../features/shop/shop-query';
import { accountRoutes } from './account-routes';
import { buyingRoutes } from './buying-routes';
import { pages, type PageFacts } from './page-route';
import { panelRoutes } from './panel-routes';
import { ShopShell } from './shop-shell';

export const ANY_OTHER_PATH = '*';

export const routes: RouteObject[] = [
  {
    Component: ShopShell,
    children: [
      ...pages(['/', '/home'], 'features/home/home-page', () => ['GET /api/home', {}]),
      ...pages(['/shop'], 'features/shop/shop-page', (_, query) => ['GET /api/search', searchFor(query)]),
      ...pages(['/fooditem/:slug'], 'features/product/product-page', ({ slug = '' }) => [
        'GET /api/products/:id',
        { id: slug },
      ]),
      ...buyingRoutes,
      ...accountRoutes,
      ...pages([ANY_OTHER_PATH], 'app/not-found-page'),
    ],
  },
  panelRoutes,
];

/** The admin's addresses for content, which is edited in the CMS. */
const IN_THE_CMS = new Map(
  Object.entries({
    '/addprod': 'product',
    '/addcat': 'category',
    '/adddis': 'district',
    '/deal': 'deal',
    '/about-us': 'about',
    '/testimonial': 'testimonial',
  }),
);

export function cmsPageAt(pathname: string): string | undefined {
  const type = IN_THE_CMS.get(pathname.toLowerCase().replace(/\/$/, ''));
  return type && cmsPath(type);
}

export function pageAt(pathname: string): PageFacts & { path: string | undefined; params: Params } {
  const match = matchRoutes(routes, pathname)?.at(-1);
  if (!match) throw new Error(`No route takes ${pathname}`);
  return { ...(match.route.handle as PageFacts), path: match.route.path, params: match.params };
}
