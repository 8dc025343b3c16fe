import type { ReactNode } from 'react';
import { Link, useLocation } from 'react-router-dom';
import { orderOptionsText } from '../../../text/order-options-text';
import styles from '../checkout-page.module.css';

export function GuestNote(): ReactNode {
  const { state } = useLocation();
  return (
    <p className={styles.guest}>
      {orderOptionsText('guest.note')}{' '}
      <Link to="/login" state={{ from: '/checkout', state }} replace>
        {orderOptionsText('guest.signIn')}
      </Link>
    </p>
  );
}
