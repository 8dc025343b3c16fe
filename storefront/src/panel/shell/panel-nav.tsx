import { ChevronDown, Menu } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';
import { NavLink, useLocation } from 'react-router-dom';
import { useDropdown } from '../../browser/use-dropdown';
import { signOut } from '../../features/account/sign-out';
import { t } from '../../text/t';
import { Button } from '../../ui/forms/button';
import { Drawer } from '../../ui/layout/drawer';
import { LINKS, MENUS, ORDERS_LINK, type PanelLink, type PanelMenu } from './panel-links';
import styles from './panel-nav.module.css';
import { storedDraft } from '../new-order/stored-draft';
import { useToDo } from '../api/use-to-do';
import { shellText } from './text';

const MOST_SHOWN = 999;

async function logOut(): Promise<void> {
  storedDraft.set(null);
  // The panel is gone by then, and a notice in it would be too.
  if (!(await signOut())) alert(t('account.logoutFailed'));
}

function Item({ link: { name, to, waiting } }: { link: PanelLink }): ReactNode {
  const { data } = useToDo();
  const count = waiting && data ? data[waiting] : 0;
  return (
    <NavLink to={to} end reloadDocument={to.startsWith('/cms')}>
      {name}
      {count > 0 && (
        <span className={styles.count}>
          {count > MOST_SHOWN ? `${MOST_SHOWN}+` : count}
          <span className="unseen"> {shellText('nav.waiting')}</span>
        </span>
      )}
    </NavLink>
  );
}

function Items({ links }: { links: PanelLink[] }): ReactNode {
  return links.map((link) => <Item key={link.to} link={link} />);
}

function Dropdown({ name, links }: PanelMenu): ReactNode {
  return (
    <details className={styles.dropdown} {...useDropdown()}>
      <summary>
        {name}
        <ChevronDown size={16} />
      </summary>
      <div>
        <Items links={links} />
      </div>
    </details>
  );
}

function PhoneMenu(): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const { key } = useLocation();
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
            <Items links={LINKS} />
          </div>
          {MENUS.map(({ name, links }) => (
            <section key={name}>
              <h3>{name}</h3>
              <Items links={links} />
            </section>
          ))}
        </div>
      </Drawer>
    </div>
  );
}

/** A row of links and menus on a laptop. On a phone, Orders and a button for the rest. */
export function PanelNav(): ReactNode {
  return (
    <nav aria-label={shellText('nav.label')} className={styles.nav}>
      <div className={styles.wide}>
        <Items links={LINKS} />
        {MENUS.map((menu) => (
          <Dropdown key={menu.name} {...menu} />
        ))}
        <button type="button" data-leaves onClick={logOut}>
          {shellText('nav.logout')}
        </button>
      </div>
      <PhoneMenu />
    </nav>
  );
}
