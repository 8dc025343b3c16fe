import { contract } from '@porunai/domain/api/contract';
import { requestFor } from '@porunai/domain/api/request';
import { addDays, indiaDay } from '@porunai/domain/delivery/calendar';
import { expect, test } from 'vitest';
import { ADDRESS, newPerson, newPhone, ok, orderBody } from '../../support/shop/client.js';
import { formOf, photo } from '../../support/files/pictures.js';
import { appCode } from '../../support/steps/two-step.js';
import { ADMIN } from '../../support/runner/stage.js';
import { expectFailure, matrix, onDefaultDatabase, onPostgres } from '../../support/suite.js';

const calls = Object.entries(contract);
/** These need Firebase, MSG91, WhatsApp or a payment that is still to come, and have tests of their own. */
const NEVER_SUCCEED_HERE =
  /firebase|msg91|couriers\/(webhook|bookings\/)|whatsapp\/webhook|razorpay|payment-issues\/(:id|compare)|orders\/:id\/(credit-notes|pay$|payment\/(confirm|refuse)|reference|cancel|keep-rest|refunds\/)/;

onDefaultDatabase('the contract', (shop) => {
  test('every call answers exactly as the contract declares', async () => {
    const { sku } = await shop.stock('seedai', 50);
    const items = [{ sku, quantity: 1 }];
    const { order } = await ok((await shop.shopper()).order(items));
    const { order: parcel } = await ok((await shop.shopper()).order(items));
    const [ids, orders] = [[parcel._id], [{ id: parcel._id, trackingNumber: 'T2' }]];
    const phone = newPhone();
    const { laterDates } = await ok(shop.post('/api/quote', { items }));
    const business = { gstin: '29AABCR1718E1ZL' };
    const image = `data:image/jpeg;base64,${Buffer.from(await (await photo()).arrayBuffer()).toString('base64')}`;
    const product = { ...(await shop.product('thattai')), slug: '' };
    const additions = {
      products: { ...product, variants: [{ weights: [{ value: 1, unit: 'kg', price: 5, quantity: 1 }] }] },
      categories: { name: 'New', image },
      districts: { name: 'New', image },
      testimonials: { name: 'A', location: 'B', comment: 'C', image },
      deals: { endDate: '2099-01-01', items },
      coupons: { code: 'TEN', percent: 10, endDate: '2099-01-01' },
      pages: { title: 'Story', body: 'Since 1950.' },
      collections: { name: 'Gifts', productIds: ['seedai'], image },
    };
    for (const list of ['pages', 'collections'])
      await ok((await shop.admin()).post(`/api/${list}`, { ...additions[list], slug: 'first' }));
    const [person, waiting, forgetful] = [newPerson(), newPerson(), await shop.member()];
    await ok(shop.post('/api/register', waiting));
    await ok(shop.post('/api/forgot-password', forgetful));
    const written = await ok(shop.post('/api/contact', { ...person, message: 'Hello' }));
    let admin = await shop.signIn(ADMIN);
    const { uid } = admin.user;
    await ok(admin.put('/api/settings', { gstin: '33AAAAR6720M1ZG' }));
    let addedId;
    const enter = async (more) =>
      (
        await ok(
          admin.post('/api/admin/orders', orderBody(items, { channel: 'phone', buyer: ADDRESS, ...more })),
        )
      ).order;
    const onCredit = { paymentDetails: undefined, dueDate: laterDates[0] };
    const [owing, toChange, toSend] = [await enter(onCredit), await enter(onCredit), await enter(onCredit)];
    const paid = await enter({ paymentMethod: 'cash' });
    const onTable = `${(await enter(onCredit)).orderNumber}-P1`;
    const many = await enter({
      items: undefined,
      shippingAddress: undefined,
      recipients: [1, 2].map(() => ({ items, shippingAddress: ADDRESS })),
    });
    const ofRecipient = { id: many._id, parcelId: many.parcels[0]._id };
    const ofParcel = { id: toSend._id, parcelId: `${toSend.orderNumber}-P1` };
    const toBook = { ids: [(await enter({ paymentMethod: 'cash' }))._id] };
    await enter({ buyer: { name: 'Listed', phone: newPhone() } });
    const customer = { id: (await ok(admin.get('/api/admin/customers?search=listed'))).customers[0]._id };
    const { order: received } = await ok(admin.order(items));
    await ok(admin.patch(`/api/orders/${received._id}/status`, { status: 'delivered' }));
    const review = {
      orderId: received._id,
      productId: 'seedai',
      rating: 4,
      photo: await photo({ width: 150 }),
    };
    const soldOut = { sku: (await shop.stock('athirasam', 0)).sku, email: person.email };
    const alert = { id: (await ok(shop.post('/api/stock-alerts', soldOut)))._id };
    const lasting = await ok(
      admin.post('/api/products', { ...additions.products, name: 'Lasting', shelfLifeDays: 365 }),
    );
    const batched = { sku: lasting.variants[0].weights[0].sku, code: 'E/1' };
    const withBatch = await enter({ items: [{ sku: batched.sku, quantity: 1 }] });
    for (const [code, age] of Object.entries({ 'E/1': 335, 'E/2': 1 })) {
      const batch = { code, madeOn: addDays(indiaDay(new Date()), -age) };
      await ok(admin.post(`/api/stock/${batched.sku}`, { change: 2, reason: 'Made', batch }));
    }
    const inputs = {
      'GET /api/admin/batches/:code': batched,
      'GET /api/admin/batches/:code/stickers': { ...batched, sheet: 'a4-8', count: 1 },
      'GET /api/admin/stickers': { sku: batched.sku, madeOn: '2020-01-01', sheet: 'a4-8', count: 1 },
      'POST /api/admin/batches/:code/deal': { ...batched, percent: 20 },
      'PUT /api/admin/batches/:code/recall': { ...batched, isRecalled: true },
      'POST /api/admin/batches/:code/recall/tell': batched,
      'POST /api/orders/:id/send-anyway': { id: withBatch._id },
      'GET /api/orders/:id/batches': { id: withBatch._id },
      'POST /api/orders/:id/batches': {
        id: withBatch._id,
        lineId: withBatch.items[0].lineId,
        sku: batched.sku,
        to: 'E/2',
        quantity: 1,
      },
      ...Object.fromEntries(Object.entries(additions).map(([list, body]) => [`POST /api/${list}`, body])),
      'PUT /api/products/:id/trending': { isTrending: true },
      'POST /api/products/import': { file: new File(['Item,Rate\nJangiri,90'], 'prices.csv') },
      'POST /api/redirects': { from: '/old', to: '/faqs' },
      'POST /api/redirects/import': { file: new File(['/older,/faqs'], 'redirects.csv') },
      'POST /api/admin/missing-addresses/clear': { paths: ['/old'] },
      'GET /api/boxes/preview': { box: JSON.stringify({ contents: [{ sku, quantity: 2 }] }) },
      'GET /api/pins/:pin': { pin: '673310' },
      'GET /api/stock/:sku': { sku },
      'GET /api/visibility/:type': { type: 'product', ids: (await shop.product('seedai'))._id },
      'GET /api/pages/:id': { id: 'first' },
      'GET /api/collections/:id': { id: 'first' },
      'PUT /api/brand': { logo: image },
      'GET /api/policies/:id': { id: 'refund-policy' },
      'GET /api/products/:id': { id: 'seedai' },
      'POST /api/stock/:sku': {
        sku,
        change: 1,
        reason: 'Made',
        batch: { code: 'S/1', madeOn: '2026-01-01' },
      },
      'GET /api/admin/batches/:code/orders': { code: 'S/1' },
      'POST /api/send-otp': { phone: newPhone() },
      'POST /api/verify-otp': { phone, otp: await shop.sendCode(phone) },
      'POST /api/login': ADMIN,
      'POST /api/admin/two-step/start': ADMIN,
      'POST /api/admin/staff': { name: 'Selvi', email: 'selvi@sweets.example', role: 'packer' },
      'PATCH /api/admin/staff/:id': { role: 'counter' },
      'POST /api/register': person,
      'POST /api/verify-email': { ...waiting, token: (await shop.linkFor(waiting.email)).split('=')[1] },
      'POST /api/resend-verification': person,
      'POST /api/forgot-password': person,
      'POST /api/reset-password': {
        token: (await shop.linkFor(forgetful.email)).split('#')[1],
        password: 'secret',
      },
      'POST /api/contact': { ...person, message: 'Hello' },
      'PATCH /api/contact/:id': { id: written._id, isRead: true },
      'POST /api/contact/:id/read-all': { id: written._id },
      'POST /api/admin/missed-searches/clear': { words: ['iphone'] },
      'POST /api/admin/alerts/dismiss': { code: 'CODES_CEILING_NEAR' },
      'POST /api/admin/opening/test': { service: 'mail' },
      'POST /api/admin/payment-issues/close': { ids: ['1'], note: 'A fee' },
      'POST /api/admin/undelivered/retry': { ids: ['1'] },
      'POST /api/admin/undelivered/dismiss': { ids: ['1'] },
      'PUT /api/account': { name: 'Admin' },
      'POST /api/account/addresses': { address: ADDRESS },
      'PUT /api/account/addresses/:id': { address: ADDRESS },
      'POST /api/customers/import': {
        file: new File(['Phone,Address\n9000000555,Anna Salai 600002'], 'a.csv'),
      },
      'GET /api/admin/customers/:id': customer,
      'GET /api/admin/customers/:id/orders': customer,
      'PATCH /api/admin/customers/:id': { ...customer, tags: ['regular'] },
      'DELETE /api/admin/customers/:id': customer,
      'DELETE /api/admin/users/:id': { id: forgetful.user.uid },
      'POST /api/orders/:id/refunds': { id: order._id, amount: 1 },
      'GET /api/orders/:id/invoice': { id: order._id },
      'POST /api/orders/:id/invoice': { id: order._id },
      'POST /api/orders/invoices': { ids: [order._id] },
      'POST /api/reviews': review,
      'GET /api/products/:id/reviews': { id: 'seedai' },
      'GET /api/orders/:id/reviews': { id: received._id },
      'PUT /api/admin/reviews/:id/reply': { reply: 'Thank you' },
      'POST /api/admin/reviews/:id/hide': { reason: 'unrelated', note: 'A photo of a wall' },
      'POST /api/stock-alerts': soldOut,
      'DELETE /api/stock-alerts/:id': alert,
      'POST /api/account/stock-alerts': soldOut,
      'POST /api/cart': items[0],
      'PUT /api/cart/:id': { quantity: 2 },
      'POST /api/cart/merge': { items },
      'POST /api/wishlist': items[0],
      'GET /api/wishlist/:uid': { uid },
      'DELETE /api/wishlist/:uid/:productId': { uid, productId: (await shop.product('seedai'))._id },
      'POST /api/wishlist/merge': { items },
      'POST /api/wishlist/preview': { items },
      'POST /api/quote': { items, shippingAddress: ADDRESS },
      'POST /api/orders': orderBody(items, { gift: { note: 'Enjoy' } }),
      'POST /api/admin/quote': { items },
      'POST /api/admin/orders': orderBody(items, { channel: 'phone', buyer: ADDRESS, business }),
      'GET /api/admin/buyer': ADDRESS,
      'GET /api/admin/users/:id/open-orders': { id: uid },
      'POST /api/orders/:id/changes': { id: toChange._id, items: [{ sku, quantity: 2 }], dryRun: true },
      'PUT /api/orders/:id/buyer': { id: toChange._id, name: 'Corrected', business },
      'POST /api/orders/:id/link': { id: toChange._id },
      'GET /api/orders/:id/whatsapp': { id: toChange._id },
      'POST /api/orders/:id/whatsapp': { id: toChange._id },
      'DELETE /api/orders/:id/whatsapp': { id: toChange._id },
      'GET /api/orders/:id/buyer/block': { id: toChange._id },
      'PUT /api/orders/:id/buyer/block': { id: toChange._id, isBlocked: true },
      'PUT /api/admin/users/:id/block': { id: (await shop.shopper()).user.uid, isBlocked: true },
      'PUT /api/orders/:id/payment/terms': { id: toChange._id, advance: 10 },
      'POST /api/orders/:id/payment/record': { id: owing._id, method: 'cash', amount: 10 },
      'GET /api/orders/:id/payments/:paymentId/receipt': { id: paid._id, paymentId: paid.payments[0]._id },
      'GET /api/orders/:id/invoices/:invoiceId': { id: paid._id, invoiceId: paid.invoices[0]._id },
      'POST /api/admin/transfers': { reference: 'NEFT1', amount: 10, orders: [{ id: owing._id }] },
      'POST /api/admin/remittances/import': { file: new File(['AWB,Amount\nNONE1,90\nNONE2,x'], 'cod.csv') },
      'POST /api/orders/:id/parcels': { id: toSend._id, lines: items },
      'PATCH /api/orders/:id/parcels/:parcelId': { ...ofParcel, trackingNumber: 'T3' },
      'GET /api/orders/:id/parcels/:parcelId/label': ofParcel,
      'POST /api/admin/recipients/read': { text: 'Meena,9000000011,4 Car Street,625001\nRavi' },
      'GET /api/orders/:id/recipients': { id: many._id },
      'PUT /api/orders/:id/parcels/:parcelId/recipient': { ...ofRecipient, giftNote: 'Enjoy' },
      'POST /api/orders/:id/recipients': { id: many._id, recipients: [{ items, shippingAddress: ADDRESS }] },
      'POST /api/orders/:id/parcels/:parcelId/changes': {
        id: many._id,
        parcelId: many.parcels[1]._id,
        items,
      },
      'POST /api/orders/:id/parcels/:parcelId/cancel': ofRecipient,
      'POST /api/packing/open': { code: onTable },
      'POST /api/packing/parcels/:id/check': { id: onTable, code: sku },
      'POST /api/packing/parcels/:id/release': { id: onTable },
      'GET /api/counter/pack': { code: sku },
      'POST /api/counter/sales': { items, totalAmount: paid.subtotal, method: 'cash', tendered: 500 },
      'GET /api/orders/:id/till-receipt': { id: paid._id },
      'POST /api/counter/closes': { day: '2026-01-01', counted: 100 },
      'PUT /api/orders/:id/dispatch-date': { id: parcel._id, dispatchDate: laterDates[0] },
      'PUT /api/orders/:id/parcel': { id: order._id, outcome: 'lost' },
      'POST /api/orders/:id/parcel/decision': { id: order._id, decision: 'writeOff' },
      'POST /api/fulfilment/review': { ids: [parcel._id, 'none'], purpose: 'print' },
      'POST /api/fulfilment/preparation': { ids },
      'POST /api/fulfilment/preparation/pdf': { ids },
      'POST /api/fulfilment/booking-sheet': { ids },
      ...Object.fromEntries(
        ['', '/progress', '/labels', '/manifest'].map((end) => [`POST /api/fulfilment/book${end}`, toBook]),
      ),
      'POST /api/fulfilment/labels': { ids },
      'POST /api/fulfilment/printed': { orders },
      'POST /api/fulfilment/status': { orders, status: 'processing' },
      'POST /api/fulfilment/tracking/preview': { text: `${parcel.orderNumber},T1234` },
      'POST /api/fulfilment/tracking': { orders, courier: 'Delhivery' },
      'PUT /api/orders/:id/address': { id: parcel._id, address: ADDRESS },
      'PUT /api/orders/:id/note': { id: parcel._id, note: 'Ring twice' },
      'GET /api/orders/:id': { id: order._id },
      'PATCH /api/orders/:id/status': { id: order._id, status: 'delivered', trackingNumber: 'T1' },
    };
    for (const [name, call] of calls.filter(([one]) => !NEVER_SUCCEED_HERE.test(one))) {
      const caller = name === 'DELETE /api/account' ? await shop.shopper() : admin;
      const { method, url, body } = requestFor(name, {
        ...(name.includes(':id') && { id: addedId }),
        ...inputs[name],
      });
      const sent = call.takesCatalogue || call.takesOnePicture ? formOf(body) : body;
      const answer = await caller.send(method, url, sent, { 'Idempotency-Key': name });
      expect(answer.status, name).toBe(call.status ?? 200);
      if (call.givesFile) expect(answer.headers.get('Content-Disposition'), name).toMatch(/^attachment/);
      else expect(call.answer.parse(answer.body), name).toEqual(answer.body);
      addedId = answer.body?._id ?? answer.body?.addresses?.[0]?.id;
      if (answer.body?.uri) inputs['POST /api/admin/two-step/confirm'] = { code: appCode(answer.body.key) };
      for (const change of answer.body?.recoveryCodes ? ['recovery-codes', 'turn-off'] : [])
        inputs[`POST /api/admin/two-step/${change}`] = { ...ADMIN, code: answer.body.recoveryCodes[0] };
      if (name === 'POST /api/reviews')
        for (const later of ['GET /api/reviews/:id/photo', 'PUT /api/admin/reviews/:id/reply'])
          inputs[later] = { ...inputs[later], id: answer.body._id };
      if (name === 'POST /api/logout') admin = await shop.signIn(ADMIN);
    }
  });
});

