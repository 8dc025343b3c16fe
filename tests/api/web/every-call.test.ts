import { contract } from '@porunai/domain/api/contract';
import { requestFor } from '@porunai/domain/api/request';
import { expect, test } from 'vitest';
import { newPhone, ok, orderBody } from '../../support/shop/client.js';
import { formOf, photo, productForm } from '../../support/files/pictures.js';
import { expectFailure, onDefaultDatabase } from '../../support/suite.js';

/** Makes calls by their names, and checks each answer's status and shape against the contract. */
function callerFor(prefix, made) {
  return async (who, name, input = {}, form = undefined) => {
    const { method, url, body } = requestFor(name, input);
    const isBare = !prefix && contract[name].bare;
    made.add(isBare ? name.replace('/api', '') : name);
    const answer = await who.send(method, isBare ? url.slice('/api'.length) : url, form ?? body);
    expect(answer.status, `${name}: ${answer.text.slice(0, 300)}`).toBe(contract[name].status ?? 200);
    return contract[name].answer.parse(answer.body);
  };
}

async function signingIn(call, shop, prefix) {
  const phone = newPhone();
  expect((await call(shop, 'POST /api/send-otp', { phone })).message).toBe('OTP sent successfully!');
  const [{ code }] = await shop.inbox(phone);
  const { token, user } = await call(shop, 'POST /api/verify-otp', {
    phone,
    [prefix ? 'otp' : 'code']: code,
  });
  const shopper = { ...shop.as(token), user };
  expect((await call(shopper, 'POST /api/verify-token', { token })).user).toMatchObject({
    phone: `+91${phone}`,
    isAdmin: false,
  });
  return shopper;
}

async function stocking(call, shop, admin) {
  const made = {};
  for (const list of ['districts', 'categories']) {
    const { _id: id } = await call(
      admin,
      `POST /api/${list}`,
      {},
      formOf({ name: 'Draft', image: await photo() }),
    );
    await call(admin, `PUT /api/${list}/:id`, { id }, formOf({ name: 'Hills' }));
    expect(await call(shop, `GET /api/${list}`)).toContainEqual(
      expect.objectContaining({ _id: id, name: 'Hills' }),
    );
    made[list] = id;
  }
  const fields = { category: 'Hills', district: 'Hills', ratingValue: 4.5 };
  const { _id: id, images } = await call(admin, 'POST /api/products', {}, await productForm(fields));
  await call(
    admin,
    'PUT /api/products/:id',
    { id },
    await productForm({ ...fields, name: 'Hill Jangiri', existingImages: images }),
  );
  await call(admin, 'PUT /api/products/:id/trending', { id, isTrending: true });
  const record = (await call(shop, 'GET /api/products')).find(({ _id }) => _id === id);
  expect(record).toMatchObject({ ...fields, name: 'Hill Jangiri', weight: { price: 120, quantity: 8 } });
  expect(await call(shop, 'GET /api/products/trending')).toContainEqual(record);
  return { ...made, products: id };
}

async function dressingTheWindow(call, shop, admin) {
  const about = await call(shop, 'GET /api/about-us');
  for (const method of ['POST', 'PUT']) {
    const form = formOf({ data: { ...about, title: method }, 'images[0][file]': await photo() });
    await call(admin, `${method} /api/about-us`, {}, form);
    expect((await call(shop, 'GET /api/about-us')).title).toBe(method);
  }

  const praise = {
    name: 'A customer',
    location: 'Theni',
    rating: 5,
    comment: 'Good.',
    image: about.images[0].src,
  };
  const testimonial = await call(admin, 'POST /api/testimonials', praise);
  await call(admin, 'PUT /api/testimonials/:id', { ...praise, id: testimonial._id, rating: 4 });
  expect(await call(shop, 'GET /api/testimonials')).toContainEqual({ ...testimonial, rating: 4 });

  const offer = {
    ...{ title: 'Draft', badgeText: 'Today', discountPercentage: 25, videoId: '', active: true },
    endDate: new Date(Date.now() + 3_600_000).toISOString(),
    items: [{ productName: 'Hill Jangiri', weight: '250 g', originalPrice: 120, discountedPrice: 90 }],
  };
  const deal = await call(admin, 'POST /api/deals', offer);
  const saved = await call(admin, 'PUT /api/deals/:id', { ...offer, id: deal._id, title: 'Hill Day' });
  expect(await call(admin, 'GET /api/deals')).toContainEqual(saved);
  expect(await call(shop, 'GET /api/deals/active')).toMatchObject({ ...offer, title: 'Hill Day' });
  return { testimonials: testimonial._id, deals: deal._id };
}

