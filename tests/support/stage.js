import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { query, startPostgres } from './postgres.js';
import { launch } from './process.js';
import { findChromium } from './programs.js';
import { freePort } from './waiting.js';

export const ADMIN = { email: 'admin@example.com', password: 'the tests’ own password' };

async function seed(dir, env) {
  const shop = launch({ DATA_DIR: dir, PORT: await freePort(), ADMIN_PASSWORD: ADMIN.password, ...env });
  await shop.opened();
  await shop.stop();
}

/**
 * Starts PostgreSQL, and boots one shop on each database so that it loads the sample. Each test file then runs on
 * a copy. `npm test` does this once; Vitest or Playwright, run alone, does it for itself. Gives the way to clear up.
 */
export default async function setStage() {
  if (process.env.PORUNAI_STAGE) return () => {};
  const chromium = await findChromium();
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-tests-'));
  const postgres = await startPostgres();
  await query(`${postgres.url}/postgres`, 'create database seeded');
  await Promise.all([
    seed(path.join(dir, 'sqlite')),
    seed(path.join(dir, 'postgres'), { DATABASE_URL: `${postgres.url}/seeded` }),
  ]);

  process.env.PORUNAI_STAGE = JSON.stringify({ dir, postgres: postgres.url, chromium });
  return async () => {
    await postgres.stop();
    fs.rmSync(dir, { recursive: true, force: true });
  };
}

export function stage() {
  return JSON.parse(process.env.PORUNAI_STAGE);
}