// PostgreSQL refuses some text and numbers that SQLite takes.
onPostgres('bad input', (shop) => {
  test('bad input never gives a 500', async () => {
    const admin = await shop.admin();
    const junk = [
      null,
      '',
      '\u0000',
      '\ud800',
      "'; drop table orders --",
      -1,
      1e99,
      true,
      [],
      [[]],
      [{}],
      { $ne: 1 },
    ];
    const names = [
      'items',
      'shippingAddress',
      'phone',
      'otp',
      'email',
      'password',
      'token',
      'status',
      'change',
      'reason',
      'deliveryFees',
      'name',
      'variants',
      'image',
      'images',
      'data',
      'endDate',
      'gstin',
      'address',
      'message',
      'idToken',
      'orderId',
      'amount',
      'reference',
      'sku',
      'quantity',
      'ids',
      'orders',
      'text',
      'note',
      'courier',
      'buyer',
      'channel',
      'gift',
      'business',
      'dispatchDate',
      'outcome',
      'decision',
      'lines',
      'discount',
      'advance',
      'dueDate',
      'order',
      'productId',
      'rating',
      'comment',
      'photo',
      'reply',
      'role',
    ];
    const queries = [
      'search=%00%25',
      'to=%00&token=%00',
      'q[a]=1&page=-1',
      'limit=1e9&price=x',
      'status=a&status=b',
      '%=%&__proto__=1',
    ];
    for (const [name] of calls.filter(([call]) => call !== 'POST /api/logout')) {
      for (const parameter of name.includes(':') ? ['%00', '%E0%A4', 'x'.repeat(600)] : ['']) {
        const [method, path] = name.replace(/:\w+/g, parameter).split(' ');
        const tries =
          method === 'GET'
            ? queries.map((query) => [`${path}?${query}`])
            : [
                // A body that is no object is refused before any call's own rules.
                ...matrix(junk, [null, []]).map((value) => [path, JSON.stringify(value)]),
                ...junk.map((value) => [path, Object.fromEntries(names.map((field) => [field, value]))]),
              ];
        // An address that can't be read, or is too long, is refused whatever comes with it.
        await Promise.all(
          (['', '%00'].includes(parameter) ? tries : tries.slice(0, 4)).map(async ([url, body]) => {
            const { status } = await admin.send(method, url, body);
            expect(status, `${method} ${url} ${JSON.stringify(body)}`).toBeLessThan(500);
          }),
        );
      }
    }
  });

  test('a body that is too large, or not JSON, is refused in the usual shape', async () => {
    expectFailure(await shop.post('/api/quote', { items: 'x'.repeat(3_000_000) }), 413, 'TOO_LARGE');
    expectFailure(await shop.post('/api/quote', new FormData()), 400, 'INVALID');
    expectFailure(await shop.get('/api/nothing'), 404, 'NOT_FOUND');
    expectFailure(await shop.delete('/api/health'), 404, 'NOT_FOUND');
  });
});
