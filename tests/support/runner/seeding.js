// Loading the sample takes many seconds, so each seeded database is kept under a hash of what made it.
import { execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { BUILD_DIR } from '../../../cli/launch/steps.mjs';
import { query, startPostgres } from './postgres.js';
import { launch } from '../shop/process.js';
import { findPostgres } from './programs.js';
import { freePort } from '../waiting.js';

const CACHE = path.join(BUILD_DIR, 'seeded');

async function loadSample(settings) {
  const shop = launch({ PORT: await freePort(), ...settings });
  await shop.opened();
  if ((await shop.stop()) !== 0) throw new Error(`The seeded shop did not stop cleanly:\n${shop.output}`);
}

const SEEDERS = {
  sqlite: (folder, settings) => loadSample({ DATA_DIR: path.join(folder, 'data'), ...settings }),
  async postgres(folder, settings) {
    // Not in the project, whose folder PostgreSQL's user may be unable to enter.
    const cluster = fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-postgres-'));
    const { url, stop } = await startPostgres({ keptIn: cluster });
    await query(`${url}/postgres`, 'create database seeded');
    await loadSample({ DATA_DIR: path.join(folder, 'data'), DATABASE_URL: `${url}/seeded`, ...settings });
    await stop();
    fs.cpSync(cluster, path.join(folder, 'cluster'), { recursive: true });
    fs.rmSync(cluster, { recursive: true });
  },
};

function fingerprint(database, settings) {
  const inputs = [
    // The hash of the server's source and libraries.
    fs.readFileSync(path.join(BUILD_DIR, 'server.stamp'), 'utf8'),
    fs.readFileSync(import.meta.filename, 'utf8'),
    settings,
    process.version,
    database === 'postgres' && execFileSync(path.join(findPostgres(), 'postgres'), ['--version']).toString(),
    // The sample's deal ends some days after it is loaded.
    new Date().toDateString(),
  ];
  return createHash('sha256').update(JSON.stringify(inputs)).digest('hex').slice(0, 16);
}

/** A folder with a seeded shop's `data`, and for PostgreSQL its `cluster`. The server must be compiled. Only ever copy it. */
export async function seeded(database, settings) {
  const parent = path.join(CACHE, database);
  const folder = path.join(parent, fingerprint(database, settings));
  if (fs.existsSync(folder)) return folder;

  console.log(`Loading the sample shop on ${database}…`);
  fs.mkdirSync(parent, { recursive: true });
  for (const name of fs.readdirSync(parent))
    if (!name.startsWith('.')) fs.rmSync(path.join(parent, name), { recursive: true, force: true });
  const draft = fs.mkdtempSync(path.join(parent, '.draft-'));
  try {
    await SEEDERS[database](draft, settings);
    // Another run may have got there first.
    if (!fs.existsSync(folder)) fs.renameSync(draft, folder);
  } finally {
    fs.rmSync(draft, { recursive: true, force: true });
  }
  return folder;
}
