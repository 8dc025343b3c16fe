import { languageAt, pathIn } from '@porunai/domain/i18n/locale';
import { cmsPath, POLICIES } from '@porunai/domain/pages/links';
import { matchRoutes, type Params, type RouteObject } from 'react-router-dom';
import { HALWA_SEARCH, TOP_RATED_SEARCH } from '../../features/product/searches';
import { searchFor } from '../../features/shop/shop-query';
import { accountRoutes } from './account-routes';
import { buyingRoutes } from './buying-routes';
import { pages, type RouteData } from './page-route';
import { panelRoutes } from './panel-routes';
import { ShopShell } from '../shell/shop-shell';

export const ANY_OTHER_PATH = '*';
export const HALWA_PATH = '/items';

export const routes: RouteObject[] = [
  {
    Component: ShopShell,
    children: [
      ...pages(['/', '/home'], 'features/home/home-page', () => ['GET /api/home', {}]),
      ...pages(['/shop'], 'features/shop/shop-page', (_, query) => ['GET /api/search', searchFor(query)]),
      ...pages(
        ['/fooditem/:slug'],
        'features/product/product-page',
        ({ slug = '' }) => ['GET /api/products/:id', { id: slug }],
        ({ slug = '' }) => ['GET /api/products/:id/reviews', { id: slug }],
        () => ['GET /api/search', TOP_RATED_SEARCH],
      ),
      ...pages(['/fooditem'], 'features/product/product-redirect-page'),
      ...pages([HALWA_PATH], 'features/product/halwa-page', () => ['GET /api/search', HALWA_SEARCH]),
      ...pages(
        ['/collections/:slug'],
        'features/shop/collection-page',
        ({ slug = '' }) => ['GET /api/collections/:id', { id: slug }],
        ({ slug }, query) => ['GET /api/search', searchFor(query, slug)],
      ),
      ...pages(['/pages/:slug'], 'features/pages/content-page', ({ slug = '' }) => [
        'GET /api/pages/:id',
        { id: slug },
      ]),
      ...pages(['/faqs'], 'features/policies/faqs-page', () => ['GET /api/faqs', {}]),
      ...POLICIES.flatMap((id) =>
        pages([`/${id}`], 'features/policies/policy-page', () => ['GET /api/policies/:id', { id }]),
      ),
      ...buyingRoutes,
      ...accountRoutes,
      ...pages([ANY_OTHER_PATH], 'app/routes/not-found-page'),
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
  const type = IN_THE_CMS.get(pathIn('en', pathname).toLowerCase().replace(/\/$/, ''));
  return type && cmsPath(type);
}

export interface PageMatch extends RouteData {
  path: string | undefined;
  params: Params;
  /** The routes, without those that this path doesn't lead through. */
  branch: RouteObject[];
}

/** The router ranks and compiles every route at each match, and one request asks about its path several times. */
let last: { pathname: string; match: PageMatch } | undefined;

export function pageAt(pathname: string): PageMatch {
  if (last?.pathname === pathname) return last.match;
  const matches = matchRoutes(routes, pathname, pathIn(languageAt(pathname), '/')) ?? [];
  const leaf = matches.at(-1);
  if (!leaf) throw new Error(`No route takes ${pathname}`);
  const branch = matches
    .slice(0, -1)
    .reduceRight((children, { route }) => [{ ...route, children } as RouteObject], [leaf.route]);
  const match = { ...(leaf.route.handle as RouteData), path: leaf.route.path, params: leaf.params, branch };
  last = { pathname, match };
  return match;
}
