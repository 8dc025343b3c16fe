// The one PostgreSQL of a run. Its commits are durable, and that is checked, not assumed.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import { query, startPostgres } from '../../tests/support/runner/postgres.js';

const TMPFS = 0x01021994;

async function assertDurable(url) {
  const [found] = await query(
    url,
    `select current_setting('fsync') as fsync, current_setting('synchronous_commit') as commits,
       (select count(*)::int from pg_class where relpersistence = 'u') as unlogged`,
  );
  assert.deepEqual(found, { fsync: 'on', commits: 'on', unlogged: 0 }, 'Commits are not durable');
}

/** As autovacuum would. Statistics that call a table empty would give plans that scan all of it, once it has grown. */
async function analyzeFilledTables(url) {
  const filled = await query(
    url,
    'select relid::regclass as name from pg_stat_user_tables where pg_relation_size(relid) > 0',
  );
  await query(url, `vacuum analyze ${filled.map(({ name }) => name)}`);
}

/** PostgreSQL with its default settings, in a folder of `dir`. What an earlier run seeded there is used again. */
export async function startDurablePostgres(dir) {
  const keptIn = path.join(dir, 'postgres');
  fs.mkdirSync(keptIn, { recursive: true });
  // As root, PostgreSQL runs as another user, who must be able to reach its folder.
  fs.chmodSync(dir, 0o755);
  if (fs.statfsSync(keptIn).type === TMPFS)
    throw new Error(`${dir} is in memory, where a commit costs nothing. Set TMPDIR to a folder on a disk.`);
  const server = await startPostgres({ keptIn, settings: {} });
  const run = (sql) => query(`${server.url}/postgres`, sql);
  await assertDurable(`${server.url}/postgres`);

  /** The address of a new copy of a database, which `seed(url)` fills the first time. */
  async function copyOf(name, seed) {
    await run(`drop database if exists ${name}`);
    if ((await run(`select 1 from pg_database where datname = '${name}_seeded'`)).length === 0) {
      await run(`create database ${name}`);
      // Only while seeding: a copy doesn't take its template's settings.
      await run(`alter database ${name} set synchronous_commit = off`);
      await seed(`${server.url}/${name}`);
      await analyzeFilledTables(`${server.url}/${name}`);
      await run(`alter database ${name} rename to ${name}_seeded`);
    }
    await run(`create database ${name} template ${name}_seeded`);
    await run('checkpoint');
    await assertDurable(`${server.url}/${name}`);
    return `${server.url}/${name}`;
  }
  return { ...server, copyOf };
}

/** The settings of a fresh copy of a shop, which `seed(settings)` fills the first time. Without `postgres` it is on SQLite. */
export async function seededCopy(name, { dir, postgres, seed }) {
  const DATA_DIR = path.join(dir, postgres ? name : `${name}-sqlite`);
  if (postgres) {
    const seedOn = (DATABASE_URL) => seed({ DATA_DIR, DATABASE_URL });
    return { DATA_DIR, DATABASE_URL: await postgres.copyOf(name.replaceAll('-', '_'), seedOn) };
  }
  const seeded = `${DATA_DIR}-seeded`;
  if (!fs.existsSync(seeded)) {
    await seed({ DATA_DIR });
    fs.renameSync(DATA_DIR, seeded);
  }
  fs.rmSync(DATA_DIR, { recursive: true, force: true });
  fs.cpSync(seeded, DATA_DIR, { recursive: true });
  // Or the shop's first commit would wait for the disk to take the whole copy.
  const file = fs.openSync(path.join(DATA_DIR, 'shop.sqlite'), 'r+');
  fs.fsyncSync(file);
  fs.closeSync(file);
  return { DATA_DIR };
}