async function buying(call, shopper, admin, productId) {
  const { uid } = shopper.user;
  const item = {
    productId,
    variantIndex: 0,
    weightIndex: 0,
    name: 'Hill Jangiri',
    weight: '250g',
    price: 90,
  };
  await call(shopper, 'POST /api/wishlist', { ...item, userId: uid });
  expect(await call(shopper, 'GET /api/wishlist/:uid', { uid })).toMatchObject([item]);
  await call(shopper, 'DELETE /api/wishlist/:uid/:productId', { uid, productId });
  expect(await call(shopper, 'GET /api/wishlist/:uid', { uid })).toEqual([]);

  const add = () => call(shopper, 'POST /api/cart', { ...item, quantity: 1, userId: uid });
  await call(shopper, 'DELETE /api/cart/:id', { id: (await add())._id });
  expect(await call(shopper, 'GET /api/cart')).toEqual([]);
  await call(shopper, 'PUT /api/cart/:id', { id: (await add())._id, quantity: 2 });
  const lines = await call(shopper, 'GET /api/cart');
  const { order } = await call(
    shopper,
    'POST /api/orders',
    orderBody(lines, { totalAmount: 200, deliveryFee: 20 }),
  );
  await call(shopper, 'DELETE /api/cart');
  expect(await call(shopper, 'GET /api/cart')).toEqual([]);

  expect((await call(shopper, 'GET /api/orders', { status: 'pending' })).orders).toEqual([order]);
  const shipped = await call(admin, 'PATCH /api/orders/:id/status', { id: order._id, status: 'shipped' });
  expect(await call(shopper, 'GET /api/orders/:id', { id: order._id })).toEqual(shipped);
  const page = await call(admin, 'GET /api/orders', { page: 1, limit: 1, all: true, status: 'shipped' });
  expect(page.orders).toEqual([shipped.order]);
  expect((await shopper.get(`/api/orders/${order._id}/invoice`)).text).toMatch(/^%PDF/);
}

async function writingIn(call, shop, admin) {
  const message = { name: 'A customer', email: 'customer@example.com', message: 'Do you ship to Kollam?' };
  const { _id } = await call(shop, 'POST /api/contact', message);
  expect((await call(admin, 'GET /api/contact'))[0]).toMatchObject({ ...message, _id });
}

const WITHOUT_PREFIX = `
  POST /send-otp, POST /verify-otp, POST /verify-token, POST /contact, GET /contact,
  GET /categories, GET /districts, GET /products, GET /products/trending, GET /about-us, GET /testimonials, GET /deals/active,
  GET /cart, POST /cart, PUT /cart/:id, DELETE /cart/:id, DELETE /cart, POST /orders, GET /orders,
  GET /wishlist/:uid, POST /wishlist, DELETE /wishlist/:uid/:productId,
  POST /districts, PUT /districts/:id, DELETE /districts/:id, POST /categories, PUT /categories/:id, DELETE /categories/:id,
  GET /admin/users, DELETE /admin/users/:id`;

onDefaultDatabase('the whole API', (shop) => {
  test('every call of a shop’s day answers as declared, with and without /api', async () => {
    const admin = await shop.admin();
    const made = new Set();
    for (const { _id } of await ok(admin.get('/api/deals'))) await ok(admin.delete(`/api/deals/${_id}`));

    for (const prefix of ['/api', '']) {
      const call = callerFor(prefix, made);
      const shopper = await signingIn(call, shop, prefix);
      const shelves = await stocking(call, shop, admin);
      const ids = { ...(await dressingTheWindow(call, shop, admin)), ...shelves };
      await buying(call, shopper, admin, ids.products);
      await writingIn(call, shop, admin);

      for (const list of ['deals', 'testimonials', 'products', 'categories', 'districts']) {
        await call(admin, `DELETE /api/${list}/:id`, { id: ids[list] });
        expect((await call(admin, `GET /api/${list}`)).map(({ _id }) => _id)).not.toContain(ids[list]);
      }
      const uids = async () => (await call(admin, 'GET /api/admin/users')).map(({ uid }) => uid);
      expect(await uids()).toContain(shopper.user.uid);
      await call(admin, 'DELETE /api/admin/users/:id', { id: shopper.user.uid });
      expect(await uids()).not.toContain(shopper.user.uid);
    }
    const bare = [...made].filter((name) => !name.includes('/api/'));
    expect(bare.sort()).toEqual(WITHOUT_PREFIX.trim().split(/,\s+/).sort());
  });

  test('another shopper cannot tell an order’s invoice from none', async () => {
    const { order } = await ok(
      (await shop.shopper()).order([{ ...(await shop.pack('seedai')), quantity: 1 }]),
    );
    expectFailure(await (await shop.shopper()).get(`/api/orders/${order._id}/invoice`), 404, 'NOT_FOUND');
  });
});
