import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { compileServer } from '../../../cli/launch/compile.mjs';
import { startPostgres } from './postgres.js';
import { findChromium } from './programs.js';
import { seeded } from './seeding.js';

export const ADMIN = { email: 'admin@example.com', password: 'the tests’ own password' };

async function copySeeded(database, dir) {
  const folder = await seeded(database, { ADMIN_PASSWORD: ADMIN.password });
  fs.cpSync(path.join(folder, 'data'), path.join(dir, database), { recursive: true });
  return folder;
}

async function seededPostgres(dir) {
  return startPostgres({ copyOf: path.join(await copySeeded('postgres', dir), 'cluster') });
}

/** Readies the sample shop on both databases, for the tests to copy. Gives the way to clear up. */
export async function openStage({ onlySqlite = false } = {}) {
  await compileServer();
  const dir = fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-tests-'));
  const chromium = onlySqlite ? undefined : await findChromium();
  const [, postgres] = await Promise.all([
    copySeeded('sqlite', dir),
    onlySqlite ? undefined : seededPostgres(dir),
  ]);

  process.env.PORUNAI_STAGE = JSON.stringify({ dir, postgres: postgres?.url, chromium });
  return async () => {
    await postgres?.stop();
    fs.rmSync(dir, { recursive: true, force: true, maxRetries: 5 });
  };
}

/** The global set-up of Vitest and Playwright. Under `npm test` the stage is open already. */
export default function setStage() {
  return process.env.PORUNAI_STAGE ? () => {} : openStage();
}

export function stage() {
  return JSON.parse(process.env.PORUNAI_STAGE);
}
