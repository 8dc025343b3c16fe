import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePrivate, useShop } from '../../api/use-call';
import styles from './setup.module.css';
import { progressOf, Steps } from './steps';
import { openingText } from './text';

/** On the panel's home until every step is done. A demo never opens, so it gets only the heading. */
export function OpeningCard(): ReactNode {
  const { demo } = useShop();
  const { data: opening } = usePrivate('GET /api/admin/opening', {}, { dedupingInterval: 0 });
  if (!opening || opening.steps.every(({ isDone }) => isDone)) return null;
  return (
    <section className={styles.box}>
      <header>
        <h2>
          <Link to="/admin/opening">{openingText('title')}</Link>
        </h2>
        <span>{progressOf(opening)}</span>
      </header>
      {!demo && <Steps opening={opening} />}
    </section>
  );
}
