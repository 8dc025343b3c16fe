import type { ReactNode } from 'react';
import { Link, Outlet } from 'react-router-dom';
import { useShop } from '../../api/use-call';
import { t } from '../../text/t';
import { BelowFold } from '../../ui/layout/below-fold';
import { Footer } from './footer';
import { Header } from './header';
import styles from './shop-shell.module.css';
import { ListSync } from './list-sync';

export function ShopShell(): ReactNode {
  const { demo, pauseMessage } = useShop();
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
    </>
  );
}
