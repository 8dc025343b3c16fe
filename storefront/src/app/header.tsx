import { Search, ShoppingBasket } from 'lucide-react';
import { useSyncExternalStore, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { AccountMenu } from '../features/account/account-menu';
import { useCartCount } from '../features/cart/cart';
import { t } from '../text/t';
import { Brand } from '../ui/brand';
import styles from './header.module.css';
import { PhoneMenu, WideMenu } from './menus';

const SOLID_AFTER_PX = 50;

function onScroll(listener: () => void): () => void {
  window.addEventListener('scroll', listener, { passive: true });
  return () => window.removeEventListener('scroll', listener);
}

/** Until a script knows how far the page has scrolled, the header has the page's colour, which suits both. */
function useLook(): string | undefined {
  return useSyncExternalStore(
    onScroll,
    () => (window.scrollY > SOLID_AFTER_PX ? styles.solid : styles.clear),
    () => '',
  );
}

export function Header(): ReactNode {
  const count = useCartCount();
  return (
    <header className={`${styles.header} ${useLook()}`}>
      <nav className="page" aria-label={t('nav.label')}>
        <PhoneMenu className={`${styles.control} ${styles.menu}`} />
        <Brand />
        <WideMenu />
        <div className={styles.controls}>
          <Link
            to="/shop#search"
            className={`${styles.control} ${styles.search}`}
            aria-label={t('nav.search')}
          >
            <Search size={22} />
          </Link>
          <AccountMenu className={styles.control} />
          <Link to="/cart" className={styles.control} aria-label={t('nav.cartCount', { count })}>
            <ShoppingBasket size={23} />
            <span>{t('nav.cart')}</span>
            {count > 0 && <b className="figure">{count}</b>}
          </Link>
        </div>
      </nav>
    </header>
  );
}
