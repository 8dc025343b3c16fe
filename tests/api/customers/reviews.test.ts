import sharp from 'sharp';
import { expect, test } from 'vitest';
import { formOf, photo } from '../../support/files/pictures.js';
import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { deliveredOrder, deliveredPhoneOrder, storeReviews } from '../../support/steps/reviews.js';
import { expectFailure, onPostgres, statusesOf } from '../../support/suite.js';

const NONE = { reviews: [], total: 0, average: 0, hidden: 0 };

onPostgres('reviews', (shop) => {
  const reviewsOf = (slug, query = '') => ok(shop.get(`/api/products/${slug}/reviews${query}`));
  const manage = async (method, end, body) =>
    (await shop.admin()).send(method, `/api/admin/reviews${end}`, body);
  const withPhoto = async (it, more) =>
    it.buyer.post('/api/reviews', formOf(it.body({ photo: await photo({ width: 150 }), ...more })));
  async function eraseCustomer(search) {
    const admin = await shop.admin();
    const { customers } = await ok(admin.get(`/api/admin/customers?search=${search}`));
    await ok(admin.delete(`/api/admin/customers/${customers[0]._id}`));
  }

  test('only the buyer of a delivered order can review, and only what reached them', async () => {
    const slugs = ['seedai', 'thattai', 'athirasam'];
    const it = await deliveredOrder(shop, { slugs, isDelivered: false });
    const [admin, [seedai, thattai, athirasam]] = [await shop.admin(), it.order.items];
    const refund = (sku) =>
      ok(admin.post(`${it.path}/refunds`, { lines: [{ sku, quantity: 1 }] }, { 'Idempotency-Key': sku }));
    await refund(thattai.sku);
    await it.set('shipped');
    expectFailure(await it.review(), 409, 'NOT_DELIVERED');
    await it.set('delivered');
    await refund(athirasam.sku);

    expectFailure(await shop.post('/api/reviews', it.body()), 401, 'UNAUTHORIZED');
    for (const stranger of [await shop.shopper(), admin, (await deliveredPhoneOrder(shop)).buyer])
      expectFailure(await stranger.post('/api/reviews', it.body()), 404, 'NOT_FOUND');
    for (const productId of [thattai.productId, 'kai-murukku'])
      expectFailure(await it.review({ productId }), 409, 'NOT_DELIVERED');
    expect(await reviewsOf('seedai')).toEqual(NONE);

    const { products } = await ok(it.buyer.get(`${it.path}/reviews`));
    expect(products.map(({ productId }) => productId)).toEqual([seedai.productId, athirasam.productId]);
    await ok(it.review({ productId: athirasam.productId, rating: 1, comment: 'Stale, so I sent it back.' }));
    expect(await reviewsOf(athirasam.productId)).toMatchObject({ total: 1, average: 1 });
  });

  test('a buyer reviews a product once, across orders, private links and a race', async () => {
    const first = await deliveredOrder(shop, { slugs: ['kai-murukku'] });
    const second = await deliveredOrder(shop, { slugs: ['kai-murukku'], buyer: first.buyer });
    const byPhone = await deliveredPhoneOrder(shop, { slugs: ['kai-murukku'], phone: first.buyer.phone });
    const tries = [first, first, second, second].map((it) => it.review());
    expect(await statusesOf(tries)).toEqual([201, 409, 409, 409]);
    expectFailure(await byPhone.review(), 409, 'ALREADY_REVIEWED');
    expect((await ok(byPhone.buyer.get(`${byPhone.path}/reviews`))).products).toMatchObject([
      { isReviewed: true, review: null },
    ]);
    expect((await reviewsOf('kai-murukku')).total).toBe(1);
  });

  test('bad stars, words or photos are refused by their field, in Tamil too, and use up nothing', async () => {
    const it = await deliveredOrder(shop, { slugs: ['thattai'] });
    for (const rating of [0, 6, 4.5, 'good', undefined])
      expectFailure(await it.review({ rating }), 400, 'INVALID', 'Choose from 1 to 5 stars');
    expect((await it.review({ comment: 'அ'.repeat(1001) })).body.fields).toHaveProperty('comment');
    const notPhoto = formOf(it.body({ photo: new File(['plain words'], 'a.jpg') }));
    expect((await it.buyer.post('/api/reviews?lang=ta', notPhoto)).body.fields.photo).toContain('படத்தை');
    const drawing = new File(['<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'], 'a.svg');
    expectFailure(await withPhoto(it, { photo: drawing }), 400, 'INVALID');
    expectFailure(await it.review({ photo: '/uploads/any.webp' }), 400, 'INVALID');
    for (const tooMuch of [
      new File([Buffer.alloc(10 * 1024 * 1024 + 1)], 'a.jpg'),
      [await photo(), await photo()],
    ])
      expectFailure(await withPhoto(it, { photo: tooMuch }), 413, 'TOO_LARGE');
    expect(await ok(it.review({ comment: 'அ'.repeat(1000) }))).toMatchObject({ photo: null, rating: 5 });
  });

  test('a photo is made small and upright, loses its location, and stays out of the media library', async () => {
    const it = await deliveredOrder(shop, { slugs: ['achu-murukku'] });
    const files = () => shop.sql('select id from files order by id');
    const before = await files();
    const review = await ok(withPhoto(it, { photo: await photo({ orientation: 6, width: 1200 }) }));
    const { bytes, headers } = await shop.get(review.photo);
    const { format, width, height, exif } = await sharp(bytes).metadata();
    expect([headers.get('Content-Type'), format, width, height, exif]).toEqual([
      'image/webp',
      'webp',
      533,
      800,
      undefined,
    ]);
    expect(await files()).toEqual(before);
  });

  test('a cached page shows a new review at once, as text, and search engines get only buyers’ ratings', async () => {
    const page = async () => (await shop.page('/fooditem/tirunelveli-halwa')).text;
    const factsIn = (html) =>
      JSON.parse(/<script type="application\/ld\+json">(.*?)<\/script>/s.exec(html)[1]);
    expect(JSON.stringify(factsIn(await page()))).not.toMatch(/rating|review/i);

    const comment = '</script><img src=x onerror=alert(1)>';
    const person = {
      name: 'Mrs R. Meena Sundaresan',
      email: 'meena@example.com',
      slugs: ['tirunelveli-halwa'],
    };
    const it = await deliveredPhoneOrder(shop, person);
    await ok(it.review({ rating: 2, comment }));
    const html = await page();
    expect(factsIn(html)).toMatchObject({
      aggregateRating: { ratingValue: 2, reviewCount: 1 },
      review: [{ author: { name: 'Meena' }, reviewRating: { ratingValue: 2 }, reviewBody: comment }],
    });
    expect(html).toContain('<blockquote>&lt;/script&gt;&lt;img');
    for (const secret of [
      '<img src=x',
      'Sundaresan',
      person.email,
      it.buyer.phone,
      it.order._id,
      it.order.orderNumber,
    ])
      expect(html).not.toContain(secret);
    expect((await shop.product('tirunelveli-halwa')).ratingValue, 'the shop’s own').toBe(5);
  });

  test('reviews come newest first, a page at a time, with the figures of all', async () => {
    const { _id } = await shop.product('pathamadai-mat');
    const it = await deliveredOrder(shop, { slugs: ['pathamadai-mat'] });
    await storeReviews(shop, 'pathamadai-mat', 11);
    await ok(it.review({ rating: 1, comment: '11' }));
    const listed = async (query) =>
      (await reviewsOf('pathamadai-mat', query)).reviews.map(({ comment }) => comment).join();
    expect(await reviewsOf(_id)).toMatchObject({ total: 12, average: 3.8 });
    expect(
      await Promise.all(['', '?page=2', '?page=3', '?limit=4&page=2', '?limit=4&page=3'].map(listed)),
    ).toEqual(['11,10,9,8,7,6,5,4,3,2', '1,0', '', '7,6,5,4', '3,2,1,0']);
    expectFailure(await shop.get('/api/products/pathamadai-mat/reviews?limit=51'), 400, 'INVALID');
  });

  test('the owner replies, and hides only abuse, with a reason that stays on record', async () => {
    const slugs = ['muscoth-halwa'];
    const [rude, low] = [await deliveredOrder(shop, { slugs }), await deliveredOrder(shop, { slugs })];
    const review = await ok(withPhoto(rude, { rating: 3, comment: 'Buy from my shop instead' }));
    const { _id: starsOnly } = await ok(low.review({ rating: 1 }));
    await ok(manage('PUT', `/${starsOnly}/reply`, { reply: 'We are sorry.', rating: 5 }));
    expect((await reviewsOf(slugs[0])).reviews[0]).toMatchObject({ rating: 1, reply: 'We are sorry.' });

    const abuse = { reason: 'advertising', note: 'It advertises another shop' };
    const hide = (id, body) => manage('POST', `/${id}/hide`, body);
    for (const body of [
      { ...abuse, reason: 'bad' },
      { ...abuse, note: ' ' },
    ])
      expectFailure(await hide(review._id, body), 400, 'INVALID');
    expectFailure(await hide(starsOnly, abuse), 409, 'NOTHING_TO_HIDE');
    expect(await statusesOf([hide(review._id, abuse), hide(review._id, abuse)])).toEqual([200, 200]);
    expect(await reviewsOf(slugs[0])).toMatchObject({
      reviews: [{ _id: starsOnly }],
      total: 1,
      average: 1,
      hidden: 1,
    });
    expectFailure(await shop.get(review.photo), 404, 'NOT_FOUND');
    expectFailure(await rude.review(), 409, 'ALREADY_REVIEWED');
    const found = async (query) =>
      (await ok(manage('GET', `?search=muscoth&${query}`))).reviews.map(({ _id }) => _id);
    expect([await found('only=hidden'), await found('only=unanswered')]).toEqual([[review._id], []]);
    expect((await ok(manage('GET', '?only=hidden'))).reviews[0].photo).toMatch(
      /^data:image\/webp;base64,UklG/,
    );

    const { history } = await ok(manage('POST', `/${review._id}/show`));
    expect(history).toMatchObject([{ action: 'hidden', ...abuse }, { action: 'shown' }]);
    expect(await reviewsOf(slugs[0])).toMatchObject({ total: 2, average: 2, hidden: 0 });
    expect((await shop.get(review.photo)).status).toBe(200);
  });

  test('erasing an account or a customer erases the name and photo, and keeps the stars and words', async () => {
    const slugs = ['kadambur-poli'];
    const own = await deliveredOrder(shop, { slugs, buyer: await shop.member() });
    const byPhone = await deliveredPhoneOrder(shop, { slugs });
    const byOffice = await deliveredPhoneOrder(shop, { slugs });
    await ok((await deliveredPhoneOrder(shop, { slugs, name: 'Kavin' })).review());
    const written = [];
    for (const it of [own, byPhone, byOffice]) written.push(await ok(withPhoto(it, { comment: 'Soft' })));
    expect(written.map(({ name }) => name)).toEqual(['Test', 'Gomathi', 'Gomathi']);

    for (const [at, account] of [own.buyer, await shop.shopper(byPhone.buyer.phone)].entries()) {
      expect((await ok(account.get('/api/account/data'))).reviews).toMatchObject([written[at]]);
      await ok(account.delete('/api/account'));
    }
    const corrected = newPhone();
    await ok((await shop.admin()).put(`/api/orders/${byOffice.body().orderId}/buyer`, { phone: corrected }));
    await eraseCustomer(corrected);
    const erased = { name: '', photo: null, rating: 5, comment: 'Soft' };
    expect((await reviewsOf(slugs[0])).reviews).toMatchObject([erased, erased, erased, { name: 'Kavin' }]);
    for (const review of written) expectFailure(await shop.get(review.photo), 404, 'NOT_FOUND');
    const { reviews } = await ok(manage('GET', '?search=kadambur'));
    expect(reviews.filter(({ orderNumber }) => orderNumber)).toHaveLength(1);
  });

  test('a guest reviews by their link, uses up nothing of the phone’s owner, and can be erased', async () => {
    const [admin, slugs] = [await shop.admin(), ['marthandam-honey']];
    await ok(admin.put('/api/settings', { guestCheckout: true }));
    const own = await deliveredOrder(shop, { slugs });
    const shippingAddress = { ...ADDRESS, name: 'Selvi', phone: own.buyer.phone };
    async function reviewAsGuest() {
      const { order, link } = await ok(
        shop.order([{ sku: own.order.items[0].sku, quantity: 1 }], { shippingAddress }),
      );
      await ok(admin.patch(`/api/orders/${order._id}/status`, { status: 'delivered' }));
      return shop.as(link.split('/').at(-1)).post('/api/reviews', own.body({ orderId: order._id }));
    }
    expect((await ok(reviewAsGuest())).name).toBe('Selvi');
    expectFailure(await reviewAsGuest(), 409, 'ALREADY_REVIEWED');
    const { _id } = await ok(own.review());
    expect((await ok(own.buyer.get('/api/account/data'))).reviews).toMatchObject([{ _id }]);
    await eraseCustomer(own.buyer.phone);
    expect((await reviewsOf(slugs[0])).reviews).toMatchObject([{ name: '' }, { name: '' }]);
  });

  test('a deleted product takes no review, and its reviews stay in the panel', async () => {
    const slugs = ['ellu-urundai'];
    const [early, late] = [await deliveredOrder(shop, { slugs }), await deliveredOrder(shop, { slugs })];
    const { productId } = await ok(early.review());
    await ok((await shop.admin()).delete(`/api/products/${productId}`));
    expectFailure(await late.review(), 404, 'NOT_FOUND');
    expect((await ok(late.buyer.get(`${late.path}/reviews`))).products).toEqual([]);
    expectFailure(await shop.get(`/api/products/${productId}/reviews`), 404, 'NOT_FOUND');
    expect((await ok(manage('GET', '?search=ellu'))).reviews).toMatchObject([
      { productName: 'Ellu Urundai' },
    ]);
  });

  test('a buyer is asked once, by day, a day after delivery, and not for an old order or after erasure', async () => {
    const setTime = (indiaClock) => shop.process.setClock(`2031-03-${indiaClock}+05:30`);
    async function askAt(indiaClock) {
      await setTime(indiaClock);
      await shop.process.runJobs('Asking for reviews');
      const sent = await shop.sql(
        "select recipient, text from messages_outbox where kind = 'order-reviewRequest' order by id",
      );
      return sent.map(({ recipient, text }) => [recipient.replace('+91', ''), text]);
    }
    await setTime('01T10:00');
    await deliveredOrder(shop);
    await setTime('10T10:00');
    const regular = await deliveredOrder(shop);
    await deliveredOrder(shop, { buyer: regular.buyer, slugs: ['thattai'] });
    await setTime('10T10:01');
    const tamil = await deliveredPhoneOrder(shop, { email: 'gomathi@example.com', language: 'ta' });
    await setTime('10T10:02');
    const shippingAddress = { ...ADDRESS, name: 'Aunt Leela', phone: newPhone(), email: 'leela@example.com' };
    const gift = await deliveredOrder(shop, { gift: { note: 'Enjoy' }, shippingAddress });
    await deliveredOrder(shop, { isDelivered: false });
    await ok((await deliveredOrder(shop)).review());
    await ok((await deliveredOrder(shop)).buyer.delete('/api/account'));
    await eraseCustomer((await deliveredPhoneOrder(shop)).buyer.phone);

    for (const tooSoon of ['11T09:59', '11T22:00']) expect(await askAt(tooSoon)).toEqual([]);
    const asked = await askAt('12T09:00');
    expect(asked).toEqual([
      [
        regular.buyer.phone,
        expect.stringMatching(/ready for your review.*only once.*\/order-confirmation\//),
      ],
      ['gomathi@example.com', expect.stringMatching(/உங்கள் கருத்துக்காகக்.*\/ta\/order\//)],
      [gift.buyer.phone, expect.stringContaining('how Aunt Leela liked your gift')],
    ]);
    await ok(tamil.review());
    expect(await askAt('13T09:00')).toEqual(asked);
  });
});
