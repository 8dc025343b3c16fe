import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../forms/button';
import styles from './page-head.module.css';
import { Title } from '../seo/title';

interface Props {
  title: string;
  /** A sentence under the heading. */
  lead?: string;
  back?: { to: string; text: string };
  /** Stands beside the heading. */
  children?: ReactNode;
}

export function PageHead({ title, lead, back, children }: Props): ReactNode {
  return (
    <div className={styles.head}>
      <Title page={title} />
      {back && (
        <ButtonLink variant="plain" to={back.to} className={styles.back}>
          <ChevronLeft size={18} />
          {back.text}
        </ButtonLink>
      )}
      <h1>{title}</h1>
      {children}
      {lead && <p className={`quiet ${styles.lead}`}>{lead}</p>}
    </div>
  );
}
