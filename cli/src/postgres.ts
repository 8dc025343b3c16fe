import { StartError } from '@porunai/kit/config/start-error';
import { Client } from 'pg';

/** Any number would do, as long as every process of the shop uses the same. */
const BOOT_LOCK = 7_210_001;

function reasonOf(error: unknown): string {
  const { message, code } = error as NodeJS.ErrnoException;
  return (message || code || 'no answer').replace(/\.$/, '');
}

export async function connectToPostgres(url: string): Promise<Client> {
  try {
    const client = new Client({ connectionString: url, connectionTimeoutMillis: 10_000 });
    await client.connect();
    return client;
  } catch (error) {
    throw new StartError(`The database in DATABASE_URL cannot be used: ${reasonOf(error)}.`);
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
