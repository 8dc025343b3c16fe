import { useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useHydrated } from '../../browser/use-hydrated';
import styles from './below-fold.module.css';
import { PagePart } from './page-part';

/** The class for something below the first screen, until its turn to be laid out. A link to an anchor can't wait for that. */
export function useDeferredClass(): string | undefined {
  const isWaiting = !useHydrated('heavy');
  const { hash, key } = useLocation();
  const [firstKey] = useState(key);
  const isNeeded = hash !== '' && key !== firstKey;
  return isWaiting && !isNeeded ? styles.waiting : undefined;
}

function Deferred({ children }: { children: ReactNode }): ReactNode {
  return <div className={useDeferredClass()}>{children}</div>;
}

/**
 * A part of a long page that is below the first screen. The first paint doesn't wait for its layout, and it is hydrated
 * in a step of its own, so a cheap phone is never busy for long.
 */
export function BelowFold({ children }: { children: ReactNode }): ReactNode {
  return (
    <PagePart>
      <Deferred>{children}</Deferred>
    </PagePart>
  );
}
