import type { ReactNode } from 'react';
import { Outlet } from 'react-router-dom';
import { Brand } from '../../ui/theme/brand';
import { Notice } from '../../ui/feedback/notice';
import { Alerts } from './alerts';
import { PanelNav } from './panel-nav';
import styles from './panel-shell.module.css';
import { PauseNotice } from './pause-notice';
import { useToDo } from '../api/use-to-do';
import { shellText } from './text';

export default function PanelShell(): ReactNode {
  // Only the admin gets an answer, and it is asked for all the time: so its failure says that the page may be stale.
  const { error } = useToDo();
  return (
    <>
      <header className={styles.bar}>
        <div className="page">
          <Brand to="/admin" isOnDark />
          <PanelNav />
        </div>
      </header>
      <main id="content" tabIndex={-1} className={`page stack ${styles.content}`}>
        {error && (
          <div className={styles.outOfTouch}>
            <Notice kind="error">{shellText('nav.unverified', { reason: error.message })}</Notice>
          </div>
        )}
        <PauseNotice />
        <Alerts />
        <Outlet />
      </main>
    </>
  );
}
