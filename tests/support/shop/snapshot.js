// Puts a running shop's rows and pictures back as they were, which is far quicker than starting another.
import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { query } from '../runner/postgres.js';
import { applySettings } from './shop.js';

/** The change table runs on, since the shop keeps its place in it. */
const CHANGES = 'kit_changes';

/** The last statement has the shop read everything again, under each topic that has seen a change. */
function restoring(tables, now) {
  return [
    ...tables.map((name) => `delete from "${name}"; insert into "${name}" select * from snapshot."${name}"`),
    `insert into ${CHANGES} (topic, key, noted_at) select distinct topic, '*', ${now} from ${CHANGES}`,
  ].join(';\n');
}

async function ofSqlite({ DATA_DIR }) {
  const copy = `${DATA_DIR}.snapshot.sqlite`;
  const open = () => new Sqlite(path.join(DATA_DIR, 'shop.sqlite'));
  const source = open();
  source.prepare('vacuum into ?').run(copy);
  const tables = source
    .prepare("select name from sqlite_master where type = 'table' and name not like 'sqlite_%' and name <> ?")
    .pluck()
    .all(CHANGES);
  source.close();

  return () => {
    const file = open();
    try {
      file.pragma('foreign_keys = off');
      file.prepare('attach ? as snapshot').run(copy);
      file.exec(`begin immediate; ${restoring(tables, Date.now())}; commit`);
    } finally {
      file.close();
    }
  };
}

async function ofPostgres({ DATABASE_URL }) {
  const listing = `select tablename from pg_tables where schemaname = 'public' and tablename <> '${CHANGES}'`;
  const tables = (await query(DATABASE_URL, listing)).map(({ tablename }) => tablename);
  const copying = tables.map((name) => `create table snapshot."${name}" as table "${name}"`);
  await query(DATABASE_URL, ['create schema snapshot', ...copying].join(';\n'));
  // A replica checks no foreign keys. The statements of one query are one transaction.
  return () => query(DATABASE_URL, `set session_replication_role = replica; ${restoring(tables, 'now()')}`);
}

/** An upload is never rewritten, so its name is enough. */
function restoreFiles(copy, folder) {
  const [wanted, present] = [copy, folder].map((one) => new Set(fs.readdirSync(one)));
  for (const name of present) if (!wanted.has(name)) fs.rmSync(path.join(folder, name), { recursive: true });
  for (const name of wanted)
    if (!present.has(name)) fs.cpSync(path.join(copy, name), path.join(folder, name), { recursive: true });
}

/**
 * Gives the way to bring the shop back to this moment, its clock to the real time, and its settings to its own.
 * `peers` are other processes on its data.
 */
export async function snapshotOf(shop, ...peers) {
  const { settings } = shop;
  const uploads = path.join(settings.DATA_DIR, 'public/uploads');
  const pictures = `${settings.DATA_DIR}.snapshot.uploads`;
  fs.cpSync(uploads, pictures, { recursive: true });
  const restoreRows = await (settings.DATABASE_URL ? ofPostgres : ofSqlite)(settings);

  const shops = [shop, ...peers];
  return async () => {
    for (const one of shops) {
      await one.process.stopJobs();
      await one.process.runJobs('Saving');
      await applySettings(one);
      await one.process.setClock(null);
    }
    await restoreRows();
    restoreFiles(pictures, uploads);
    for (const { process } of shops) {
      await process.runJobs('Following changes');
      await process.startJobs();
    }
  };
}
