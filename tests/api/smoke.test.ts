import { expect, test } from 'vitest';
import { ok } from '../support/shop/client.js';
import { onDefaultDatabase } from '../support/suite.js';

// The one API test of `npm run test:quick`.
onDefaultDatabase('the shop', (shop) => {
  test('a shopper signs in, orders and pays, and the admin sees the order', async () => {
    expect((await shop.page('/fooditem/seedai')).text).toContain('<h1>Seedai</h1>');
    const [shopper, { sku }] = [await shop.shopper(), await shop.pack('seedai')];

    const { order } = await ok(shopper.order([{ sku, quantity: 2 }]));

    expect(order).toMatchObject({ total: 200, paymentStatus: 'paid', invoiceNumber: expect.any(String) });
    expect(await shop.stockOf('seedai')).toBe(48);
    const { orders } = await ok((await shop.admin()).get('/api/orders?all=true'));
    expect(orders).toMatchObject([{ _id: order._id }]);
  });
});
