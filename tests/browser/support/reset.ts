import { isDeepStrictEqual } from 'node:util';
import { ok } from '../../support/shop/client.js';

/** From the table, since the API lists only the products that are on sale. */
async function idsIn(shop, table) {
  return (await shop.sql(`select document_id from ${table} order by id`)).map((row) => row.document_id);
}

/** What every test may rely on. Orders, people and messages are not in it: they pile up. */
export async function snapshotOf(shop) {
  return {
    settings: await ok((await shop.admin()).get('/api/settings')),
    ids: { deals: await idsIn(shop, 'deals'), products: await idsIn(shop, 'products') },
    products: await ok(shop.get('/api/products')),
    deal: await ok(shop.get('/api/deals/active')),
  };
}

/** Left alone, one would give its stock back in the middle of a later test. */
async function cancelUnpaidOrders(admin) {
  const { orders } = await ok(
    admin.get('/api/orders?all=true&paymentStatus=awaiting&status=pending&limit=100'),
  );
  for (const { _id } of orders) await ok(admin.patch(`/api/orders/${_id}/status`, { status: 'cancelled' }));
}

async function deleteAdded(shop, admin, ids) {
  for (const [type, kept] of Object.entries(ids))
    for (const id of await idsIn(shop, type))
      if (!kept.includes(id)) await ok(admin.delete(`/api/${type}/${id}`));
}

async function restoreSettings(admin, settings) {
  const current = await ok(admin.get('/api/settings'));
  const changed = Object.entries(settings).filter(
    ([name, value]) => !isDeepStrictEqual(current[name], value),
  );
  if (changed.length > 0) await ok(admin.put('/api/settings', Object.fromEntries(changed)));
}

async function restoreStock(shop, admin, products) {
  const levels = new Map(products.map(({ sku, weight }) => [sku, weight.quantity]));
  for (const { sku, weight } of await ok(shop.get('/api/products'))) {
    const change = levels.get(sku) - weight.quantity;
    if (change) await ok(admin.post(`/api/stock/${sku}`, { change, reason: 'Counted' }));
  }
}

export async function resetShop(shop, sample) {
  const admin = await shop.admin();
  // Before the clock moves, so that no hold ends meanwhile.
  await cancelUnpaidOrders(admin);
  await shop.process.setClock(null);
  await deleteAdded(shop, admin, sample.ids);
  await restoreSettings(admin, sample.settings);
  await restoreStock(shop, admin, sample.products);
}
