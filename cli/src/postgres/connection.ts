import { StartError } from '@porunai/kit/config/start-error';
import { addressSettings } from '@porunai/kit/db/postgres';
import { Client } from 'pg';
import { explainConnectionFailure } from './faults';

/** Any number would do, as long as every process of the shop uses the same. */
const BOOT_LOCK = 7_210_001;

export async function connectToPostgres(url: string): Promise<Client> {
  try {
    const client = new Client({ ...addressSettings(url), connectionTimeoutMillis: 10_000 });
    await client.connect();
    return client;
  } catch (error) {
    throw new StartError(explainConnectionFailure(error));
  }
}

/** Two processes that create Strapi's tables at once crash one of them, so boots take turns. */
export async function withBootLock(url: string | undefined, boot: () => Promise<void>): Promise<void> {
  if (!url) return boot();
  const client = await connectToPostgres(url);
  try {
    await client.query('select pg_advisory_lock($1)', [BOOT_LOCK]);
    await boot();
  } finally {
    await client.end();
  }
}
