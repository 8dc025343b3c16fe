import { Pool } from 'pg';
import { host } from '../host';
import type { Job } from '../jobs/scheduler';
import { isDatabaseDown, setDatabaseDown } from './outage';
import { connectionSettings } from './postgres';

const TIMEOUT_MS = 5000;
const TOO_MANY_CONNECTIONS = '53300';

/** Notes when PostgreSQL goes away and comes back. It has a connection of its own, so it never waits behind requests. */
export function databaseHealthCheck(url: string): Job {
  const pool = new Pool({
    ...connectionSettings(url),
    max: 1,
    connectionTimeoutMillis: TIMEOUT_MS,
    query_timeout: TIMEOUT_MS,
  });
  // A connection that breaks while unused is replaced at the next check.
  pool.on('error', () => undefined);
  const answers = (): Promise<boolean> =>
    pool.query('select 1').then(
      () => true,
      (error: { code?: string }) => error.code === TOO_MANY_CONNECTIONS,
    );

  return {
    name: 'Checking the database',
    everySeconds: 0.5,
    async run(): Promise<void> {
      // One broken connection is no outage, so a failure is checked over a new one.
      const isDown = !(await answers()) && !(await answers());
      if (isDown === isDatabaseDown()) return;
      setDatabaseDown(isDown);
      if (isDown)
        host().log.error('The database is out of reach. Pages are served from memory until it is back.');
      else host().log.info('The database is back.');
    },
  };
}
