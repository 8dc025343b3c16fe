import type { ReactNode } from 'react';
import styles from './badge.module.css';

export type Tone = 'turmeric' | 'river' | 'plum' | 'leaf' | 'danger';

export function Badge({ tone, children }: { tone: Tone; children: ReactNode }): ReactNode {
  return <span className={`${styles.badge} ${styles[tone]}`}>{children}</span>;
}
