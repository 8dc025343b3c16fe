import type { ReactNode } from 'react';
import { useHydrated } from '../../../browser/use-hydrated';
import { Loading } from '../../../ui/feedback/states';
import { Title } from '../../../ui/seo/title';
import styles from './sign-in.module.css';

export function AuthHeading({ title }: { title: string }): ReactNode {
  return (
    <>
      <Title page={title} />
      <h1>{title}</h1>
    </>
  );
}

/** The card of a page with a password form. The form waits for its script: without it, a password would go into the address. */
export function AuthCard({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className={`card stack ${styles.sheet}`}>
      <meta name="robots" content="noindex" />
      {useHydrated() ? (
        children
      ) : (
        <>
          <AuthHeading title={title} />
          <Loading />
        </>
      )}
    </div>
  );
}
