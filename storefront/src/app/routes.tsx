import type { Input } from '@porunai/domain/api/contract';
import { cmsPath } from '@porunai/domain/links';
import { matchRoutes, type Params, type RouteObject } from 'react-router-dom';
import type { PublicName } from '../api/use-call';
import { SignInGuard } from '../features/account/sign-in-guard';
import { searchFor } from '../features/shop/shop-query';
import { lazyPage, type LazyPage } from './lazy-page';
import { ShopShell } from './shop-shell';

export type Need = { [Name in PublicName]: [Name, Input<Name>] }[PublicName];

interface PageFacts {
  page: LazyPage;
  /** The public call that the server makes before rendering. If it finds nothing, the page is a 404. */
  need?(params: Params, query: URLSearchParams): Need;
}

function pages(paths: string[], file: string, need?: PageFacts['need']): RouteObject[] {
  const page = lazyPage(file);
  return paths.map((path) => ({
    path,
    Component: page.Component,
    handle: { page, need } satisfies PageFacts,
  }));
}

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
      ...pages(['/cart'], 'features/cart/cart-page'),
      ...pages(['/login', '/account', '/otplogin'], 'features/account/sign-in-page'),
      ...pages(['/inbox'], 'features/inbox/inbox-page'),
      {
        element: <SignInGuard />,
        children: [
          ...pages(['/checkout'], 'features/checkout/checkout-page'),
          ...pages(['/orders'], 'features/orders/orders-page'),
          ...pages(['/order-confirmation/:id'], 'features/orders/order-page'),
        ],
      },
      ...pages([ANY_OTHER_PATH], 'app/not-found-page'),
    ],
  },
  {
    element: <SignInGuard asAdmin />,
    children: [
      {
        Component: lazyPage('panel/panel-shell').Component,
        children: [
          ...pages(['/admin'], 'panel/dashboard-page'),
          ...pages(['/adminorders'], 'panel/orders-page'),
          ...pages(['/admin/settings'], 'panel/settings-page'),
        ],
      },
    ],
  },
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
