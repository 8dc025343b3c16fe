import type { ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { useUser, worksInShop } from '../../api/session';
import { useShop } from '../../api/use-call';
import { useHydrated } from '../../browser/use-hydrated';
import { t } from '../../text/t';
import { ButtonLink } from '../../ui/forms/button';
import { EmptyState, PageLoading } from '../../ui/feedback/states';

/** Navigation state for the sign-in page: where to go afterwards, and with what state. */
export interface AfterSignIn {
  from: string;
  state?: unknown;
  asAdmin?: boolean;
  /** Why they must sign in, when it isn't the usual reason. */
  notice?: string;
}

interface Props {
  asAdmin?: boolean;
  isCheckout?: boolean;
  skeleton?: ReactNode;
}

/** Shows its pages only in the browser, to someone signed in. The server renders just a skeleton for them. */
export function SignInGuard({ asAdmin, isCheckout, skeleton = <PageLoading /> }: Props): ReactNode {
  const user = useUser();
  const { guestCheckout } = useShop();
  const { pathname, search, state } = useLocation();
  const after: AfterSignIn = { from: pathname + search, state, asAdmin };

  if (!useHydrated()) return skeleton;
  if (!user && isCheckout && guestCheckout) return <Outlet />;
  if (!user) return <Navigate to="/login" state={after} replace />;
  if (asAdmin && !worksInShop(user)) {
    return (
      // The panel's pages are outside the shop's header and footer.
      <main>
        <EmptyState isPage title={t('signIn.denied')}>
          <ButtonLink to="/login" state={after}>
            {t('signIn.asAdmin')}
          </ButtonLink>
          <ButtonLink to="/shop" variant="outline">
            {t('nav.shop')}
          </ButtonLink>
        </EmptyState>
      </main>
    );
  }
  return <Outlet key={user.uid} />;
}
