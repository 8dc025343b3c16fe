import { clientFor } from './client.js';
import { openShop } from './shop.js';
import { snapshotOf } from './snapshot.js';

/** By database. A worker keeps this module from one file to the next, so each worker has its own. */
const shops = new Map();

async function open(database, settings) {
  // Not India's time, so that a rule which goes by the server's own zone fails on every machine.
  const shop = await openShop(database, { TZ: 'UTC', ...settings });
  // Checking a password is slow on purpose, so the snapshot has the admin signed in, wherever a test sets the clock.
  const admin = await shop.admin();
  const never = database === 'sqlite' ? Date.parse('2200-01-01') : "'2200-01-01'";
  await shop.sql(`update account_sessions set expires_at = ${never}`);
  return { shop, admin, restore: await snapshotOf(shop) };
}

/** This worker's shop, with nothing but the sample in it. `settings` count only when it starts. */
export async function sharedShop(database, settings) {
  const used = shops.get(database);
  if (used?.shop.process.isRunning()) await used.restore();
  else shops.set(database, await open(database, settings));
  const { shop, admin } = shops.get(database);
  return { ...shop, ...clientFor(shop.url, admin) };
}
