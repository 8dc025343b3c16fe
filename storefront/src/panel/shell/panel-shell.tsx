import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { Navigate, Outlet, useLocation } from 'react-router-dom';
import { updateUser, useUser } from '../../api/session';
import { Brand } from '../../ui/theme/brand';
import { Notice } from '../../ui/feedback/notice';
import { EmptyState } from '../../ui/feedback/states';
import { ButtonLink } from '../../ui/forms/button';
import { Alerts } from './alerts';
import { firstPageFor, isCurrent, mayOpen } from './panel-links';
import { PanelNav } from './panel-nav';
import styles from './panel-shell.module.css';
import { PauseNotice } from './pause-notice';
import { useToDo } from '../api/use-to-do';
import { shellText } from './text';
import { useCan } from '../api/use-can';

/** Everyone comes to Home after signing in, and goes on from there if it isn't theirs. */
function PermittedPage(): ReactNode {
  const can = useCan();
  const { pathname } = useLocation();
  if (mayOpen(can, pathname)) return <Outlet />;
  if (isCurrent({ to: '/admin' }, pathname)) return <Navigate to={firstPageFor(can)} replace />;
  return (
    <EmptyState isPage title={shellText('denied.title')} hint={shellText('denied.hint')}>
      <ButtonLink to={firstPageFor(can)}>{shellText('denied.back')}</ButtonLink>
    </EmptyState>
  );
}

export default function PanelShell(): ReactNode {
  // Only those who work here get an answer, and it is asked for all the time: so its failure says that the page may be stale.
  const { data, error } = useToDo();
  const user = useUser();
  const role = data?.role;
  const takeRole = useEffectEvent(() => {
    if (user && role && role !== user.role) updateUser({ ...user, role });
  });
  // Only when the answer changes. Another tab shares the stored user, and may have a newer answer.
  useEffect(() => takeRole(), [role]);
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
        <PermittedPage />
      </main>
    </>
  );
}
