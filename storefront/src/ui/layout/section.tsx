import type { ReactNode } from 'react';
import styles from './section.module.css';

interface Props {
  /** Its anchor. */
  id?: string;
  title: string;
  /** A line under the heading. */
  lead?: string;
  /** Stands opposite the heading. Without it, the heading is centred under a kolam. */
  action?: ReactNode;
  children?: ReactNode;
}

/** A titled part of a long page. */
export function Section({ id, title, lead, action, children }: Props): ReactNode {
  return (
    <section id={id} tabIndex={id ? -1 : undefined} className={`page ${styles.section}`}>
      <header className={action ? styles.beside : styles.centred}>
        <div>
          <h2>{title}</h2>
          {lead && <p className="quiet">{lead}</p>}
        </div>
        {action}
      </header>
      {children}
    </section>
  );
}
