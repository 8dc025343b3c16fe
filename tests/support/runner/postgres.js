import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import pg from 'pg';
import { findPostgres, IS_ROOT } from './programs.js';
import { freePort, START_SECONDS, until } from '../waiting.js';

/** PostgreSQL refuses to run as root. */
const NOBODY = 65534;

export async function connect(url) {
  const client = new pg.Client({ connectionString: url });
  await client.connect();
  return client;
}

export async function query(url, sql) {
  const client = await connect(url);
  try {
    return (await client.query(sql)).rows;
  } finally {
    await client.end();
  }
}

/**
 * Starts a server of the tests' own. Its folder is temporary, and empty or a `copyOf` another,
 * unless it is `keptIn` one that may hold an earlier run's data.
 */
export async function startPostgres({ keptIn, copyOf, settings = { fsync: 'off' } } = {}) {
  const bin = findPostgres();
  const dir = keptIn ?? fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-postgres-'));
  if (copyOf) fs.cpSync(copyOf, dir, { recursive: true });
  fs.chmodSync(dir, 0o700);
  if (IS_ROOT) execFileSync('chown', ['-R', `${NOBODY}:${NOBODY}`, dir]);
  const options = {
    cwd: dir,
    env: { ...process.env, LC_ALL: 'C' },
    ...(IS_ROOT && { uid: NOBODY, gid: NOBODY }),
  };
  const init = [
    '--pgdata',
    dir,
    '--username',
    'postgres',
    '--auth',
    'trust',
    '--encoding',
    'UTF8',
    '--no-sync',
  ];
  if (!fs.existsSync(path.join(dir, 'PG_VERSION'))) execFileSync(path.join(bin, 'initdb'), init, options);

  const port = await freePort();
  const args = ['-D', dir, '-h', '127.0.0.1', '-p', String(port), '-k', ''];
  for (const [name, value] of Object.entries(settings)) args.push('-c', `${name}=${value}`);
  const server = spawn(path.join(bin, 'postgres'), args, { ...options, stdio: 'ignore' });
  const exited = once(server, 'exit');
  process.once('exit', () => server.kill('SIGQUIT'));
  const url = `postgres://postgres@127.0.0.1:${port}`;
  const answers = () => query(`${url}/postgres`, 'select 1').catch(() => false);
  await until('PostgreSQL to start', answers, START_SECONDS);

  return {
    url,
    pid: server.pid,
    async stop() {
      server.kill('SIGINT');
      await exited;
      if (!keptIn) fs.rmSync(dir, { recursive: true, force: true });
    },
  };
}
