import { ChevronDown } from 'lucide-react';
import type { ReactNode } from 'react';
import styles from './fold.module.css';

/** A heading that opens what is under it. It starts closed, and works without a script. */
export function Fold({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  return (
    <details className={styles.fold}>
      <summary>
        {title}
        <ChevronDown size={20} />
      </summary>
      <div>{children}</div>
    </details>
  );
}
