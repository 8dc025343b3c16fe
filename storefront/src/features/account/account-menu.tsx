import { localPath } from '@porunai/domain/i18n/locale';
import { formatPhone } from '@porunai/domain/identity/phone';
import { UserRound } from 'lucide-react';
import { useEffect, useRef, useState, type MouseEvent, type ReactNode } from 'react';
import { createPortal } from 'react-dom';
import { Link } from 'react-router-dom';
import { useUser, worksInShop } from '../../api/session';
import { useHydrated } from '../../browser/use-hydrated';
import { loadTranslations } from '../../text/load-translations';
import { t } from '../../text/t';
import { Badge } from '../../ui/feedback/badge';
import { useToast } from '../../ui/feedback/toast';
import styles from './account-menu.module.css';
import { signOut } from './sign-out';

type ModalModule = typeof import('./sign-in/sign-in-modal');

/** `className` styles the control in the header; its text shows only where there is room. */
export function AccountMenu({ className }: { className?: string }): ReactNode {
  const user = useUser();
  const menu = useRef<HTMLDetailsElement>(null);
  const [modal, setModal] = useState<ModalModule>();
  const [toast, showToast] = useToast(5);

  useEffect(() => {
    function close(event: globalThis.MouseEvent | KeyboardEvent): void {
      const stays =
        'key' in event
          ? event.key !== 'Escape'
          : menu.current?.firstElementChild?.contains(event.target as Node);
      if (!stays) menu.current?.removeAttribute('open');
    }
    document.addEventListener('click', close);
    document.addEventListener('keydown', close);
    return () => {
      document.removeEventListener('click', close);
      document.removeEventListener('keydown', close);
    };
  }, []);

  /** The link is a real one, which leads to the same form on a page if the modal's script doesn't come. */
  function openModal(event: MouseEvent<HTMLAnchorElement>): void {
    event.preventDefault();
    const { href } = event.currentTarget;
    Promise.all([import('./sign-in/sign-in-modal'), loadTranslations('buying')]).then(
      ([loaded]) => setModal(loaded),
      () => window.location.assign(href),
    );
  }

  function closeModal(): void {
    setModal(undefined);
    menu.current?.querySelector('summary')?.focus();
  }

  async function leave(): Promise<void> {
    if (!(await signOut())) showToast('error', t('account.logoutFailed'));
  }

  return (
    <>
      <details ref={menu} className={styles.menu}>
        <summary className={className} aria-label={t('nav.account')}>
          <UserRound size={22} />
          <span>{t('nav.account')}</span>
        </summary>
        {user ? (
          <div className={styles.sheet}>
            <p>
              {user.phone ? formatPhone(user.phone) : user.isAdmin || !user.name ? user.email : user.name}{' '}
              {user.isAdmin && <Badge tone="leaf">{t('nav.admin')}</Badge>}
            </p>
            {worksInShop(user) && <Link to="/admin">{t('nav.dashboard')}</Link>}
            <Link to="/wishlist">{t('account.myWishlist')}</Link>
            <Link to="/orders">{t('nav.orders')}</Link>
            <Link to="/my-account">{t('account.title')}</Link>
            <button type="button" onClick={leave}>
              {t('nav.signOut')}
            </button>
          </div>
        ) : (
          <div className={styles.sheet}>
            <a href={localPath('/account')} onClick={openModal}>
              {t('account.signIn')}
            </a>
            <Link to="/wishlist">{t('account.wishlist')}</Link>
          </div>
        )}
      </details>
      {/* Outside the header, whose styles and filters would reach into them. */}
      {useHydrated() &&
        createPortal(
          <>
            {modal && <modal.SignInModal onClose={closeModal} />}
            {toast}
          </>,
          document.body,
        )}
    </>
  );
}
