import type { ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { usePrivateQuery, useShop } from '../../api/use-call';
import styles from './setup.module.css';
import { progressOf, Steps } from './steps';
import { setupText } from './text';

/** On the panel's home until every step is done. A demo never opens, so it gets only the heading. */
export function SetupCard(): ReactNode {
  const { demo } = useShop();
  const { data: setup } = usePrivateQuery('GET /api/admin/opening', {});
  if (!setup || setup.steps.every(({ isDone }) => isDone)) return null;
  return (
    <section className={styles.box}>
      <header>
        <h2>
          <Link to="/admin/opening">{setupText('title')}</Link>
        </h2>
        <span>{progressOf(setup)}</span>
      </header>
      {!demo && <Steps setup={setup} />}
    </section>
  );
}
