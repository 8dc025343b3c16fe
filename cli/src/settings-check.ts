import fs from 'node:fs';
import path from 'node:path';
import { MODE_MARK, assertSameMode } from '@porunai/kit/config/data-mode';
import { examineEnvironment } from '@porunai/kit/config/environment';
import { StartErrors } from '@porunai/kit/config/start-error';
import { connectToPostgres } from './postgres/connection';

type Row = { value: string } | undefined;
type Sqlite = new (
  file: string,
  how: { readonly: true },
) => { prepare(sql: string): { get(): Row }; close(): void };

const STORE = 'strapi_core_store_settings';
const READ_MARK = `select value from ${STORE} where key = '${MODE_MARK.type}_${MODE_MARK.name}_${MODE_MARK.key}'`;

async function markInPostgres(url: string): Promise<Row> {
  const client = await connectToPostgres(url);
  try {
    const { rows } = await client.query('select to_regclass($1) as store', [STORE]);
    return rows[0].store ? (await client.query(READ_MARK)).rows[0] : undefined;
  } finally {
    await client.end();
  }
}

function markInSqlite(file: string): Row {
  if (!fs.existsSync(file)) return undefined;
  let database: InstanceType<Sqlite> | undefined;
  try {
    // oxlint-disable-next-line typescript/no-require-imports -- a shop on PostgreSQL never loads it
    database = new (require('better-sqlite3') as Sqlite)(file, { readonly: true });
    return database.prepare(READ_MARK).get();
  } catch {
    // A first start was cut short, or the file is damaged. The boot mends the one and reports the other.
    return undefined;
  } finally {
    database?.close();
  }
}

/** Refuses with every fault of the settings at once, data of the other mode among them. It writes nothing. */
export async function checkSettings(): Promise<void> {
  const errors = new StartErrors();
  const { demo, dataDir, databaseUrl } = examineEnvironment(process.env, errors);
  const isDataKnown = dataDir && (databaseUrl || !process.env.DATABASE_URL?.trim());
  try {
    if (isDataKnown && demo !== undefined) {
      const mark = databaseUrl
        ? await markInPostgres(databaseUrl)
        : markInSqlite(path.join(dataDir, 'shop.sqlite'));
      assertSameMode(mark && JSON.parse(mark.value), { demo, dataDir });
    }
  } catch (error) {
    errors.note(error);
  }
  errors.refuseIfAny();
}
