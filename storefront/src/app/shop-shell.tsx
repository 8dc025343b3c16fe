import type { ReactNode } from 'react';
import { Link, Outlet } from 'react-router-dom';
import { useShop } from '../api/use-call';
import { t } from '../text/t';
import { Below } from '../ui/below';
import { Footer } from './footer';
import { Header } from './header';
import styles from './shop-shell.module.css';
import { ShopperLists } from './shopper-lists';

export function ShopShell(): ReactNode {
  return (
    <>
      <a href="#content" className={styles.skip}>
        {t('page.skip')}
      </a>
      {useShop().demo && (
        <aside className={styles.ribbon}>
          {t('demo.ribbon')} <Link to="/inbox">{t('demo.inbox')}</Link>
        </aside>
      )}
      <Header />
      <main id="content" tabIndex={-1} className={styles.content}>
        <Outlet />
      </main>
      <Below>
        <Footer />
      </Below>
      <ShopperLists />
    </>
  );
}
