import { knex, type Knex } from 'knex';
import type { Client, ClientConfig } from 'pg';
import { KNEX_LOG } from '../logging/log';
import { sessionName } from './peers';

// A connection can die with neither end being told. Its query then fails by the driver's time limit.

const QUERY_TIMEOUT_MS = 15_000;
/** Less than the query's, so that unused connections which died along with one are gone when that is noticed. */
const IDLE_TIMEOUT_MS = 10_000;

/** The driver reads everything from the address but this. */
export function addressSettings(url: string): ClientConfig & { enableChannelBinding: boolean } {
  return { connectionString: url, enableChannelBinding: /[?&]channel_binding=(require|prefer)/.test(url) };
}

export function connectionSettings(url: string): ClientConfig & { pipeline: boolean } {
  return {
    ...addressSettings(url),
    application_name: sessionName(),
    connectionTimeoutMillis: 10_000,
    keepAlive: true,
    keepAliveInitialDelayMillis: 10_000,
    query_timeout: QUERY_TIMEOUT_MS,
    // Only in this mode does the driver close a connection whose query timed out. In the other, the pool would
    // hand it out again, perhaps still inside a transaction.
    pipeline: true,
  };
}

export function postgresConfig(url: string): Knex.Config {
  return {
    client: 'postgres',
    connection: connectionSettings(url) as Knex.PgConnectionConfig,
    pool: {
      min: 0,
      max: 10,
      idleTimeoutMillis: IDLE_TIMEOUT_MS,
      // If this process's machine vanishes in the middle of a checkout, the others must not wait for its locks for long.
      afterCreate: (client: Client, done: (error: unknown, client: Client) => void): void =>
        client.query("set idle_in_transaction_session_timeout = '30s'", (error) => done(error, client)),
    },
  };
}

/** For migrations, whose statements may take minutes in a large shop. */
export async function withoutQueryTimeout(
  url: string,
  work: (database: Knex) => Promise<void>,
): Promise<void> {
  const database = knex({
    client: 'postgres',
    connection: { ...connectionSettings(url), query_timeout: 0 } as Knex.PgConnectionConfig,
    compileSqlOnError: false,
    log: KNEX_LOG,
  } as Knex.Config);
  try {
    await work(database);
  } finally {
    await database.destroy();
  }
}
