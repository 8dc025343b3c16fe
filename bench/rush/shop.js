// The sample shop, set up for a festival, with its rate limits on. Stand-ins play Razorpay, MSG91 and the mail server.
import fs from 'node:fs';
import path from 'node:path';
import { startMsg91 } from '../../tests/support/services/msg91.js';
import { startRazorpay } from '../../tests/support/services/razorpay.js';
import { startSmtp } from '../../tests/support/services/smtp.js';
import { ok } from '../../tests/support/shop/client.js';
import { seededCopy } from '../engine/database.js';
import { startPorunai } from '../engine/porunai.js';
import { filesOf } from './browser.js';

export const COUPON = 'PONGAL';
export const PACKS = 200;
const FILES_OF = {
  product: '/fooditem/seedai',
  cart: '/cart',
  login: '/login',
  checkout: '/checkout',
  order: '/order/x',
};

async function seed(settings, log) {
  fs.rmSync(settings.DATA_DIR, { recursive: true, force: true });
  await (await startPorunai({ ...settings, SAMPLE_DATA: 'true' }, { log })).stop();
}

/** Gives the pack of the rush, and one on the same terms for the quiet shop. Each costs ₹50, less the coupon's 10%. */
async function announceDeal(shop) {
  const admin = await shop.admin();
  await ok(admin.put('/api/settings', { gstin: '33AAACP1234C1Z8', guestCheckout: true }));
  for (const { _id } of await ok(admin.get('/api/deals'))) await ok(admin.delete(`/api/deals/${_id}`));
  const { deliveryFees } = await ok(shop.get('/api/shop'));
  const packs = [];
  for (const slug of ['seedai', 'thattai']) {
    const { sku } = await shop.stock(slug, PACKS);
    packs.push({ slug, sku, total: 45 + deliveryFees.local });
  }
  const endDate = new Date(Date.now() + 86_400_000).toISOString();
  const items = packs.map(({ sku }) => ({ sku, discountedPrice: 50 }));
  await ok(admin.post('/api/deals', { endDate, items }));
  const limits = { maxUses: 1000, maxUsesPerCustomer: 1 };
  await ok(admin.post('/api/coupons', { code: COUPON, percent: 10, addsToDeals: true, ...limits }));
  return packs;
}

async function filesByPage(shop, prefix) {
  const pages = Object.entries(FILES_OF);
  const listed = pages.map(async ([name, page]) => [name, filesOf((await shop.page(prefix + page)).text)]);
  return Object.fromEntries(await Promise.all(listed));
}

/** Without `postgres` it is on SQLite. */
export async function openFestivalShop({ dir, postgres, processes, nodeArgs }) {
  const logs = Array.from({ length: processes }, (_, at) => path.join(dir, `rush-${at + 1}.log`));
  const data = await seededCopy('rush', { dir, postgres, seed: (settings) => seed(settings, logs[0]) });
  const [razorpay, msg91, smtp] = [await startRazorpay(), await startMsg91(), await startSmtp()];
  const settings = {
    ...{ ...data, ...razorpay.settings, ...msg91.settings, ...smtp.settings },
    ...{ RATE_LIMITS: 'on', TRUST_PROXY: '127.0.0.1', MSG91_ORDER_TEMPLATES: 'confirmed=confirmed' },
  };
  const servers = [await startPorunai(settings, { log: logs[0], nodeArgs })];
  const [pack, quietPack] = await announceDeal(servers[0]);
  for (const log of logs.slice(1)) servers.push(await startPorunai(settings, { log, nodeArgs }));
  return {
    ...{ data, servers, logs, razorpay, msg91, pack, quietPack },
    urls: servers.map(({ url }) => url),
    files: { en: await filesByPage(servers[0], ''), ta: await filesByPage(servers[0], '/ta') },
    async stop() {
      await Promise.all(servers.map((server) => server.stop()));
      await Promise.all([razorpay, msg91, smtp].map((service) => service.stop()));
    },
  };
}
