import { ChevronLeft } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../forms/button';
import styles from './page-head.module.css';
import { Title } from '../seo/title';

interface Props {
  title: string;
  back?: { to: string; text: string };
  /** Stands beside the heading. */
  children?: ReactNode;
}

export function PageHead({ title, back, children }: Props): ReactNode {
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
    </div>
  );
}
