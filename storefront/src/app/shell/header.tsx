import { ShoppingBasket } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { AccountMenu } from '../../features/account/account-menu';
import { useCartCount } from '../../features/cart/cart';
import { HeaderSearch } from '../../features/search/header-search';
import { t } from '../../text/t';
import { ErrorBoundary } from '../../ui/feedback/error-boundary';
import { Brand, useHasLongName } from '../../ui/theme/brand';
import styles from './header.module.css';
import { LanguageSwitch } from './language-switch';
import { PhoneMenu, useIsMenuLong, WideMenu } from './menus';

const SOLID_AFTER_PX = 50;

/** Until a script knows how far the page has scrolled, the header has the page's colour, which suits both. */
function Bar({ children }: { children: ReactNode }): ReactNode {
  const [look, setLook] = useState<string | undefined>('');
  useEffect(() => {
    const follow = (): void => setLook(window.scrollY > SOLID_AFTER_PX ? styles.solid : styles.clear);
    requestAnimationFrame(follow);
    window.addEventListener('scroll', follow, { passive: true });
    return () => window.removeEventListener('scroll', follow);
  }, []);
  return <header className={`${styles.header} ${look}`}>{children}</header>;
}

export function Header(): ReactNode {
  const count = useCartCount();
  return (
    <Bar>
      <nav className="page" aria-label={t('nav.label')}>
        <PhoneMenu
          className={`${styles.control} ${styles.menu} ${useIsMenuLong() ? '' : styles.narrowOnly}`}
        />
        <Brand />
        <WideMenu />
        <div className={styles.controls}>
          <HeaderSearch className={`${styles.control} ${styles.search}`} />
          <LanguageSwitch
            className={`${styles.control} ${useHasLongName() ? styles.crowded : styles.language}`}
            isShort
          />
          <ErrorBoundary>
            <AccountMenu className={styles.control} />
          </ErrorBoundary>
          <Link to="/cart" className={styles.control} aria-label={t('nav.cartCount', { count })}>
            <ShoppingBasket size={23} />
            <span>{t('nav.cart')}</span>
            {count > 0 && <b className="figure">{count}</b>}
          </Link>
        </div>
      </nav>
    </Bar>
  );
}
