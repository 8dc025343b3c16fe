import { types, type Client } from 'pg';
import { connectToPostgres } from '../postgres/connection';
import {
  columnList,
  kindOf,
  quoted,
  ROWS_AT_ONCE,
  type Kind,
  type Snapshot,
  type Table,
  type Value,
} from './tables';

/** The columns of the tables that are this user's own, in the schema that the shop uses. An extension's are left alone. */
export const OWN_COLUMNS = `
  select c.relname as "table", a.attname as name, t.typname as type,
    pg_get_serial_sequence(c.oid::regclass::text, a.attname) as sequence
  from pg_class c
    join pg_namespace n on n.oid = c.relnamespace
    join pg_attribute a on a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped
    join pg_type t on t.oid = a.atttypid
  where n.nspname = current_schema() and c.relkind = 'r' and pg_has_role(c.relowner, 'usage')
    and not exists (select from pg_depend where classid = 'pg_class'::regclass and objid = c.oid and deptype = 'e')
  order by c.relname, a.attnum`;

export interface OwnColumn {
  table: string;
  name: string;
  type: string;
  sequence: string | null;
}

// Strapi's times have no zone, and are in that of the shop's process. The driver reads them as Strapi does.
const readTime = types.getTypeParser(types.builtins.TIMESTAMPTZ) as (text: string) => Date;

const READERS: Record<Kind, (text: string) => Value> = {
  text: String,
  json: String,
  integer: Number,
  decimal: Number,
  bigint: (text) => (Number.isSafeInteger(Number(text)) ? Number(text) : text),
  boolean: (text) => text === 't',
  time: (text) => Number(readTime(text)),
  bytes: (text) => Buffer.from(text.slice(2), 'hex').toString('base64'),
};

async function describe(client: Client): Promise<Table[]> {
  const tables = new Map<string, Table>();
  for (const { table: owner, name, type, sequence } of (await client.query<OwnColumn>(OWN_COLUMNS)).rows) {
    const table = tables.get(owner) ?? { name: owner, columns: [] };
    tables.set(owner, table);
    table.columns.push({ name, kind: kindOf(type) });
    if (!sequence) continue;
    const { rows } = await client.query(`select last_value - (not is_called)::int as last from ${sequence}`);
    table.counter = { column: name, last: Number(rows[0].last) };
  }
  return [...tables.values()];
}

async function* rowsOf(client: Client, table: Table): AsyncIterable<Value[][]> {
  const readers = table.columns.map(({ kind }) => READERS[kind]);
  await client.query(
    `declare copying no scroll cursor for select ${columnList(table)} from ${quoted(table.name)}`,
  );
  for (;;) {
    const { rows } = await client.query<(string | null)[]>({
      text: `fetch ${ROWS_AT_ONCE} from copying`,
      rowMode: 'array',
      types: { getTypeParser: () => String },
    });
    if (rows.length === 0) break;
    yield rows.map((row) => row.map((text, at) => (text === null ? null : readers[at]!(text))));
  }
  await client.query('close copying');
}

/** Keeps no sale waiting. A change to a table's columns waits until it is closed. */
export async function postgresSnapshot(url: string): Promise<Snapshot> {
  const client = await connectToPostgres(url);
  // A lost connection fails the next query, which is where it is reported.
  client.on('error', () => undefined);
  try {
    await client.query(`begin isolation level repeatable read, read only;
      set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0;
      set local datestyle = iso; set local extra_float_digits = 3; set local bytea_output = hex`);
    const tables = await describe(client);
    if (tables.length > 0)
      await client.query(
        `lock table ${tables.map(({ name }) => quoted(name)).join(', ')} in access share mode`,
      );
    return { tables, rows: (table) => rowsOf(client, table), close: () => client.end() };
  } catch (error) {
    await client.end();
    throw error;
  }
}
