import { setTimeout as sleep } from 'node:timers/promises';
import type { Knex } from 'knex';
import { connectToPostgres } from '../postgres/connection';
import { OWN_COLUMNS, type OwnColumn } from '../storage/postgres';
import { columnList, quoted, type Kind, type Table, type Value } from '../storage/tables';
import { openDatabase, rebuildTables } from './rebuild';
import type { Unpacked } from './unpack';

/** A running shop asks its database something five times a second, so a connection that has long been idle is not one. */
const OTHERS_AT_WORK = `select from pg_stat_activity
  where datname = current_database() and usename = current_user and pid <> pg_backend_pid()
    and backend_type = 'client backend' and (state <> 'idle' or state_change > now() - interval '10 seconds')`;

const FOREIGN_KEYS = `select conrelid::regclass::text as "table", conname as name, pg_get_constraintdef(oid) as definition
  from pg_constraint where contype = 'f' and conrelid = any(?::regclass[])`;

/** Sees a shop on another machine, or with another DATA_DIR. */
export async function isPostgresInUse(url: string): Promise<boolean> {
  const client = await connectToPostgres(url);
  try {
    // A connection that was just closed stays listed for a moment.
    for (let looks = 0; looks < 10; looks++) {
      if ((await client.query(OTHERS_AT_WORK)).rowCount === 0) return false;
      await sleep(100);
    }
    return true;
  } finally {
    await client.end();
  }
}

function bound(value: Value | undefined, kind: Kind): unknown {
  if (kind === 'time' && typeof value === 'number') return new Date(value);
  return kind === 'bytes' && typeof value === 'string' ? Buffer.from(value, 'base64') : value;
}

async function fill(knex: Knex, table: Table, made: OwnColumn[], archive: Unpacked): Promise<void> {
  const { name, columns, counter } = table;
  const madeAs = (column: string): OwnColumn | undefined =>
    made.find((one) => one.table === name && one.name === column);
  const arrays = columns.map((column) => `?::${quoted(madeAs(column.name)?.type ?? 'text')}[]`);
  const insert = `insert into ${quoted(name)} (${columnList(table)}) select * from unnest(${arrays})`;
  for await (const rows of archive.rows(table)) {
    const values = columns.map(({ kind }, at) => rows.map((row) => bound(row[at], kind)));
    await knex.raw(insert, values as Knex.RawBinding[]).catch(({ message }: Error) => {
      throw new Error(`PostgreSQL refuses a row of ${name}: ${message.split(' - ').at(-1)}`);
    });
  }
  const sequence = counter && madeAs(counter.column)?.sequence;
  if (!sequence) return;
  await knex.raw('select setval(?, greatest(?, max(??), 0) + 1, false) from ??', [
    sequence,
    counter.last,
    counter.column,
    name,
  ]);
}

async function replaceTables(knex: Knex, rebuild: () => Promise<void>, archive: Unpacked): Promise<void> {
  const ownColumns = async (): Promise<OwnColumn[]> => (await knex.raw(OWN_COLUMNS)).rows;
  const tablesOf = (columns: OwnColumn[]): string[] => [
    ...new Set(columns.map(({ table }) => quoted(table))),
  ];
  await knex.raw('set local statement_timeout = 0; set local idle_in_transaction_session_timeout = 0');
  const old = tablesOf(await ownColumns());
  if (old.length > 0) await knex.raw(`drop table ${old}`);
  await rebuild();

  // Strapi's tables refer to each other in circles, so there is no order in which to fill them. The keys are checked after.
  const made = await ownColumns();
  const keys: Record<'table' | 'name' | 'definition', string>[] = (
    await knex.raw(FOREIGN_KEYS, [tablesOf(made)])
  ).rows;
  for (const { table, name } of keys) await knex.raw(`alter table ${table} drop constraint ${quoted(name)}`);
  for (const table of archive.tables) await fill(knex, table, made, archive);
  for (const { table, name, definition } of keys)
    await knex.raw(`alter table ${table} add constraint ${quoted(name)} ${definition}`);
  await knex.raw(`analyze ${tablesOf(made)}`);
}

/** All in one transaction, whose last act is `beforeCommit`. If anything fails, the old tables are as they were. */
export async function replacePostgres(
  url: string,
  archive: Unpacked,
  beforeCommit: () => void,
): Promise<void> {
  const database = openDatabase({ client: 'postgres', connection: { connectionString: url } }, archive);
  try {
    await database.connection.transaction(async (knex) => {
      await replaceTables(knex, () => rebuildTables(database, knex, archive), archive);
      beforeCommit();
    });
  } finally {
    await database.destroy();
  }
}
