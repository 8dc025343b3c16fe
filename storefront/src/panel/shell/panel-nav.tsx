import { ChevronDown, Menu } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { useShop } from '../../api/use-call';
import { useDropdown } from '../../browser/use-dropdown';
import { signOut } from '../../features/account/sign-out';
import { t } from '../../text/t';
import { Button } from '../../ui/forms/button';
import { Drawer } from '../../ui/layout/drawer';
import { helpFor } from './help-links';
import { isCurrent, linksFor, menusFor, ORDERS_LINK, type PanelLink, type PanelMenu } from './panel-links';
import styles from './panel-nav.module.css';
import { storedSale } from '../counter/sale';
import { storedDraft } from '../new-order/stored-draft';
import { useToDo } from '../api/use-to-do';
import { PanelSearch } from './search/panel-search';
import { shellText } from './text';
import { useCan } from '../api/use-can';

const MOST_SHOWN = 999;

async function logOut(): Promise<void> {
  storedDraft.set(null);
  storedSale.set(null);
  // The panel is gone by then, and a notice in it would be too.
  if (!(await signOut())) alert(t('account.logoutFailed'));
}

function useWaiting(links: PanelLink[]): number {
  const { data } = useToDo();
  return links.reduce((sum, { waiting }) => sum + (waiting && data ? data[waiting] : 0), 0);
}

function Item({ link }: { link: PanelLink }): ReactNode {
  const count = useWaiting([link]);
  const { pathname } = useLocation();
  return (
    <Link
      to={link.to}
      aria-current={isCurrent(link, pathname) ? 'page' : undefined}
      reloadDocument={link.to.startsWith('/cms')}
    >
      {link.name}
      {count > 0 && (
        <span className={styles.count}>
          {count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}
          <span className="unseen"> {shellText('nav.waiting')}</span>
        </span>
      )}
    </Link>
  );
}

function Items({ links }: { links: PanelLink[] }): ReactNode {
  return links.map((link) => <Item key={link.to} link={link} />);
}

/** In a tab of its own, so that the steps can be read beside the page, and nothing that was typed is lost. */
function HelpLink(): ReactNode {
  return (
    <a href={helpFor(useLocation().pathname)} target="_blank" rel="noreferrer">
      {shellText('nav.help')}
    </a>
  );
}

/** What goes in a menu's `<details>`. While it is closed, a dot says that something in it waits. */
function MenuParts({ name, links }: PanelMenu): ReactNode {
  return (
    <>
      <summary>
        {name}
        {useWaiting(links) > 0 && (
          <span role="img" aria-label={shellText('nav.someWaiting')} className={styles.dot} />
        )}
        <ChevronDown size={16} />
      </summary>
      <div>
        <Items links={links} />
      </div>
    </>
  );
}

function Dropdown(menu: PanelMenu): ReactNode {
  return (
    <details className={styles.dropdown} {...useDropdown()}>
      <MenuParts {...menu} />
    </details>
  );
}

function useMenusShown(): PanelMenu[] {
  const toDo = useToDo().data;
  return menusFor(useCan(), {
    cashOnDelivery: useShop().paymentMethods.includes('cod'),
    courier: Boolean(toDo?.courier),
    tableAndCounter: Boolean(toDo?.hasTableAndCounter),
  });
}

/** One menu is open at a time, at first that of the page, so the sheet fits a phone. */
function PhoneMenu(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { key, pathname } = useLocation();
  const can = useCan();
  const menus = useMenusShown();
  useEffect(() => setOpen(false), [key]);
  return (
    <div className={styles.narrow}>
      <Item link={ORDERS_LINK} />
      <button type="button" aria-label={t('nav.menu')} aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <Menu size={23} />
      </button>
      <Drawer
        title={t('nav.menu')}
        isOpen={isOpen}
        onClose={() => setOpen(false)}
        footer={
          <Button variant="outline" data-leaves onClick={logOut}>
            {shellText('nav.logout')}
          </Button>
        }
      >
        <div className={styles.sheet}>
          <div>
            <Items links={linksFor(can)} />
            <HelpLink />
          </div>
          {menus.map((menu) => (
            <details
              key={menu.name}
              name="panel-menu"
              open={menu.links.some((link) => isCurrent(link, pathname))}
            >
              <MenuParts {...menu} />
            </details>
          ))}
        </div>
      </Drawer>
    </div>
  );
}

/** A row of links and menus on a laptop. On a phone, Orders and a button for the rest. Both have the search. */
export function PanelNav(): ReactNode {
  const can = useCan();
  const menus = useMenusShown();
  return (
    <nav aria-label={shellText('nav.label')} className={styles.nav}>
      <div className={styles.wide}>
        <Items links={linksFor(can)} />
        {menus.map((menu) => (
          <Dropdown key={menu.name} {...menu} />
        ))}
      </div>
      <PanelSearch />
      <div className={styles.wide}>
        <HelpLink />
        <button type="button" data-leaves onClick={logOut}>
          {shellText('nav.logout')}
        </button>
      </div>
      <PhoneMenu />
    </nav>
  );
}
