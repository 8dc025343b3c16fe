import type { RouteObject } from 'react-router-dom';
import { pages } from './page-route';

export const accountRoutes: RouteObject[] = [
  ...pages(['/login', '/account', '/otplogin'], 'features/account/sign-in-page'),
  ...pages(['/inbox'], 'features/inbox/inbox-page'),
];
