import type { RouteObject } from 'react-router-dom';
import { SignInGuard } from '../../features/account/sign-in-guard';
import { pages } from './page-route';

export const accountRoutes: RouteObject[] = [
  ...pages(
    ['/login', '/account', '/register1', '/otp', '/otplogin', '/forgot-password'],
    'features/account/sign-in/sign-in-page',
  ),
  ...pages(['/verify-email'], 'features/account/sign-in/verify-email-page'),
  ...pages(['/reset-password'], 'features/account/sign-in/reset-password-page'),
  ...pages(['/inbox'], 'features/inbox/inbox-page'),
  { element: <SignInGuard />, children: pages(['/my-account'], 'features/account/my-account-page') },
];
