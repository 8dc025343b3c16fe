import type { Knex } from 'knex';
import { now, secondsFromNow } from '../clock';
import { assertNoTransaction } from '../db/database';
import { host } from '../host';

// Work for an outside service is first a row, written in the transaction that decides on it. Any process may then
// claim the row and send it. A process can die after sending, so the same work may be sent twice.

export interface Failure {
  reason: string;
  /** The service refuses this work, so another try is no use. */
  isFinal: boolean;
}

interface QueuedRow {
  id: string | number;
  tries: number;
}

export interface Queue<Row extends QueuedRow> {
  table(): Knex.QueryBuilder;
  /** The column that says when a row is next tried. It is null once the work is done or given up. */
  dueAt: keyof Row & string;
  /** A column that keeps why the last try failed, until the next one begins. */
  failure?: keyof Row & string;
  batchSize: number;
  /** If a process dies while sending, another takes the row over after this long. */
  claimSeconds: number;
  /** The wait after each failed try. When they are used up, the work is given up. */
  retryAfterSeconds: number[];
  /** What the log calls a row. */
  describe(row: Row): string;
  /** Does the work and records that it is done, or gives what went wrong. */
  send(row: Row): Promise<Failure | null>;
  giveUp(row: Row, failure: Failure): Promise<void>;
}

/** The rows whose time has come, the oldest first. */
export function dueIn<Row extends QueuedRow>(queue: Queue<Row>): Knex.QueryBuilder {
  return queue.table().where(queue.dueAt, '<=', now()).orderBy(queue.dueAt).limit(queue.batchSize);
}

async function attempt<Row extends QueuedRow>(queue: Queue<Row>, row: Row): Promise<void> {
  const { id, tries } = row;
  const schedule = (triesSeen: number, seconds: number, reason: string | null): Promise<number> =>
    queue
      .table()
      .where({ id, tries: triesSeen })
      .whereNotNull(queue.dueAt)
      .update({
        tries: tries + 1,
        [queue.dueAt]: secondsFromNow(seconds),
        ...(queue.failure && { [queue.failure]: reason }),
      });

  const isClaimed = await schedule(tries, queue.claimSeconds, null);
  const failure = isClaimed && (await queue.send(row));
  if (!failure) return;

  const wait = failure.isFinal ? undefined : queue.retryAfterSeconds[tries];
  const next = wait ? `It is tried again in ${wait} s` : 'It is given up';
  host().log.error(`${queue.describe(row)} was not sent: ${failure.reason.replace(/\.$/, '')}. ${next}.`);
  await (wait ? schedule(tries + 1, wait, failure.reason) : queue.giveUp(row, failure));
}

/** Claims and sends these rows side by side. One that another process has claimed is left to it. */
export async function sendAll<Row extends QueuedRow>(queue: Queue<Row>, rows: Row[]): Promise<void> {
  assertNoTransaction();
  const results = await Promise.allSettled(rows.map((row) => attempt(queue, row)));
  for (const result of results) if (result.status === 'rejected') throw result.reason;
}
