import type { RouteObject } from 'react-router-dom';
import { SignInGuard } from '../../features/account/sign-in-guard';
import { CheckoutFrame } from '../../features/checkout/checkout-frame';
import { pages } from './page-route';

export const buyingRoutes: RouteObject[] = [
  ...pages(['/cart'], 'features/cart/cart-page'),
  ...pages(['/wishlist'], 'features/wishlist/wishlist-page'),
  ...pages(['/order/:token'], 'features/orders/order-link-page'),
  {
    element: <SignInGuard isCheckout skeleton={<CheckoutFrame />} />,
    children: pages(['/checkout'], 'features/checkout/checkout-page'),
  },
  {
    element: <SignInGuard />,
    children: [
      ...pages(['/orders'], 'features/orders/orders-page'),
      ...pages(['/order-confirmation', '/order-confirmation/:id'], 'features/orders/order-page'),
    ],
  },
];
