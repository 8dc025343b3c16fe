import type { RouteObject } from 'react-router-dom';
import { SignInGuard } from '../features/account/sign-in-guard';
import { lazyPage } from './lazy-page';
import { pages } from './page-route';

export const panelRoutes: RouteObject = {
  element: <SignInGuard asAdmin />,
  children: [
    {
      Component: lazyPage('panel/panel-shell').Component,
      children: [
        ...pages(['/admin'], 'panel/dashboard-page'),
        ...pages(['/adminorders'], 'panel/orders-page'),
        ...pages(['/users'], 'panel/users-page'),
        ...pages(['/contact-messages'], 'panel/messages-page'),
        ...pages(['/admin/accountant'], 'panel/accountant-page'),
        ...pages(['/admin/low-stock'], 'panel/low-stock-page'),
        ...pages(['/admin/undelivered'], 'panel/undelivered-page'),
        ...pages(['/admin/settings'], 'panel/settings-page'),
      ],
    },
  ],
};
