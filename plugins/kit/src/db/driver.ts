import { EventEmitter } from 'node:events';
import type { Client } from 'pg';

// Runs a statement on one of knex's connections, without knex. Building a query, and having the database plan it,
// costs more than running it. So each text is prepared once for each connection.

interface SqliteStatement {
  /** Whether it gives rows. */
  reader: boolean;
  all(values: unknown[]): unknown[];
  run(values: unknown[]): unknown;
}

interface SqliteConnection {
  prepare(sql: string): SqliteStatement;
}

export type Connection = Client | SqliteConnection;

export function isSqlite(connection: Connection): connection is SqliteConnection {
  return 'prepare' in connection;
}

/** Emits `failure` with the error of each statement that fails, as knex emits `query-error`. */
export const driverEvents = new EventEmitter();

const onPostgres = new Map<string, { name: string; text: string }>();
const onSqlite = new WeakMap<SqliteConnection, Map<string, SqliteStatement>>();

function runOnPostgres(client: Client, sql: string, values: unknown[]): Promise<unknown[]> {
  let statement = onPostgres.get(sql);
  if (!statement) {
    let place = 0;
    statement = { name: `statement ${onPostgres.size}`, text: sql.replaceAll('?', () => `$${++place}`) };
    onPostgres.set(sql, statement);
  }
  const { name, text } = statement;
  return new Promise((resolve, reject) =>
    client.query({ name, text, values }, (error, result) => (error ? reject(error) : resolve(result.rows))),
  );
}

/** Times and flags are stored as knex stores them. */
function sqliteValue(value: unknown): unknown {
  if (value instanceof Date || typeof value === 'boolean') return Number(value);
  return Array.isArray(value) ? JSON.stringify(value) : value;
}

function runOnSqlite(connection: SqliteConnection, sql: string, values: unknown[]): unknown[] {
  const statements = onSqlite.get(connection) ?? new Map<string, SqliteStatement>();
  const statement = statements.get(sql) ?? connection.prepare(sql);
  onSqlite.set(connection, statements.set(sql, statement));
  if (statement.reader) return statement.all(values.map(sqliteValue));
  statement.run(values.map(sqliteValue));
  return [];
}

/** The statement is on its way when this returns, so statements run in the order of the calls. */
export async function runOn(connection: Connection, sql: string, values: unknown[]): Promise<unknown[]> {
  try {
    if (values.includes(undefined)) throw new Error('A value is undefined');
    return isSqlite(connection)
      ? runOnSqlite(connection, sql, values)
      : await runOnPostgres(connection, sql, values);
  } catch (error) {
    // As knex words it. A lost connection fails all its statements with one error, which names only the first.
    if (error instanceof Error && !error.message.includes(' - '))
      error.message = `${sql.replace(/\s+/g, ' ')} - ${error.message}`;
    driverEvents.emit('failure', error);
    throw error;
  }
}
