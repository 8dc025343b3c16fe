import { ShoppingBasket } from 'lucide-react';
import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { AccountMenu } from '../features/account/account-menu';
import { useCart } from '../features/cart/cart';
import { t } from '../text/t';
import { Brand } from '../ui/brand';
import styles from './header.module.css';

export function Header(): ReactNode {
  const count = useCart().reduce((sum, line) => sum + line.quantity, 0);
  return (
    <header className={styles.header}>
      <nav className="page" aria-label={t('nav.label')}>
        <Brand />
        <Link to="/shop" className={styles.shop}>
          {t('nav.shop')}
        </Link>
        <AccountMenu className={styles.control} />
        <Link to="/cart" className={styles.control} aria-label={t('nav.cartCount', { count })}>
          <ShoppingBasket size={23} />
          <span>{t('nav.cart')}</span>
          {count > 0 && <b className="figure">{count}</b>}
        </Link>
      </nav>
    </header>
  );
}
