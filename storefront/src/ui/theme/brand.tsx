import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useShop } from '../../api/use-call';
import styles from './brand.module.css';
import { Kolam } from './kolam';

/** A longer name is set smaller, on two lines, so that it fits a phone's header. */
export function isLongName(name: string): boolean {
  return name.length > 8;
}

export function Brand({ to = '/' }: { to?: string }): ReactNode {
  const { shopName } = useShop();
  return (
    <Link to={to} className={styles.brand}>
      <Kolam size={30} />
      <span className={isLongName(shopName) ? styles.long : undefined}>{shopName}</span>
    </Link>
  );
}
