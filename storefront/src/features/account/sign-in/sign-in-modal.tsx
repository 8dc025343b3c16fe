import { X } from 'lucide-react';
import { useEffect, useEffectEvent, useId, useRef, useState, type ReactNode } from 'react';
import { useLocation, useNavigate } from 'react-router-dom';
import { startSession, useUser, worksInShop } from '../../../api/session';
import { Notice } from '../../../ui/feedback/notice';
import { SignIn } from './sign-in';
import styles from './sign-in.module.css';
import { signInText } from '../../../text/sign-in-text';

const CLOSE_AFTER_MS = 1000;

type Outcome = 'login.done' | 'login.adminDone' | 'phone.done';

export function SignInModal({ onClose }: { onClose(): void }): ReactNode {
  const dialog = useRef<HTMLDialogElement>(null);
  const titleId = useId();
  const [outcome, setOutcome] = useState<Outcome>();
  const user = useUser();
  const navigate = useNavigate();
  const { pathname } = useLocation();

  useEffect(() => {
    const element = dialog.current;
    if (!element?.open) element?.showModal();
    element?.querySelector('input')?.focus();
  }, []);

  // A link inside it, or Back, has changed the page behind.
  const [openedAt] = useState(pathname);
  useEffect(() => {
    if (pathname !== openedAt) dialog.current?.close();
  }, [pathname, openedAt]);

  const finish = useEffectEvent(() => {
    dialog.current?.close();
    if (worksInShop(user)) void navigate('/admin');
    // From any other page, the shopper stays with what they were looking at.
    if (outcome === 'phone.done' && pathname === '/') void navigate('/home', { replace: true });
  });
  useEffect(() => {
    const timer = outcome && setTimeout(finish, CLOSE_AFTER_MS);
    return () => clearTimeout(timer);
  }, [outcome]);

  const heading = (title: string): ReactNode => <h2 id={titleId}>{title}</h2>;
  return (
    <dialog ref={dialog} className={`card ${styles.modal}`} aria-labelledby={titleId} onClose={onClose}>
      {outcome ? (
        <div className="stack">
          {heading(signInText('title.login'))}
          <Notice kind="success">{signInText(outcome)}</Notice>
        </div>
      ) : (
        <SignIn
          first="login"
          heading={heading}
          onSignedIn={(session, mode) => {
            startSession(session);
            if (session.user.isAdmin) setOutcome('login.adminDone');
            else setOutcome(mode === 'phone' ? 'phone.done' : 'login.done');
          }}
        />
      )}
      <button
        type="button"
        className={styles.close}
        aria-label={signInText('close')}
        onClick={() => dialog.current?.close()}
      >
        <X size={22} />
      </button>
    </dialog>
  );
}
