import { language, pathIn } from '@porunai/domain/i18n/locale';
import { useEffect, type ReactNode } from 'react';
import { useLocation, type RouteObject } from 'react-router-dom';
import { SignInGuard } from '../../features/account/sign-in-guard';
import { lazyPage } from './lazy-page';
import { pages } from './page-route';

/** The panel is in English only, so a Tamil page leaves for it. */
function PanelGuard(): ReactNode {
  const { pathname, search } = useLocation();
  const isEnglish = language() === 'en';
  useEffect(() => {
    if (!isEnglish) window.location.replace(pathIn('en', pathname + search));
  }, [isEnglish, pathname, search]);
  return isEnglish && <SignInGuard asAdmin />;
}

export const panelRoutes: RouteObject = {
  Component: PanelGuard,
  children: [
    {
      Component: lazyPage('panel/shell/panel-shell').Component,
      children: [
        ...pages(['/admin'], 'panel/dashboard/dashboard-page'),
        ...pages(['/adminorders'], 'panel/orders/orders-page'),
        ...pages(['/admin/new-order'], 'panel/new-order/new-order-page'),
        ...pages(['/admin/packing-table'], 'panel/packing-table/table-page'),
        ...pages(['/admin/counter'], 'panel/counter/counter-page'),
        ...pages(['/admin/day-close'], 'panel/day-close/close-page'),
        ...pages(['/admin/courier'], 'panel/courier/courier-page'),
        ...pages(['/admin/balances'], 'panel/balances/balances-page'),
        ...pages(['/admin/remittances'], 'panel/remittances/remittances-page'),
        ...pages(['/admin/money-to-check'], 'panel/money-to-check/issues-page'),
        ...pages(['/admin/customers'], 'panel/customers/customers-page'),
        ...pages(['/admin/customers/import'], 'panel/customers/import-page'),
        ...pages(['/admin/customers/:id'], 'panel/customers/customer-page'),
        ...pages(['/users'], 'panel/customers/users-page'),
        ...pages(['/contact-messages'], 'panel/messages/messages-page'),
        ...pages(['/admin/reviews'], 'panel/reviews/reviews-page'),
        ...pages(['/admin/reports'], 'panel/reports/reports-page'),
        ...pages(['/admin/accountant'], 'panel/accounting/accountant-page'),
        ...pages(['/admin/import'], 'panel/import/import-page'),
        ...pages(['/admin/redirects'], 'panel/redirects/redirects-page'),
        ...pages(['/admin/coupons'], 'panel/coupons/coupons-page'),
        ...pages(['/admin/low-stock'], 'panel/stock/low-stock-page'),
        ...pages(['/admin/batches'], 'panel/stock/batches-page'),
        ...pages(['/admin/missed-searches'], 'panel/search/missed-searches-page'),
        ...pages(['/admin/undelivered'], 'panel/messages/undelivered-page'),
        ...pages(['/admin/look'], 'panel/look/look-page'),
        ...pages(['/admin/opening'], 'panel/setup/setup-page'),
        ...pages(['/admin/staff'], 'panel/staff/staff-page'),
        ...pages(['/admin/two-step'], 'panel/two-step/two-step-page'),
        ...pages(['/admin/settings'], 'panel/settings/settings-page'),
      ],
    },
  ],
};
