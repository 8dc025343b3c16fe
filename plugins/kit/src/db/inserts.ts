import { setImmediate } from 'node:timers/promises';
import { chunksOf } from '@porunai/domain/chunks';
import type { Knex } from 'knex';
import { isPostgres, runSql, type Table } from './database';

type Values = Record<string, unknown>;

/** An insert's text differs with its number of rows, so only short ones are prepared. */
const MOST_ROWS_PREPARED = 4;
/** SQLite takes 500 rows in one insert, and either database some 30,000 values. */
const MOST_ROWS_AT_ONCE = 250;

const texts = new Map<string, { sql: string; columns: string[] }>();

/** The text that knex would make, kept for the next rows that give the same columns. */
function textFor(tableName: string, rows: Values[]): { sql: string; columns: string[] } {
  let shape = tableName;
  for (const row of rows) {
    shape += ';';
    for (const column in row) shape += row[column] === undefined ? ` -${column}` : ` ${column}`;
  }
  const known = texts.get(shape);
  if (known) return known;
  const columns = [...new Set(rows.flatMap(Object.keys))].sort();
  const missing = isPostgres() ? 'default' : 'null';
  const marks = rows.map((row) =>
    columns.map((name) => (row[name] === undefined ? missing : '?')).join(', '),
  );
  const sql = `insert into "${tableName}" ("${columns.join('", "')}") values (${marks.join('), (')})`;
  texts.set(shape, { sql, columns });
  return { sql, columns };
}

function insertFew<Row extends object>(table: Table<Row>, rows: Values[], rest = ''): Promise<Row[]> {
  const { sql, columns } = textFor(table.tableName, rows);
  const values: unknown[] = [];
  for (const row of rows) for (const name of columns) if (row[name] !== undefined) values.push(row[name]);
  return runSql(sql + rest, values);
}

/** For rows that are mostly few, and may be thousands. */
export async function insertAll<Row extends object>(table: Table<Row>, rows: Partial<Row>[]): Promise<void> {
  for (const some of chunksOf(rows, MOST_ROWS_AT_ONCE)) {
    await (some.length > MOST_ROWS_PREPARED
      ? (table() as Knex.QueryBuilder).insert(some)
      : insertFew(table, some));
    // SQLite answers without letting a request in.
    if (some.length === MOST_ROWS_AT_ONCE) await setImmediate();
  }
}

/** Gives the row as it is stored. Writes nothing, and gives undefined, if one of its unique values is taken. */
export async function insertIfNew<Row extends object>(
  table: Table<Row>,
  row: Partial<Row>,
): Promise<Row | undefined> {
  return (await insertFew(table, [row], ' on conflict do nothing returning *'))[0];
}
