import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { isBusy } from '../storage/locks';
import { SQLITE_FILE } from '../storage/sqlite';
import { columnList, quoted, type Kind, type Table, type Value } from '../storage/tables';
import { openDatabase, rebuildTables } from './rebuild';
import type { Unpacked } from './unpack';

/** Sees a program that takes no lock of ours, such as the first release. */
export function isSqliteOpen(dataDir: string): boolean {
  const file = path.join(dataDir, SQLITE_FILE);
  if (!fs.existsSync(file)) return false;
  const database = new Sqlite(file, { timeout: 250 });
  try {
    database.exec('pragma locking_mode = exclusive; begin exclusive; commit');
    return false;
  } catch (error) {
    return isBusy(error);
  } finally {
    database.close();
  }
}

function bound(value: Value, kind: Kind | undefined): unknown {
  if (typeof value === 'boolean') return Number(value);
  return kind === 'bytes' && value !== null ? Buffer.from(String(value), 'base64') : value;
}

async function fill(database: Sqlite, table: Table, archive: Unpacked): Promise<void> {
  const { name, columns, counter } = table;
  const insert = database.prepare(
    `insert into ${quoted(name)} (${columnList(table)}) values (${columns.map(() => '?')})`,
  );
  for await (const rows of archive.rows(table))
    for (const row of rows) insert.run(row.map((value, at) => bound(value, columns[at]?.kind)));
  if (!counter) return;
  database.prepare('delete from sqlite_sequence where name = ?').run(name);
  database.prepare('insert into sqlite_sequence values (?, cast(? as integer))').run(name, counter.last);
}

/** Makes a new database file among the unpacked ones. The shop's own is not touched. */
export async function buildSqlite(archive: Unpacked): Promise<void> {
  const filename = path.join(archive.folder, SQLITE_FILE);
  const empty = openDatabase({ client: 'sqlite', connection: { filename }, useNullAsDefault: true }, archive);
  try {
    // Nothing needs to outlast a crash until the file is whole, and it is flushed then.
    await empty.connection.raw('pragma synchronous = off');
    await rebuildTables(empty, empty.connection, archive);
  } finally {
    await empty.destroy();
  }

  const database = new Sqlite(filename);
  try {
    database.exec('pragma foreign_keys = off; pragma cache_size = -64000; begin');
    for (const table of archive.tables) await fill(database, table, archive);
    database.exec('commit');
  } finally {
    database.close();
  }
}
