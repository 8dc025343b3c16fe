import { localName } from '@porunai/domain/i18n/locale';
import { shopPath } from '@porunai/domain/pages/links';
import { ChevronDown, Menu } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useCategories } from '../../api/use-call';
import { useDropdown } from '../../browser/use-dropdown';
import { useHydrated } from '../../browser/use-hydrated';
import { itemCount, t } from '../../text/t';
import { Drawer } from '../../ui/layout/drawer';
import { Photo } from '../../ui/display/photo';
import { HomeLink } from './home-link';
import { LanguageSwitch } from './language-switch';
import styles from './menus.module.css';

function CategoryLinks(): ReactNode {
  return (
    <ul className={styles.categories}>
      {useCategories().map(({ name, picture, productCount }) => (
        <li key={name}>
          <Link to={shopPath({ category: name })}>
            <Photo picture={{ src: picture?.thumbnail }} />
            <span>
              {localName(name)} <small className="quiet">{itemCount(productCount)}</small>
            </span>
          </Link>
        </li>
      ))}
    </ul>
  );
}

function Dropdown(): ReactNode {
  return (
    // It can be opened before the script has come.
    <details className={styles.dropdown} {...useDropdown()} suppressHydrationWarning>
      <summary>
        {t('nav.categories')}
        <ChevronDown size={17} />
      </summary>
      <CategoryLinks />
    </details>
  );
}

/** The shop's links, laid out in the header. */
export function WideMenu(): ReactNode {
  return (
    <div className={styles.wide}>
      <Link to="/shop">{t('nav.shop')}</Link>
      <HomeLink anchor="deals">{t('nav.deals')}</HomeLink>
      {useCategories().length > 0 && <Dropdown />}
      <HomeLink anchor="about">{t('nav.about')}</HomeLink>
      <HomeLink anchor="footer">{t('nav.contact')}</HomeLink>
    </div>
  );
}

/** The same links, behind a button. */
export function PhoneMenu({ className }: { className: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const hasCategories = useCategories().length > 0;
  // Back changes the page behind it.
  const { key } = useLocation();
  useEffect(() => setOpen(false), [key]);
  return (
    <>
      <button
        type="button"
        className={className}
        aria-label={t('nav.menu')}
        aria-haspopup="dialog"
        aria-disabled={!useHydrated()}
        onClick={() => setOpen(true)}
      >
        <Menu size={23} />
      </button>
      <Drawer title={t('nav.menu')} isOpen={isOpen} onClose={() => setOpen(false)}>
        <div className={styles.phone} onClick={({ target }) => setOpen(!(target as Element).closest('a'))}>
          <Link to="/shop">{t('nav.shop')}</Link>
          <HomeLink anchor="deals">{t('nav.deals')}</HomeLink>
          <HomeLink anchor="about">{t('nav.about')}</HomeLink>
          <HomeLink anchor="footer">{t('nav.contact')}</HomeLink>
          <LanguageSwitch />
          {hasCategories && <h3>{t('nav.categories')}</h3>}
          <CategoryLinks />
        </div>
      </Drawer>
    </>
  );
}
