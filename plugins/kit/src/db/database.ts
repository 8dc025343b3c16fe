import { AsyncLocalStorage } from 'node:async_hooks';
import { chunksOf } from '@porunai/domain/chunks';
import type { Knex } from 'knex';
import { host } from '../host';
import { isSqlite, runOn, type Connection } from './driver';

/** A time as a driver returns it: PostgreSQL gives a Date, SQLite milliseconds. */
export type StoredTime = Date | number;

const current = new AsyncLocalStorage<{ trx: Knex.Transaction; connection: Connection }>();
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
  const own = current.getStore()?.trx ?? ownConnection;
  if (own) return own;
  if (host().db.inTransaction())
    throw new Error('Strapi has a transaction open: join it with inTransaction()');
  return host().db.connection;
}

export interface Table<Row extends object> {
  (): Knex.QueryBuilder<Row, Row[]>;
  tableName: string;
}

/** A table, as a function that starts a query on it in whichever transaction is then current. */
export function tableOf<Row extends object>(name: string): Table<Row> {
  return Object.assign(() => db()<Row, Row[]>(name), { tableName: name });
}

export function isPostgres(): boolean {
  return (db().client as Knex.Client).dialect === 'postgresql';
}

async function runOutsideTransaction(sql: string, values: unknown[]): Promise<unknown[]> {
  const client = db().client as Knex.Client;
  const connection: Connection = await client.acquireConnection();
  try {
    return await runOn(connection, sql, values);
  } finally {
    client.releaseConnection(connection);
  }
}

/**
 * For what every sale runs, since it costs far less than a query that knex builds. Each text stays prepared for good,
 * so it must be one of a fixed few, with a `?` for every value.
 */
export function runSql<Row = never>(sql: string, values: unknown[] = []): Promise<Row[]> {
  const open = current.getStore();
  if (open?.trx.isCompleted()) return Promise.reject(new Error(`${sql} - The transaction has ended`));
  return (open ? runOn(open.connection, sql, values) : runOutsideTransaction(sql, values)) as Promise<Row[]>;
}

/** A condition for `runSql`, whose one value is a list of any length. */
export function isAmong(column: string): string {
  return isPostgres() ? `${column} = any(?)` : `${column} in (select value from json_each(?))`;
}

/** The rows that have one of these values. It is mostly one, such as the id of an order. */
export async function rowsWith<Row extends object>(
  table: Table<Row>,
  column: keyof Row & string,
  values: string[],
  orderBy: keyof Row & string,
): Promise<Row[]> {
  if (values.length === 0) return [];
  if (values.length > 1) return (table() as Knex.QueryBuilder).whereIn(column, values).orderBy(orderBy);
  return runSql(`select * from ${table.tableName} where "${column}" = ? order by "${orderBy}"`, values);
}

const MOST_IDS_AT_ONCE = 500;

/** For a query by ids that may be more than one statement can name. */
export async function readInParts<Row>(
  ids: string[],
  read: (some: string[]) => PromiseLike<Row[]>,
): Promise<Row[]> {
  const parts: Row[][] = [];
  for (const some of chunksOf(ids, MOST_IDS_AT_ONCE)) parts.push(await read(some));
  return parts.flat();
}

async function begin<Result>(work: () => Promise<Result>): Promise<Result> {
  if (current.getStore()?.trx.isCompleted() === false) return work();
  const isJoining = host().db.inTransaction();
  let ended: Promise<unknown> | undefined;
  const result = await host().db.transaction(async ({ trx }) => {
    ended = trx.executionPromise;
    // A transaction whose BEGIN failed is handed over too, and its queries would not say why they fail.
    if (trx.isCompleted()) await ended;
    const connection: Connection = await (trx.client as Knex.Client).acquireConnection();
    return current.run({ trx, connection }, work);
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
    if (isOutermost && !needsLocks()) await runSql('delete from kit_rates where 0');
    return work();
  });
}

/** What PostgreSQL says of every statement that follows a failed one. */
const ALREADY_FAILED = '25P02';

type Steps<Results> = { [At in keyof Results]: () => Results[At] | PromiseLike<Results[At]> };

/**
 * Runs steps that don't need each other's results. In a transaction on PostgreSQL they share their trips to the server,
 * which cost more than the statements. A `runSql` that a step reaches with nothing awaited runs before any of a later
 * step's, so a lock may be followed by what it guards. All steps have ended when the first one's failure is thrown.
 */
export async function together<Results extends unknown[]>(...steps: Steps<Results>): Promise<Results> {
  const connection = current.getStore()?.connection;
  const results: unknown[] = [];
  // Some failures end SQLite's transaction, and a step that ran on would then be committed by itself.
  if (!connection || isSqlite(connection)) {
    for (const step of steps) results.push(await step());
    return results as Results;
  }
  const failures: { code?: string }[] = [];
  for (const ending of await Promise.allSettled(steps.map(async (step) => step())))
    if (ending.status === 'fulfilled') results.push(ending.value);
    else failures.push(ending.reason);
  if (failures.length > 0) throw failures.find(({ code }) => code !== ALREADY_FAILED) ?? failures[0];
  return results as Results;
}

/**
 * Inside a transaction: if this work fails, it alone is undone, and the transaction can go on. Gives the failure, or null.
 * It can't be in a step of `together`, since the other steps would be undone with it.
 */
export async function tryInSavepoint(work: () => Promise<void>): Promise<{ error: unknown } | null> {
  await runSql('savepoint work');
  try {
    await work();
    return null;
  } catch (error) {
    // A lost connection, or SQLite on a full disk, has undone the whole transaction. Nothing may go on without it.
    await runSql('rollback to savepoint work').catch(() => Promise.reject(error));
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
  return isPostgres();
}

/** A query that locks the rows it reads until the transaction ends. */
export function forUpdate<Query extends Knex.QueryBuilder>(query: Query): Query {
  return needsLocks() ? (query.forUpdate() as Query) : query;
}

/** The same for the text of a `runSql`. */
export function forUpdateSql(sql: string): string {
  return needsLocks() ? `${sql} for update` : sql;
}

/** Like `forUpdate`, but leaving out the rows that another transaction has locked. */
export function skipLocked<Query extends Knex.QueryBuilder>(query: Query): Query {
  return needsLocks() ? (query.forUpdate().skipLocked() as Query) : query;
}

/** Waits until no other transaction, in any process, has the lock of this name, and keeps it until this one ends. */
export async function advisoryLock(name: string): Promise<void> {
  if (needsLocks()) await runSql('select pg_advisory_xact_lock(hashtext(?))', [name]);
}

export async function countOf(query: Knex.QueryBuilder): Promise<number> {
  const [counted] = await query.count({ rows: '*' });
  return Number(counted?.rows);
}

export function isoTime(time: StoredTime): string {
  return new Date(time).toISOString();
}
