import { expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { expectFailure, onPostgres } from '../../support/suite.js';

onPostgres('the cart of someone signed in', (shop) => {
  const skuOf = async (slug, index) => (await shop.pack(slug, index)).sku;
  const quantities = async (shopper) =>
    (await ok(shopper.get('/api/cart'))).map((line) => [line.sku, line.quantity]);
  const merge = (shopper, items) => ok(shopper.post('/api/cart/merge', { items }));

  test('a line is described and priced by the catalogue, whatever the browser sends, and takes no stock', async () => {
    const shopper = await shop.shopper();
    const { _id: productId, description, subtitle, ratingValue } = await shop.product('tirunelveli-halwa');
    const sku = await skuOf('tirunelveli-halwa', 1);
    const place = { productId, variantIndex: 0, weightIndex: 1, userId: shopper.user.uid };
    const { status, body } = await shopper.post('/cart', { ...place, quantity: 2, name: 'Free', price: 1 });

    expect(status).toBe(201);
    expect(body).toMatchObject({
      ...{ ...place, _id: sku, sku, description, subtitle, ratingValue },
      ...{ name: 'Tirunelveli Halwa', category: 'Sweets', district: 'Tirunelveli', weight: '500g' },
      ...{ quantity: 2, price: 300, addedPrice: 300, available: 50, onSale: true },
    });
    expect((await shop.get(body.image)).status).toBe(200);
    expect(await ok(shopper.get('/cart'))).toEqual([body]);
    expect(await shop.stockOf('tirunelveli-halwa', 1)).toBe(50);
  });

  test('the same pack added many times at once makes one line, which stops at the limit', async () => {
    const [shopper, sku] = [await shop.shopper(), await skuOf('seedai')];
    const add = (times) =>
      Promise.all(Array.from({ length: times }, () => ok(shopper.post('/api/cart', { sku }))));
    await add(4);
    expect(await quantities(shopper)).toEqual([[sku, 4]]);
    await add(4);
    expect(await quantities(shopper)).toEqual([[sku, 5]]);
  });

  test('a quantity that cannot be had is refused, and leaves the line as it was', async () => {
    const shopper = await shop.shopper();
    const { sku } = await shop.stock('thattai', 3);
    await ok(shopper.post('/api/cart', { sku, quantity: 3 }));
    const put = (quantity, id = sku) => shopper.put(`/api/cart/${id}`, { quantity });

    for (const quantity of [0, -1, 1.5, 'many', null, 1e99])
      expectFailure(await put(quantity), 400, 'INVALID');
    expectFailure(await put(6), 400, 'OVER_LIMIT');
    expectFailure(await put(4), 409, 'OUT_OF_STOCK', expect.stringContaining('has 3 left'));
    expectFailure(await put(1, 'NO-SUCH'), 404, 'NOT_FOUND');
    expectFailure(await shopper.post('/api/cart', { sku, quantity: 6 }), 400, 'OVER_LIMIT');
    expectFailure(await shopper.post('/api/cart', { sku: 'NO-SUCH' }), 400, 'UNKNOWN_PACK');
    expectFailure(await shopper.post('/api/cart', { quantity: 1 }), 400, 'INVALID');
    expect(await quantities(shopper)).toEqual([[sku, 3]]);

    await shop.stock('thattai', 0);
    expect(await ok(put(2))).toMatchObject({ quantity: 2, available: 0 });
    expectFailure(await shopper.post('/api/cart', { sku }), 409, 'OUT_OF_STOCK');
  });

  test('a guest’s cart is merged by the larger quantity, within limit and stock, and twice is the same as once', async () => {
    const shopper = await shop.shopper();
    const [saved, greedy] = [await skuOf('kai-murukku'), await skuOf('athirasam')];
    const [scarce, soldOut] = [
      (await shop.stock('kadambur-poli', 2)).sku,
      (await shop.stock('ellu-urundai', 0)).sku,
    ];
    await ok(shopper.post('/api/cart', { sku: saved, quantity: 4 }));
    const guests = [
      [saved, 2],
      [greedy, 9],
      [scarce, 4],
      [soldOut, 3],
      ['NO-SUCH', 1],
    ];
    const items = guests.map(([sku, quantity]) => ({ sku, quantity, addedPrice: 12.5 }));

    const [first, second] = await Promise.all([merge(shopper, items), merge(shopper, items)]);
    expect(await quantities(shopper)).toEqual([
      [saved, 4],
      [greedy, 5],
      [scarce, 2],
      [soldOut, 1],
    ]);
    expect(second).toEqual(first);
    expect(first[1]).toMatchObject({ price: 90, addedPrice: 12.5 });
  });

  test('a line says that its price has changed, and keeps its name when the product is deleted', async () => {
    const [shopper, admin] = [await shop.shopper(), await shop.admin()];
    const { _id, name } = await shop.product('jackfruit-chips');
    const pack = await shop.pack('jackfruit-chips');
    await ok(shopper.post('/api/cart', { sku: pack.sku }));

    await ok(admin.put(`/api/products/${_id}`, { variants: [{ weights: [{ ...pack, price: 999 }] }] }));
    expect(await ok(shopper.get('/api/cart'))).toMatchObject([{ price: 999, addedPrice: pack.price }]);
    const fromStalePage = await ok(shopper.post('/api/cart', { sku: pack.sku, addedPrice: 500 }));
    expect(fromStalePage).toMatchObject({ price: 999, addedPrice: 500 });
    await ok(admin.delete(`/api/products/${_id}`));
    expect(await ok(shopper.get('/api/cart'))).toMatchObject([{ name, onSale: false, available: 0 }]);
    await ok(shopper.delete(`/api/cart/${pack.sku}`));
    expect(await quantities(shopper)).toEqual([]);
  });

  test('a cart has at most 30 lines, and can be cleared of some or of all', async () => {
    const shopper = await shop.shopper();
    const skus = (await ok(shop.get('/api/products')))
      .filter((pack) => pack.weight.quantity)
      .map(({ sku }) => sku);
    const lines = (from, to) => skus.slice(from, to).map((sku) => ({ sku, quantity: 1 }));
    await merge(shopper, lines(0, 20));
    expect(await merge(shopper, lines(20, 40))).toHaveLength(30);
    expectFailure(await shopper.post('/api/cart', { sku: skus[35] }), 400, 'OVER_LIMIT');
    expectFailure(await shopper.post('/api/cart/merge', { items: lines(0, 31) }), 400, 'INVALID');

    await ok(shopper.send('DELETE', '/api/cart', { skus: skus.slice(1, 30) }));
    expect(await quantities(shopper)).toEqual([[skus[0], 1]]);
    await ok(shopper.delete('/api/cart'));
    expect(await quantities(shopper)).toEqual([]);
  });

  test('nobody reads or changes another shopper’s cart', async () => {
    const [owner, other, sku] = [await shop.shopper(), await shop.shopper(), await skuOf('seedai')];
    const userId = owner.user.uid;
    await ok(owner.post('/api/cart', { sku, quantity: 2 }));

    expectFailure(await other.get(`/api/cart?userId=${userId}`), 403, 'FORBIDDEN');
    expectFailure(await other.post('/api/cart', { sku, userId }), 403, 'FORBIDDEN');
    expectFailure(await other.post('/api/cart/merge', { items: [], userId }), 403, 'FORBIDDEN');
    expectFailure(await other.put(`/api/cart/${sku}`, { quantity: 1 }), 404, 'NOT_FOUND');
    expectFailure(await other.delete(`/api/cart/${sku}`), 404, 'NOT_FOUND');
    await ok(other.delete('/api/cart'));
    expect([await quantities(owner), await quantities(other)]).toEqual([[[sku, 2]], []]);
  });

  test('cart and wishlist are in a shopper’s download, and go with their account', async () => {
    const [shopper, sku] = [await shop.shopper(), await skuOf('seedai')];
    for (const list of ['cart', 'wishlist']) await ok(shopper.post(`/api/${list}`, { sku }));
    expect(await ok(shopper.get('/api/account/data'))).toMatchObject({
      cart: [{ sku }],
      wishlist: [{ sku }],
    });

    await ok(shopper.delete('/api/account'));
    for (const table of ['cart_lines', 'wishlist_items'])
      expect(await shop.sql(`select id from ${table} where account_id = '${shopper.user.uid}'`)).toEqual([]);
  });

  test('a wishlist has a product once, by the pack last chosen or else its cheapest in stock', async () => {
    const shopper = await shop.shopper();
    const { _id: productId } = await shop.product('tirunelveli-halwa');
    const mine = `/api/wishlist/${shopper.user.uid}`;
    expect(await ok(shopper.post('/api/wishlist', { productId }))).toMatchObject({
      weight: '250g',
      price: 160,
    });
    await ok(shopper.post('/api/wishlist', { productId, variantIndex: 0, weightIndex: 1, price: 1 }));
    expect(await ok(shopper.get(mine))).toMatchObject([
      { productId, weight: '500g', price: 300, userId: shopper.user.uid },
    ]);

    await shop.stock('tirunelveli-halwa', 0);
    expect(await ok(shopper.post('/api/wishlist', { productId }))).toMatchObject({ weight: '500g' });

    expectFailure(await shopper.post('/api/wishlist', {}), 400, 'INVALID');
    expectFailure(await shopper.post('/api/wishlist', { productId: 'no-such' }), 400, 'UNKNOWN_PACK');
    await ok(shopper.delete(`${mine}/${productId}`));
    expectFailure(await shopper.delete(`${mine}/${productId}`), 404, 'NOT_FOUND');
    expect(await ok(shopper.get(mine))).toEqual([]);
  });

  test('while a wished pack is sold out, the wishlist offers one that can be bought', async () => {
    const shopper = await shop.shopper();
    const [small, large] = (await shop.product('muscoth-halwa')).variants[0].weights;
    const { productId } = await ok(shopper.post('/api/wishlist', { sku: large.sku }));
    const shown = async () =>
      [
        ...(await ok(shopper.get(`/api/wishlist/${shopper.user.uid}`))),
        ...(await ok(shop.post('/api/wishlist/preview', { items: [{ productId, sku: large.sku }] }))),
      ].map(({ sku }) => sku);
    await shop.stock('muscoth-halwa', 0, 1);
    expect(await shown()).toEqual([small.sku, small.sku]);
    await shop.stock('muscoth-halwa', large.quantity, 1);
    expect(await shown()).toEqual([large.sku, large.sku]);
  });

  test('wishlists are united at sign-in, and an item outlives its pack and then its product', async () => {
    const [shopper, admin] = [await shop.shopper(), await shop.admin()];
    const [seedai, palkova] = [await shop.product('seedai'), await shop.product('srivilliputhur-palkova')];
    const [small, large] = palkova.variants[0].weights;
    const items = [
      { productId: seedai._id },
      { productId: palkova._id, sku: large.sku },
      { productId: 'no-such' },
    ];
    const mine = () => ok(shopper.get(`/api/wishlist/${shopper.user.uid}`));
    await ok(shopper.post('/api/wishlist', items[0]));
    expect(await ok(shopper.post('/api/wishlist/merge', { items }))).toMatchObject(items.slice(0, 2));

    await ok(admin.put(`/api/products/${palkova._id}`, { variants: [{ weights: [small] }] }));
    expect((await mine())[1]).toMatchObject({ sku: small.sku, onSale: true });
    await ok(admin.put(`/api/products/${palkova._id}`, { onSale: false }));
    expect((await mine())[1]).toMatchObject({ name: palkova.name, onSale: false });
    expect(await ok(shop.post('/api/wishlist/preview', { items }))).toMatchObject([{ name: seedai.name }]);
  });

  test('a wishlist has at most 200 products, and is nobody else’s to read or change', async () => {
    const [shopper, other, admin] = [await shop.shopper(), await shop.shopper(), await shop.admin()];
    const userId = shopper.user.uid;
    const { productId } = await ok(shopper.post('/api/wishlist', { sku: await skuOf('seedai') }));
    for (const stranger of [other, admin]) {
      expectFailure(await stranger.get(`/wishlist/${userId}`), 403, 'FORBIDDEN');
      expectFailure(await stranger.delete(`/wishlist/${userId}/${productId}`), 403, 'FORBIDDEN');
      expectFailure(await stranger.post('/wishlist', { productId, userId }), 403, 'FORBIDDEN');
    }

    const gone = Array.from(
      { length: 199 },
      (_, index) => `('${userId}', 'gone-${index}', 'GONE-${index}', '{}')`,
    );
    await shop.sql(
      `insert into wishlist_items (account_id, product_id, sku, keepsake) values ${gone.join()}`,
    );
    const another = { sku: await skuOf('athirasam') };
    expectFailure(await shopper.post('/api/wishlist', another), 400, 'OVER_LIMIT');
    expect(await ok(shopper.post('/api/wishlist/merge', { items: [another] }))).toHaveLength(200);
    await ok(shopper.post('/api/wishlist', { productId }));
  });
});
