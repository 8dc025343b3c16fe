import type { ReactNode } from 'react';
import styles from './stars.module.css';

/** Five stars, filled to the nearest half. */
export function Stars({ rating, label }: { rating: number; label: string }): ReactNode {
  return (
    <svg role="img" aria-label={label} viewBox="0 0 10 2" className={styles.stars}>
      <rect width={Math.round(rating * 2)} height={2} />
    </svg>
  );
}
