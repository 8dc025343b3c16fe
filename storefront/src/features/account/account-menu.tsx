import { formatPhone } from '@porunai/domain/phone';
import { UserRound } from 'lucide-react';
import { useEffect, useRef, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useUser } from '../../api/session';
import { t } from '../../text/t';
import { Badge } from '../../ui/badge';
import styles from './account-menu.module.css';
import { signOut } from './sign-out';

/** `className` styles the control in the header; its text shows only where there is room. */
export function AccountMenu({ className }: { className?: string }): ReactNode {
  const user = useUser();
  const menu = useRef<HTMLDetailsElement>(null);

  useEffect(() => {
    function close(event: MouseEvent | KeyboardEvent): void {
      const stays = 'key' in event ? event.key !== 'Escape' : (event.target as Element).closest('summary');
      if (!stays) menu.current?.removeAttribute('open');
    }
    document.addEventListener('click', close);
    document.addEventListener('keydown', close);
    return () => {
      document.removeEventListener('click', close);
      document.removeEventListener('keydown', close);
    };
  }, []);

  if (!user) {
    return (
      <Link to="/login" className={className} aria-label={t('nav.signIn')}>
        <UserRound size={22} />
        <span>{t('nav.signIn')}</span>
      </Link>
    );
  }
  return (
    <details ref={menu} className={styles.menu}>
      <summary className={className} aria-label={t('nav.account')}>
        <UserRound size={22} />
        <span>{t('nav.account')}</span>
      </summary>
      <div className={styles.sheet}>
        <p>
          {user.phone ? formatPhone(user.phone) : user.email}{' '}
          {user.isAdmin && <Badge tone="leaf">{t('nav.admin')}</Badge>}
        </p>
        {user.isAdmin && <Link to="/admin">{t('nav.dashboard')}</Link>}
        <Link to="/orders">{t('nav.orders')}</Link>
        <button type="button" onClick={signOut}>
          {t('nav.signOut')}
        </button>
      </div>
    </details>
  );
}
