import { AsyncLocalStorage } from 'node:async_hooks';
import type { Knex } from 'knex';
import { host } from '../host';

/** A time as a driver returns it: PostgreSQL gives a Date, SQLite milliseconds. */
export type StoredTime = Date | number;

const current = new AsyncLocalStorage<Knex.Transaction>();
let ownConnection: Knex | undefined;

/** For a process that has no Strapi. It can query, but not begin a transaction. */
export function useConnection(connection: Knex): void {
  ownConnection = connection;
}

/**
 * The database: the current transaction when there is one. A query that went around an open
 * transaction would wait for ever on SQLite's single connection, so there is no way to ask for that.
 */
export function db(): Knex {
  const own = current.getStore() ?? ownConnection;
  if (own) return own;
  if (host().db.inTransaction())
    throw new Error('Strapi has a transaction open: join it with inTransaction()');
  return host().db.connection;
}

/** A table, as a function that starts a query on it in whichever transaction is then current. */
export function tableOf<Row extends object>(name: string): () => Knex.QueryBuilder<Row, Row[]> {
  return () => db()<Row, Row[]>(name);
}

/** Has PostgreSQL plan a frequent query once for each connection. A name must always stand for the same SQL. */
export function prepared<Query extends Knex.QueryBuilder>(name: string, query: Query): Query {
  return query.options({ name }) as Query;
}

const MOST_ROWS_PREPARED = 4;
const insertNames = new Map<string, string>();

/** The same for an insert. Its SQL differs with the rows and the columns that are given, so each shape has its own name. */
export function preparedInsert<Row extends object>(
  name: string,
  table: Knex.QueryBuilder<Row, Row[]>,
  rows: Partial<Row>[],
): Knex.QueryBuilder<Row, number[]> {
  const query = (table as Knex.QueryBuilder).insert(rows) as Knex.QueryBuilder<Row, number[]>;
  if (rows.length > MOST_ROWS_PREPARED) return query;
  let shape = name;
  for (const row of rows) {
    shape += ';';
    for (const column in row) shape += row[column] === undefined ? ` -${column}` : ` ${column}`;
  }
  const own = insertNames.get(shape) ?? `${name} ${insertNames.size}`;
  insertNames.set(shape, own);
  return prepared(own, query);
}

/** SQLite takes 500 rows in one insert, and either database some 30,000 values. */
const MOST_ROWS_AT_ONCE = 250;

/** For rows that are mostly few, and may be thousands. */
export async function insertAll<Row extends object>(
  name: string,
  table: () => Knex.QueryBuilder<Row, Row[]>,
  rows: Partial<Row>[],
): Promise<void> {
  for (let at = 0; at < rows.length; at += MOST_ROWS_AT_ONCE)
    await preparedInsert(name, table(), rows.slice(at, at + MOST_ROWS_AT_ONCE));
}

const MOST_IDS_AT_ONCE = 500;

/** For a query by ids that may be more than one statement can name. */
export async function readInParts<Row>(
  ids: string[],
  read: (some: string[]) => PromiseLike<Row[]>,
): Promise<Row[]> {
  const parts: Row[][] = [];
  for (let at = 0; at < ids.length; at += MOST_IDS_AT_ONCE)
    parts.push(await read(ids.slice(at, at + MOST_IDS_AT_ONCE)));
  return parts.flat();
}

async function begin<Result>(work: () => Promise<Result>): Promise<Result> {
  if (current.getStore()?.isCompleted() === false) return work();
  const isJoining = host().db.inTransaction();
  let ended: Promise<unknown> | undefined;
  const result = await host().db.transaction(async ({ trx }) => {
    ended = trx.executionPromise;
    // A transaction whose BEGIN failed is handed over too, and its queries would not say why they fail.
    if (trx.isCompleted()) await ended;
    return current.run(trx, work);
  });
  // Strapi returns as usual when COMMIT fails, and an order that was never stored would be confirmed. Only this tells.
  if (!isJoining) await ended;
  return result as Result;
}

/** Runs work in one transaction, which Strapi's own queries share. Inside another, it joins that one. */
export function inTransaction<Result>(work: () => Promise<Result>): Promise<Result> {
  const isOutermost = !current.getStore();
  return begin(async () => {
    // SQLite fails a transaction that reads first if a command beside the shop writes before it does. One that writes first waits its turn.
    if (isOutermost && !needsLocks()) await db().raw('delete from kit_rates where 0');
    return work();
  });
}

/** Inside a transaction: if this work fails, it alone is undone, and the transaction can go on. Gives the failure, or null. */
export async function tryInSavepoint(work: () => Promise<void>): Promise<{ error: unknown } | null> {
  await db().raw('savepoint work');
  try {
    await work();
    return null;
  } catch (error) {
    // A lost connection, or SQLite on a full disk, has undone the whole transaction. Nothing may go on without it.
    await db()
      .raw('rollback to savepoint work')
      .catch(() => Promise.reject(error));
    return { error };
  }
}

/** Reads the database as it stood at one moment, however much is written meanwhile. SQLite's transactions always do. */
export function inSnapshot<Result>(work: () => Promise<Result>): Promise<Result> {
  return begin(async () => {
    if (needsLocks()) {
      // It locks no rows, so it may take its time.
      await db().raw(
        'set transaction isolation level repeatable read, read only; set local idle_in_transaction_session_timeout = 0',
      );
    }
    return work();
  });
}

/**
 * A snapshot for figures over a whole table. By default PostgreSQL plans for a spinning disk, and would read every row
 * with the help of extra processes sooner than an index that holds all that is asked for.
 */
export function inReport<Result>(work: () => Promise<Result>): Promise<Result> {
  return inSnapshot(async () => {
    if (needsLocks())
      await db().raw('set local random_page_cost = 1; set local max_parallel_workers_per_gather = 0');
    return work();
  });
}

/** For whatever calls another service: it may take seconds, and no row may stay locked for that long. */
export function assertNoTransaction(): void {
  if (current.getStore()) throw new Error('An outside call cannot be made inside a transaction');
}

/** SQLite has one writer at a time anyway. */
function needsLocks(): boolean {
  if (!current.getStore()) throw new Error('Locks can only be taken inside a transaction');
  return host().db.dialect.client === 'postgres';
}

/** A query that locks the rows it reads until the transaction ends. */
export function forUpdate<Query extends Knex.QueryBuilder>(query: Query): Query {
  return needsLocks() ? (query.forUpdate() as Query) : query;
}

/** The same, but leaving out the rows that another transaction has locked. */
export function skipLocked<Query extends Knex.QueryBuilder>(query: Query): Query {
  return needsLocks() ? (query.forUpdate().skipLocked() as Query) : query;
}

/** Waits until no other transaction, in any process, has the lock of this name, and keeps it until this one ends. */
export async function advisoryLock(name: string): Promise<void> {
  if (needsLocks()) await db().raw('select pg_advisory_xact_lock(hashtext(?))', [name]);
}

export async function countOf(query: Knex.QueryBuilder): Promise<number> {
  const [counted] = await query.count({ rows: '*' });
  return Number(counted?.rows);
}

export function isoTime(time: StoredTime): string {
  return new Date(time).toISOString();
}
