import type { ReactNode } from 'react';
import styles from './card-icon.module.css';

// Each is one path. As components of `lucide-react`, icons would be half of a card's elements.
const PATHS = {
  basket: 'M2.5 10h19L19 20H5zM7 10l4-6M17 10l-4-6M9.5 13.5v3M14.5 13.5v3',
  heart: 'M12 21 4 13a5.1 5.1 0 0 1 8-6.3A5.1 5.1 0 0 1 20 13z',
  pin: 'M12 22l-6-8a7.5 7.5 0 1 1 12 0zM12 7a2.5 2.5 0 0 0 0 5 2.5 2.5 0 0 0 0-5',
};

/** An icon that is on every product's card, and so dozens of times on a page. Any other comes from `lucide-react`. */
export function CardIcon({ name, size }: { name: keyof typeof PATHS; size: number }): ReactNode {
  return (
    <svg className={styles.icon} width={size} height={size} viewBox="0 0 24 24" aria-hidden>
      <path d={PATHS[name]} />
    </svg>
  );
}
