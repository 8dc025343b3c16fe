import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import styles from './customers.module.css';

/** Each leads to everyone who has it. */
export function TagLinks({ tags }: { tags: string[] }): ReactNode {
  return tags.map((tag) => (
    <Link key={tag} className={styles.tag} to={`/admin/customers?${new URLSearchParams({ tag })}`}>
      {tag}
    </Link>
  ));
}
