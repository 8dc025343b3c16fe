// The sample shop, with a past month of 100,000 orders and 600 more that wait to be packed.
import fs from 'node:fs';
import { ADMIN } from '../../tests/support/runner/stage.js';
import { ADDRESS, ok } from '../../tests/support/shop/client.js';
import { startShop } from '../../tests/support/shop/shop.js';
import { store } from '../panel/store.js';

export const MONTH = '2026-11';
export const ORDERS = Number(process.env.ORDERS ?? 100_000);
export const PARCELS = Number(process.env.PARCELS ?? 600);
const START = Date.parse(`${MONTH}-01T00:00+05:30`);
const MONTH_MS = 30 * 86_400_000;
const MODELS = 50;
const KERALA = { ...ADDRESS, state: 'Kerala', district: 'Kollam', postalCode: '691001' };
const BUSINESS = { gstin: '29AABCR1718E1ZL', name: 'Mysuru Caterers', billingAddress: '4 Market Road' };
/** In an order that satisfies their foreign keys. */
const TABLES = ['orders', 'order_lines', 'payments', 'payment_refunds', 'invoice_documents', 'invoice_lines'];

/** Orders of one to four lines. One in ten is a business's, and one in 25 has a refund. */
async function placeModels(shop) {
  await shop.process.setClock(START);
  const [admin, buyer] = [await shop.signIn(ADMIN), await shop.shopper()];
  await ok(
    admin.put('/api/settings', { gstin: '33AAAAR6720M1ZG', pickupPin: '627001', courierRule: 'cheapest' }),
  );
  const packs = await ok(shop.get('/api/products'));
  for (let [at, placed] = [0, 0]; placed < MODELS; at++) {
    const from = at % packs.length;
    const items = packs.slice(from, from + 1 + (placed % 4)).map(({ sku }) => ({ sku, quantity: 1 }));
    const business = placed % 10 ? undefined : BUSINESS;
    const answer = await buyer.order(items, { shippingAddress: placed % 3 ? ADDRESS : KERALA, business });
    // Some packs are sold out, or don't keep long enough for the journey.
    if (answer.status >= 400 && at < 10 * MODELS) continue;
    const { order } = await ok(answer);
    if (placed++ % 25 === 0)
      await ok(admin.post(`/api/orders/${order._id}/refunds`, { amount: 20 }, { 'Idempotency-Key': 'once' }));
  }
}

function numberOf(document, models, copy) {
  const position = document.position + copy * models.filter(({ kind }) => kind === document.kind).length;
  return { position, number: `${document.prefix}/26-27/${position}` };
}

/** Copies of the models' rows, with their own ids and numbers, spread over the month. */
async function copiesOfModels(shop) {
  const copies = ORDERS / MODELS - 1;
  const tables = {};
  for (const table of TABLES) {
    const models = await shop.sql(`select * from ${table}`);
    tables[table] = Array.from({ length: copies }, (_, at) => at + 1).flatMap((copy) =>
      models.map(({ serial: _, ...row }, at) => {
        const time = new Date(START + Math.floor((copy / (copies + 1)) * MONTH_MS));
        if (typeof row.id === 'number') delete row.id;
        for (const [name, value] of Object.entries(row)) {
          if (value !== null && /(^|_)id$|^reference$|^(order_)?number$|^idempotency_key$/.test(name))
            row[name] = `${value}${copy}`;
          if (value !== null && name.endsWith('_at')) row[name] = time;
        }
        if (row.buyer_phone) row.buyer_phone = `+91${9_200_000_000 + ((copy * MODELS + at) % (ORDERS / 2))}`;
        if (row.invoice_number)
          row.invoice_number = numberOf(
            models.find(({ number }) => number === row.invoice_number),
            models,
            copy,
          ).number;
        return row.prefix ? { ...row, ...numberOf(row, models, copy) } : row;
      }),
    );
  }
  return tables;
}

async function placeParcels(shop) {
  const [{ sku }, buyer] = [await shop.stock('seedai', 100_000), await shop.shopper()];
  for (let at = 0; at < PARCELS; at++) await ok(buyer.order([{ sku, quantity: 1 }]));
}

async function inShop(settings, work) {
  const shop = await startShop(settings);
  await work(shop).finally(() => shop.process.stop());
  return shop;
}

export async function seed(settings) {
  fs.rmSync(settings.DATA_DIR, { recursive: true, force: true });
  const shop = await inShop(settings, placeModels);
  // The month is over: its orders have arrived, and the list of customers has taken them in.
  await shop.sql("update orders set status = 'delivered', to_pack = false, is_changed = false");
  await store(settings, await copiesOfModels(shop));
  await inShop(settings, placeParcels);
}
