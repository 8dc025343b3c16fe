import { localName } from '@porunai/domain/i18n/locale';
import { CATEGORY_LIST, shopPath } from '@porunai/domain/pages/links';
import { ChevronDown, Menu } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useCategories, useMenus } from '../../api/use-call';
import { useDropdown } from '../../browser/use-dropdown';
import { useHydrated } from '../../browser/use-hydrated';
import { itemCount, t } from '../../text/t';
import { Drawer } from '../../ui/layout/drawer';
import { Photo } from '../../ui/display/photo';
import { LanguageSwitch } from './language-switch';
import { MenuLink } from './menu-link';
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

function Dropdown({ label }: { label: string }): ReactNode {
  return (
    // It can be opened before the script has come.
    <details className={styles.dropdown} {...useDropdown()} suppressHydrationWarning>
      <summary>
        {label}
        <ChevronDown size={17} />
      </summary>
      <CategoryLinks />
    </details>
  );
}

/** About as many letters as the narrowest wide header has room for, with the gaps between links. */
const ROOM = 62;

/** Of a long menu, the header shows what fits, and keeps its button for the rest. */
export function useIsMenuLong(): boolean {
  return useMenus().header.reduce((letters, { label }) => letters + label.length + 3, 0) > ROOM;
}

/** The shop's links, laid out in the header. */
export function WideMenu(): ReactNode {
  const hasCategories = useCategories().length > 0;
  return (
    <div className={`${styles.wide} ${useIsMenuLong() ? styles.long : ''}`}>
      {useMenus().header.map((item, index) =>
        item.link === CATEGORY_LIST ? (
          hasCategories && <Dropdown key={index} label={item.label} />
        ) : (
          <MenuLink key={index} {...item} />
        ),
      )}
    </div>
  );
}

/** The same links, behind a button. */
export function PhoneMenu({ className }: { className: string }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const hasCategories = useCategories().length > 0;
  const { header } = useMenus();
  const list = header.find(({ link }) => link === CATEGORY_LIST);
  // Back closes it. The router's location would not tell, if the page that Back leaves was not drawn yet.
  useEffect(() => {
    const close = (): void => setOpen(false);
    window.addEventListener('popstate', close);
    return () => window.removeEventListener('popstate', close);
  }, []);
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
          {header.map((item, index) => item.link !== CATEGORY_LIST && <MenuLink key={index} {...item} />)}
          <LanguageSwitch />
          {hasCategories && list && (
            <>
              <h3>{list.label}</h3>
              <CategoryLinks />
            </>
          )}
        </div>
      </Drawer>
    </>
  );
}
