import type { ReactNode } from 'react';
import { Link, NavLink, Outlet } from 'react-router-dom';
import { signOut } from '../features/account/sign-out';
import { Brand } from '../ui/brand';
import styles from './panel-shell.module.css';
import { panelText } from './text';

export default function PanelShell(): ReactNode {
  return (
    <>
      <header className={styles.bar}>
        <div className="page">
          <Brand to="/admin" />
          <button type="button" onClick={signOut}>
            {panelText('nav.logout')}
          </button>
          <nav aria-label={panelText('nav.label')}>
            <NavLink to="/admin" end>
              {panelText('nav.home')}
            </NavLink>
            <NavLink to="/adminorders">{panelText('nav.orders')}</NavLink>
            <NavLink to="/users">{panelText('nav.users')}</NavLink>
            <NavLink to="/contact-messages">{panelText('nav.messages')}</NavLink>
            <a href="/cms/admin">{panelText('nav.cms')}</a>
            <NavLink to="/admin/settings">{panelText('nav.settings')}</NavLink>
            <Link to="/">{panelText('nav.shop')}</Link>
          </nav>
        </div>
      </header>
      <main id="content" tabIndex={-1} className={`page stack ${styles.content}`}>
        <Outlet />
      </main>
    </>
  );
}
