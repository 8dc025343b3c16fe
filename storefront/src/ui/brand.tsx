import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useShop } from '../api/use-call';
import styles from './brand.module.css';
import { Kolam } from './kolam';

export function Brand({ to = '/' }: { to?: string }): ReactNode {
  return (
    <Link to={to} className={styles.brand}>
      <Kolam size={30} />
      <span>{useShop().shopName}</span>
    </Link>
  );
}
