import { lazy, Suspense, type ReactNode } from 'react';
import { Link, Outlet } from 'react-router-dom';
import { useMenus, useShop } from '../../api/use-call';
import { useHydrated } from '../../browser/use-hydrated';
import { t } from '../../text/t';
import { ErrorBoundary } from '../../ui/feedback/error-boundary';
import { BelowFold } from '../../ui/layout/below-fold';
import { Footer } from './footer';
import { Header } from './header';
import styles from './shop-shell.module.css';
import { ListSync } from './list-sync';
import { MenuLink } from './menu-link';
import { useCouponLink } from './use-coupon-link';

// The shop must work for someone whose browser blocks this.
const Consent = lazy(() =>
  import('../../features/analytics/consent').catch(() => ({ default: (): ReactNode => null })),
);

function Analytics(): ReactNode {
  return (
    useHydrated() && (
      <Suspense>
        <ErrorBoundary>
          <Consent />
        </ErrorBoundary>
      </Suspense>
    )
  );
}

export function ShopShell(): ReactNode {
  const { demo, pauseMessage, googleAnalyticsId, metaPixelId } = useShop();
  const { announcement } = useMenus();
  useCouponLink();
  return (
    <>
      <a href="#content" className={styles.skip}>
        {t('page.skip')}
      </a>
      {demo && (
        <aside className={styles.ribbon}>
          {t('demo.ribbon')} <Link to="/inbox">{t('demo.inbox')}</Link>
        </aside>
      )}
      {announcement && (
        <aside className={styles.announcement} aria-label={t('nav.announcement')}>
          {announcement.link ? (
            <MenuLink label={announcement.text} link={announcement.link} />
          ) : (
            announcement.text
          )}
        </aside>
      )}
      <Header />
      <main id="content" tabIndex={-1} className={styles.content}>
        {pauseMessage && (
          <p role="status" className={styles.pause}>
            {pauseMessage}
          </p>
        )}
        <Outlet />
      </main>
      <BelowFold>
        <Footer />
      </BelowFold>
      <ListSync />
      {(googleAnalyticsId || metaPixelId) && <Analytics />}
    </>
  );
}
