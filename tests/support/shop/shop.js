import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import Sqlite from 'better-sqlite3';
import { clientFor } from './client.js';
import { query } from '../runner/postgres.js';
import { launch } from './process.js';
import { ADMIN, stage } from '../runner/stage.js';
import { freePort } from '../waiting.js';

export const DATABASES = ['sqlite', 'postgres'];
/** What a live shop needs, beside empty data. */
export const LIVE = { SHOP_MODE: 'live', RATE_LIMITS: 'on', PUBLIC_URL: 'https://shop.example.com' };

const USUAL = { ADMIN_PASSWORD: ADMIN.password, RATE_LIMITS: 'off' };

/** The settings for a data folder and a database of a shop's own: copies of the seeded ones, or empty. */
export async function newData(database, { empty = false } = {}) {
  const name = `shop_${randomUUID().replaceAll('-', '')}`;
  const DATA_DIR = path.join(stage().dir, name);
  if (!empty) fs.cpSync(path.join(stage().dir, database), DATA_DIR, { recursive: true });
  if (database === 'sqlite') return { DATA_DIR };
  await query(
    `${stage().postgres}/postgres`,
    `create database ${name} template ${empty ? 'template0' : 'seeded'}`,
  );
  return { DATA_DIR, DATABASE_URL: `${stage().postgres}/${name}` };
}

export async function sqlOn({ DATA_DIR, DATABASE_URL }, sql) {
  if (DATABASE_URL) return query(DATABASE_URL, sql);
  const file = new Sqlite(path.join(DATA_DIR, 'shop.sqlite'));
  try {
    const statement = file.prepare(sql);
    return statement.reader ? statement.all() : statement.run();
  } finally {
    file.close();
  }
}

/** Boots a real shop with these settings, in a process of its own, and gives a client for it. */
export async function startShop(settings, how) {
  const env = { ...USUAL, PORT: await freePort(), ...settings };
  const process = launch(env, how);
  await process.opened();
  return { ...clientFor(`http://127.0.0.1:${env.PORT}`), settings, process, sql: (sql) => sqlOn(env, sql) };
}

/** Gives a running shop its own settings and these, until the next call. What it does with one as it starts is not done again. */
export function applySettings(shop, more) {
  return shop.process.setEnvironment({ ...USUAL, PORT: new URL(shop.url).port, ...shop.settings, ...more });
}

/** The same, but they become its own, so a restart or a command has them too. */
export function configure(shop, more) {
  shop.settings = { ...shop.settings, ...more };
  return applySettings(shop);
}

/** A sample shop with a process of its own. `release` stops it. */
export async function openShop(database, settings = {}) {
  const shop = await startShop({ ...(await newData(database)), ...settings });
  return { ...shop, release: () => shop.process.stop() };
}

/** Checking a password is slow on purpose, so the admin stays signed in, wherever a test sets the clock. */
export async function signInForGood(shop) {
  const admin = await shop.admin();
  const never = shop.settings.DATABASE_URL ? "'2200-01-01'" : Date.parse('2200-01-01');
  await shop.sql(`update account_sessions set expires_at = ${never}`);
  return admin;
}
