// Writes rows straight into a shop's tables, which is a hundred times faster than placing the orders.
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { connect } from '../../tests/support/runner/postgres.js';

const BATCH = 10_000;

const quoted = (columns) => columns.map((name) => `"${name}"`);

const forSqlite = (value) => (typeof value === 'boolean' ? Number(value) : (value?.valueOf() ?? null));

function intoSqlite(file, tables) {
  const database = new Sqlite(file);
  database.pragma('cache_size = -500000');
  database.transaction(() => {
    for (const [table, rows] of Object.entries(tables)) {
      const columns = Object.keys(rows[0]);
      const insert = database.prepare(
        `insert into ${table} (${quoted(columns)}) values (${columns.map(() => '?')})`,
      );
      for (const row of rows) insert.run(columns.map((name) => forSqlite(row[name])));
    }
  })();
  database.close();
}

async function intoPostgres(url, tables) {
  const client = await connect(url);
  // Leaves out the foreign keys' checks.
  await client.query('set session_replication_role = replica');
  for (const [table, rows] of Object.entries(tables)) {
    const columns = quoted(Object.keys(rows[0]));
    const insert = `insert into ${table} (${columns}) select ${columns} from json_populate_recordset(null::${table}, $1)`;
    for (let start = 0; start < rows.length; start += BATCH)
      await client.query(insert, [JSON.stringify(rows.slice(start, start + BATCH))]);
  }
  // As autovacuum would have done over the year.
  await client.query(`vacuum analyze ${Object.keys(tables)}`);
  await client.end();
}

export async function store({ DATA_DIR, DATABASE_URL }, tables) {
  if (DATABASE_URL) await intoPostgres(DATABASE_URL, tables);
  else intoSqlite(path.join(DATA_DIR, 'shop.sqlite'), tables);
}
