import { StartError } from '@porunai/kit/config/start-error';
import type { Client } from 'pg';
import { connectToPostgres } from './connection';

/** For a pooler that picks its sessions by chance. */
const ROUNDS = 3;

async function sessionOf(client: Client): Promise<number> {
  return (await client.query('select pg_backend_pid() as pid')).rows[0].pid;
}

/** A transaction pooler gives the first client's session to the second, or the first another while the second is at work. */
async function sharesSessions(first: Client, second: Client): Promise<boolean> {
  // Some proxies share a session only until it has a setting, and the shop's always have one.
  await first.query("set application_name = 'porunai'");
  const own = await sessionOf(first);
  for (let round = 0; round < ROUNDS; round++) {
    await second.query('begin');
    const isShared = (await sessionOf(second)) === own || (await sessionOf(first)) !== own;
    await second.query('rollback');
    if (isShared) return true;
  }
  return false;
}

/** Behind one, the lock on starting and restoring would not hold, and orders would fail only once the shop is busy. */
export async function refuseTransactionPooler(url: string): Promise<void> {
  const clients: Client[] = [];
  try {
    while (clients.length < 2) clients.push((await connectToPostgres(url)).on('error', () => undefined));
    const isShared = await sharesSessions(clients[0]!, clients[1]!).catch((error: Error) => {
      if (/statement pooling/.test(error.message)) return true;
      throw error;
    });
    if (isShared) {
      throw new StartError(
        'DATABASE_URL leads to a transaction pooler, which shares each session between clients, and the shop needs sessions of its own. Use the provider’s direct address, or its pooler in session mode. That is often port 5432 in place of 6543 or 6432, or the host name without "-pooler".',
      );
    }
  } finally {
    await Promise.all(clients.map((client) => client.end()));
  }
}
