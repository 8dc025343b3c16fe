import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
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

export const SQLITE_FILE = 'shop.sqlite';

function describe(database: Sqlite): Table[] {
  const made = database
    .prepare<{
      name: string;
      sql: string;
    }>("select name, sql from sqlite_master where type = 'table' order by name")
    .all();
  const given = made.some(({ name }) => name === 'sqlite_sequence')
    ? database.prepare<{ name: string; seq: number }>('select name, seq from sqlite_sequence').all()
    : [];
  return made
    .filter(({ name }) => !name.startsWith('sqlite_'))
    .map(({ name, sql }) => {
      const columns = database
        .prepare<{ name: string; type: string; pk: number }>('select * from pragma_table_info(?)')
        .all(name);
      const numbered = /\bautoincrement\b/i.test(sql) ? columns.find(({ pk }) => pk) : undefined;
      return {
        name,
        columns: columns.map((column) => ({ name: column.name, kind: kindOf(column.type) })),
        counter: numbered && {
          column: numbered.name,
          last: given.find((one) => one.name === name)?.seq ?? 0,
        },
      };
    });
}

function carried(value: unknown, kind: Kind | undefined): Value {
  if (value === null) return null;
  if (kind === 'boolean') return Boolean(value);
  // SQLite turns JSON that is only a number into that number.
  if (kind === 'json') return String(value);
  return kind === 'bytes' ? Buffer.from(value as Buffer).toString('base64') : (value as Value);
}

/** In WAL mode a reader keeps no writer waiting. */
export function sqliteSnapshot(dataDir: string): Snapshot {
  const file = path.join(dataDir, SQLITE_FILE);
  const database = new Sqlite(fs.existsSync(file) ? file : ':memory:');
  try {
    database.exec('begin');
    return {
      tables: describe(database),
      async *rows(table) {
        const all = database.prepare(`select ${columnList(table)} from ${quoted(table.name)}`).raw();
        let batch: Value[][] = [];
        for (const row of all.iterate()) {
          if (batch.push(row.map((value, at) => carried(value, table.columns[at]?.kind))) < ROWS_AT_ONCE)
            continue;
          yield batch;
          batch = [];
        }
        if (batch.length > 0) yield batch;
      },
      close: async () => database.close(),
    };
  } catch (error) {
    database.close();
    throw error;
  }
}
