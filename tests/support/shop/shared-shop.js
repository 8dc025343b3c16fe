import { clientFor } from './client.js';
import { configure, openShop, signInForGood, startShop } from './shop.js';
import { snapshotOf } from './snapshot.js';

/** A running shop can take these, since it looks them up each time. Other settings get a process of their own. */
const CHANGEABLE =
  /^(SMTP_URL|MAIL_FROM|MSG91_|WHATSAPP_|RAZORPAY_|SHIPROCKET_|RATE_LIMITS|TRUST_PROXY|HOLD_SECONDS|\w+_PER_DAY)/;

/** By database and fixed settings. A worker keeps this module from one file to the next, so each worker has its own. */
const shops = new Map();

async function open(database, settings) {
  // Not India's time, so that a rule which goes by the server's own zone fails on every machine.
  const shop = await openShop(database, { TZ: 'UTC', ...settings });
  const admin = await signInForGood(shop);
  return { shop, admin, restore: await snapshotOf(shop) };
}

/**
 * This worker's shop, with nothing but the sample in it, and with these settings. Its tables must keep their shape.
 * `release` it before stopping a stand-in that it knows of.
 */
export async function sharedShop(database, settings = {}) {
  const fixed = Object.fromEntries(Object.entries(settings).filter(([name]) => !CHANGEABLE.test(name)));
  const key = JSON.stringify([database, fixed]);
  const used = shops.get(key);
  if (used?.shop.process.isRunning()) {
    await used.restore();
    // Only now, since restoring it logs the alerts that its last tests raised.
    used.shop.process.output = '';
  } else shops.set(key, await open(database, fixed));

  const { shop, admin } = shops.get(key);
  const release = () => shop.process.isRunning() && shop.process.stopJobs();
  const lent = { ...shop, ...clientFor(shop.url, admin), release };
  await configure(lent, settings);
  return lent;
}

/** Starts a stopped shop again, on its data and its port. If it was the shared one, so is the new process. */
export async function restart(shop, more = {}) {
  const settings = { ...shop.settings, ...more };
  const { process } = await startShop({ ...settings, PORT: new URL(shop.url).port });
  const shared = [...shops.values()].find((one) => one.shop.process === shop.process);
  if (shared) shared.shop.process = process;
  Object.assign(shop, { process, settings });
}
