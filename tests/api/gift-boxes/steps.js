import { expect } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { addPack, countsOf } from '../../support/steps/boxes.js';

export const ONE_BOX = { value: 1, unit: 'pcs', price: 500 };

export function stepsAt(shop) {
  const asAdmin = async (method, path, body, headers) =>
    (await shop.admin()).send(method, path, body, headers);
  /** 10 of A and 50 of B, a box of 2 A and 1 B, and one to fill with any three of them. */
  async function boxes(ofA, ofB) {
    const a = await addPack(shop, 'Laddu', { quantity: 10 }, ofA);
    const b = await addPack(shop, 'Lamp', { quantity: 50 }, ofB);
    const box = await addPack(shop, 'Hamper', { ...ONE_BOX, contents: countsOf([a, 2], [b, 1]) });
    const own = await addPack(shop, 'Tray', { ...ONE_BOX, fillable: { size: 3, choices: [a.sku, b.sku] } });
    const filled = (quantity, ...pairs) => ({ sku: own.sku, quantity, filling: countsOf(...pairs) });
    return { a, b, box, own, filled };
  }
  return {
    asAdmin,
    boxes,
    levels: (...packs) => Promise.all(packs.map(({ slug }) => shop.stockOf(slug))),
    edit: ({ slug }, fields) => asAdmin('PUT', `/api/products/${slug}`, fields),
    editPack: ({ slug, value, unit, price }, fields) =>
      asAdmin('PUT', `/api/products/${slug}`, {
        variants: [{ weights: [{ value, unit, price, ...fields }] }],
      }),
    quote: (items, shippingAddress) => shop.post('/api/quote', { items, shippingAddress }),
    buy: async (items, more) => (await shop.shopper()).order(items, more),
    cancel: ({ _id }) => ok(asAdmin('PATCH', `/api/orders/${_id}/status`, { status: 'cancelled' })),
    expectSoundBooks: async () => expect((await shop.process.auditBooks()).faults).toEqual([]),
  };
}
