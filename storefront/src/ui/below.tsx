import { Suspense, type ReactNode } from 'react';
import { useHydrated } from '../browser/use-hydrated';
import styles from './below.module.css';

function Part({ children }: { children: ReactNode }): ReactNode {
  return <div className={useHydrated() ? undefined : styles.waiting}>{children}</div>;
}

/**
 * A part of a long page that is below the first screen. The first paint doesn't wait for its layout, and it comes alive
 * in a step of its own, so a cheap phone is never busy for long.
 */
export function Below({ children }: { children: ReactNode }): ReactNode {
  return (
    <Suspense>
      <Part>{children}</Part>
    </Suspense>
  );
}
