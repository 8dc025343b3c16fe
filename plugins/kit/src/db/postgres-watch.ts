import type { Socket } from 'node:net';
import { setImmediate, setTimeout as sleep } from 'node:timers/promises';
import { Client, DatabaseError } from 'pg';
import { host } from '../host';
import { isDatabaseDown, setDatabaseDown } from './outage';
import { sendThriftily } from './postgres-sending';

// A connection can die with neither end being told, and its query would then wait for a quarter of an hour. A time limit
// would also end queries that are only slow. So when one has been quiet for a while, the database is asked about it.

const LOOK_EVERY_MS = 50;
const PATIENCE_MS = 250;
const QUIET_MS = 500;
const PROBE_MS = 4000;

interface Line {
  client: Client & { readyForQuery?: boolean };
  pid: number;
  bytes: number;
  heardAt: number;
  waitingSince?: number;
}

const lines = new Set<Line>();
let heardAt = Date.now();

/** For each new connection of the pool. */
export async function takeOnConnection(client: Client): Promise<void> {
  // If this process's machine vanishes in the middle of a checkout, the others must not wait for its locks for long.
  const { rows } = await client.query(
    "select pg_backend_pid() as pid, set_config('idle_in_transaction_session_timeout', '30s', false)",
  );
  sendThriftily(client);
  const line = { client, pid: rows[0].pid, bytes: 0, heardAt: Date.now() };
  lines.add(line);
  client.once('end', () => lines.delete(line));
}

function socketOf({ client }: Line): Socket {
  return client.connection.stream as Socket;
}

function listen(): void {
  for (const line of lines) {
    const bytes = socketOf(line).bytesRead;
    if (bytes !== line.bytes) {
      heardAt = Date.now();
      Object.assign(line, { bytes, heardAt, waitingSince: undefined });
    }
    if (!line.client.readyForQuery) line.waitingSince ??= Date.now();
  }
}

/** Over a new connection: which sessions are at work. */
async function probe(url: string): Promise<Set<number> | 'refused' | 'unreachable'> {
  const client = new Client({
    connectionString: url,
    connectionTimeoutMillis: PROBE_MS,
    query_timeout: PROBE_MS,
  });
  client.on('error', () => undefined);
  try {
    await client.connect();
    const { rows } = await client.query("select pid from pg_stat_activity where state not like 'idle%'");
    return new Set(rows.map(({ pid }) => pid));
  } catch (error) {
    return error instanceof DatabaseError ? 'refused' : 'unreachable';
  } finally {
    void client.end();
  }
}

function announce(isAway: boolean): void {
  if (isAway === isDatabaseDown()) return;
  setDatabaseDown(isAway);
  if (isAway)
    host().log.error('The database is out of reach. Pages are served from memory until it is back.');
  else host().log.info('The database is back.');
}

/** True if it had to ask the database. */
async function look(url: string): Promise<boolean> {
  listen();
  const longAgo = Date.now() - QUIET_MS;
  const overdue = Date.now() - PATIENCE_MS;
  const isKeptWaiting = ({ waitingSince = Infinity }: Line): boolean => waitingSince < overdue;
  // The change table is read five times a second, so a shop that hears nothing at all has no connection that works.
  if (heardAt > longAgo && ![...lines].some(isKeptWaiting)) {
    announce(false);
    return false;
  }

  const atWork = await probe(url);
  // An answer may be just behind the probe's.
  await sleep(2 * LOOK_EVERY_MS);
  await setImmediate();
  listen();
  const isDead = (line: Line): boolean =>
    isKeptWaiting(line) && (atWork instanceof Set ? !atWork.has(line.pid) : atWork === 'unreachable');
  // Whatever ended one has probably ended the unused ones too.
  const isUnused = (line: Line): boolean => Boolean(line.client.readyForQuery) && line.heardAt < overdue;
  if ([...lines].some(isDead))
    for (const line of lines) if (isDead(line) || isUnused(line)) socketOf(line).destroy();
  announce(!(atWork instanceof Set) && heardAt <= longAgo);
  return true;
}

/** Ends dead connections, so that what waits on them fails and the pool makes new ones, and says when the database is away. */
export async function watchPostgres(url: string): Promise<never> {
  for (;;) await sleep((await look(url)) ? QUIET_MS : LOOK_EVERY_MS, undefined, { ref: false });
}
