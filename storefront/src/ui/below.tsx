import { Suspense, useEffect, useState, type ReactNode } from 'react';
import { useLocation } from 'react-router-dom';
import { useIsFromServer } from '../browser/use-hydrated';
import styles from './below.module.css';

let queue = Promise.resolve();

/** The parts are laid out one in each frame. A link to an anchor can't wait for that. */
function Part({ children }: { children: ReactNode }): ReactNode {
  const [isWaiting, setWaiting] = useState(useIsFromServer());
  const { hash, key } = useLocation();
  const [firstKey] = useState(key);
  useEffect(() => {
    if (!isWaiting) return;
    queue = queue.then(() => new Promise(requestAnimationFrame)).then(() => setWaiting(false));
  }, [isWaiting]);
  const isNeeded = hash !== '' && key !== firstKey;
  return <div className={isWaiting && !isNeeded ? styles.waiting : undefined}>{children}</div>;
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
