import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { pagesOf } from '../../support/files/documents.js';
import { startShiprocket, UNSERVED_PIN } from '../../support/services/shiprocket.js';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { DATABASES, openShop, startShop } from '../../support/shop/shop.js';
import { placeOrder } from '../../support/steps/orders.js';
import { addStaff } from '../../support/steps/staff.js';
import { expectFailure, matrix } from '../../support/suite.js';
import { until } from '../../support/waiting.js';

const [CREATE, ASSIGN] = ['orders/create/adhoc', 'courier/assign/awb'];

// The browser's journey books on SQLite.
describe.each(matrix(DATABASES, ['postgres']))('booking with Shiprocket, on %s', (database) => {
  const shop = {};
  let courier, admin;
  let time = Date.now();
  /** The clock stands still, so nothing is tried again before a test lets the time pass. */
  const wait = (seconds) => shop.process.setClock((time += seconds * 1000));
  const ordered = (more) => placeOrder(shop, { paymentDetails: { upiId: 'test@bank' }, ...more });
  const book = (...all) => ok(admin.post('/api/fulfilment/book', { ids: all.map(({ order }) => order._id) }));
  const bookingsOf = async ({ order }) =>
    (await ok(admin.get('/api/couriers/bookings?limit=100'))).bookings.filter(
      ({ orderId }) => orderId === order._id,
    );
  const bookingThat = (it, is) => until('a booking', async () => (await bookingsOf(it)).find(is));
  const progressOf = (...all) =>
    ok(admin.post('/api/fulfilment/book/progress', { ids: all.map(({ order }) => order._id) }));
  const numberOf = async (it) => (await it.read()).trackingNumber;
  const toDo = () => ok(admin.get('/api/admin/to-do'));
  async function booked(more) {
    const it = await ordered(more);
    await book(it);
    const awb = await numberOf(it);
    return { ...it, awb, tell: (...news) => ok(courier.report(shop, awb, ...news)) };
  }

  beforeAll(async () => {
    courier = await startShiprocket();
    Object.assign(shop, await openShop(database, courier.settings));
    await wait(0);
    admin = await shop.admin();
    await shop.stock('seedai', 500);
    await ok(admin.put('/api/settings', { cashOnDelivery: true }));
  });
  afterAll(async () => {
    const books = await shop.process.auditBooks();
    await shop.process.stop();
    courier.stop();
    expect(books.faults).toEqual([]);
    expect(shop.process.output).not.toMatch(new RegExp(['failed:', ...courier.secrets].join('|')));
  });

  test('a packer books with no settings at all, and clicks that race book each parcel once', async () => {
    const [paid, cash] = [await ordered(), await ordered({ paymentMethod: 'cod' })];
    const cancelled = await ordered();
    await ok(cancelled.set('cancelled'));
    const packer = await addStaff(shop, 'packer');
    const ids = [paid, cash, cancelled].map(({ order }) => order._id);
    const answers = await Promise.all([1, 2, 3].map(() => ok(packer.post('/api/fulfilment/book', { ids }))));
    for (const { done, failures, waiting } of answers) {
      expect([done.map(({ _id }) => _id), waiting]).toEqual([ids.slice(0, 2), []]);
      expect(failures).toMatchObject([{ id: ids[2], message: 'It is cancelled.' }]);
    }
    expect(courier.orders).toHaveLength(2);
    expect(courier.calls.filter(({ path }) => path === ASSIGN)).toHaveLength(2);
    const [{ sent, awb, hasPickup }] = courier.ordersOf(cash.order);
    expect(sent).toMatchObject({
      ...{ payment_method: 'COD', sub_total: cash.order.total, billing_pincode: ADDRESS.postalCode },
      order_items: [{ units: 2, selling_price: cash.order.items[0].price }],
    });
    expect(hasPickup).toBe(true);
    expect(await cash.read()).toMatchObject({ trackingNumber: awb, courier: 'Usual Cargo', parcels: [] });
    const asked = ({ history }) => history.filter(({ event }) => event === 'booking');
    expect(asked((await ok(admin.get(`/api/orders/${ids[0]}`))).order)).toMatchObject([
      { note: 'asked', byName: expect.any(String) },
    ]);
    expect(courier.ordersOf(paid.order)[0].sent.payment_method).toBe('Prepaid');
    expect(await shop.sql('select id from shipping_bookings where consignment is not null')).toEqual([]);

    const file = (name, chosen = ids.slice(0, 2)) =>
      packer.post(`/api/fulfilment/book/${name}`, { ids: chosen });
    expect(await pagesOf(await file('labels'))).toEqual([await numberOf(paid), awb]);
    expect(await pagesOf(await file('manifest'))).toEqual(['2 parcels']);
    expectFailure(await file('labels', ids), 409, 'LEFT_OUT');
    courier.next('courier/generate/label', [200, { label_created: 1, label_url: `${shop.url}/api/health` }]);
    expectFailure(await file('labels'), 503, 'COURIER_FAILED', expect.stringContaining('not a public https'));
    const not_created = [courier.ordersOf(cash.order)[0].shipmentId];
    courier.next('courier/generate/label', [200, { label_created: 1, label_url: '', not_created }]);
    expectFailure(
      await file('labels'),
      503,
      'COURIER_FAILED',
      expect.stringContaining(cash.order.orderNumber),
    );
    expect((await ok(admin.post('/api/admin/opening/test', { service: 'courier' }))).fault).toBeNull();
  });

  test('each of many recipients is booked with their own address, and is corrected and picked up alone', async () => {
    const items = [{ sku: (await shop.pack('seedai')).sku, quantity: 1 }];
    const madurai = { ...ADDRESS, district: 'Madurai', postalCode: '625001' };
    const recipients = [ADDRESS, madurai, ADDRESS].map((shippingAddress) => ({ shippingAddress, items }));
    const it = await ok(
      admin.post('/api/admin/orders', {
        channel: 'phone',
        buyer: ADDRESS,
        paymentMethod: 'bank',
        recipients,
      }),
    );
    const path = `/api/orders/${it.order._id}`;
    const parcels = async () => (await ok(admin.get(path))).order.parcels;
    await book(it);
    const ids = it.order.parcels.map(({ _id }) => _id);
    expect(
      courier
        .ordersOf(it.order)
        .map(({ sent }) => [sent.order_id.slice(0, 11), sent.billing_pincode, sent.order_items[0].units])
        .sort(),
    ).toEqual([
      [ids[0], '627006', 1],
      [ids[1], '625001', 1],
      [ids[2], '627006', 1],
    ]);
    const numbers = (await parcels()).map(({ trackingNumber }) => trackingNumber);
    await ok(courier.report(shop, numbers[1], 42, 10));
    await ok(
      admin.put(`${path}/parcels/${ids[2]}/recipient`, {
        shippingAddress: { ...ADDRESS, street: '1 New Street' },
      }),
    );
    await until('the pickup', async () => (await parcels())[1].status === 'shipped');
    expect((await parcels()).map(({ status, trackingNumber }) => [status, trackingNumber])).toEqual([
      ['pending', numbers[0]],
      ['shipped', numbers[1]],
      ['pending', undefined],
    ]);
    await ok(admin.patch(`${path}/status`, { status: 'delivered' }));
  });

  test('the rule chooses the courier, and a parcel that none takes holds up no other', async () => {
    const far = await ordered({ shippingAddress: { ...ADDRESS, postalCode: UNSERVED_PIN } });
    const rules = { cheapest: 'Slow Post', fastest: 'Quick Air' };
    for (const [courierRule, name] of Object.entries(rules)) {
      await ok(admin.put('/api/settings', { pickupPin: '627001', courierRule }));
      const near = await ordered();
      const { failures } = await book(far, near);
      expect(failures).toMatchObject([{ message: expect.stringContaining(`to ${UNSERVED_PIN}`) }]);
      expect((await near.read()).courier).toBe(name);
    }
    await ok(admin.put('/api/settings', { pickupPin: '' }));
    expect(courier.ordersOf(far.order)).toHaveLength(1);
    expect((await toDo()).bookingsToCheck).toBe(1);
    await ok(far.set('cancelled'));
    expect((await toDo()).bookingsToCheck).toBe(0);
  });

  test('lost answers, an expired token and 429 are got over within a minute, with one booking', async () => {
    const it = await ordered();
    courier.expireToken();
    courier.next(CREATE, 'lose');
    courier.next(ASSIGN, [429, {}]);
    courier.next(ASSIGN, 'lose');
    courier.next('courier/generate/pickup', 'lose');
    const answer = book(it);
    const reasons = [];
    for (const seconds of [2, 4, 8, 15]) {
      const { failure } = await bookingThat(it, (one) => one.failure && one.failure !== reasons.at(-1));
      reasons.push(failure);
      await wait(seconds);
    }
    expect(reasons.join('|')).toMatch(/not answer.*slow down.*not answer.*pickup/);
    expect((await answer).failures).toEqual([]);
    await until('the pickup', async () => {
      const { waiting, warnings } = await progressOf(it);
      return waiting.length + warnings.length === 0;
    });
    expect(courier.ordersOf(it.order)).toMatchObject([{ awb: await numberOf(it), hasPickup: true }]);
  });

  test('a number whose answer was lost is looked up, or else cancelled and replaced', async () => {
    const refusal = {
      awb_assign_status: 0,
      response: { data: { awb_assign_error: 'AWB is already assigned' } },
    };
    for (const isShown of [true, false]) {
      const it = await ordered();
      courier.next(ASSIGN, 'lose');
      courier.next(ASSIGN, [200, refusal]);
      const answer = book(it);
      await bookingThat(it, ({ failure }) => failure);
      const [{ id, awb }] = courier.ordersOf(it.order);
      if (isShown) courier.next(`orders/show/${id}`, [200, { data: { shipments: { awb } } }]);
      await wait(2);
      expect((await answer).failures).toEqual([]);
      const live = courier.ordersOf(it.order).filter(({ isCancelled }) => !isCancelled);
      expect(live).toMatchObject([{ awb: await numberOf(it), hasPickup: true }]);
      expect(live[0].awb === awb).toBe(isShown);
    }
  });

  test('an empty answer, and a 401 or 429 with status 200, are tried again before new bookings', async () => {
    const it = await ordered();
    const expired = [200, { message: 'Token has expired', status_code: 401 }];
    for (const trouble of [[200, {}], expired, expired, [200, { status_code: 429 }]])
      courier.next(CREATE, trouble);
    const first = book(it);
    for (const [words, seconds] of [
      ['not answer', 2],
      ['expired', 4],
      ['slow down', 0],
    ]) {
      await bookingThat(it, ({ failure }) => failure?.includes(words));
      await wait(seconds);
    }
    const others = await Promise.all(Array.from({ length: 7 }, () => ordered()));
    const [second, callsInPause] = [book(...others), courier.calls.length];
    await until('the queue', async () => (await progressOf(...others)).waiting.length === 7);
    expect(courier.calls).toHaveLength(callsInPause);
    await wait(8);
    await Promise.all([first, second]);
    await until('all', async () => (await progressOf(it, ...others)).waiting.length === 0);
    const created = courier.calls.slice(callsInPause).filter(({ path }) => path === CREATE);
    expect(created.slice(0, 6).map(({ sent }) => sent.order_id)).toContain(it.order.orderNumber);
  });

  test('errors with status 200 say why, and a number is kept though the label and pickup fail', async () => {
    const it = await ordered();
    courier.next(CREATE, [200, { message: 'Wrong Pickup location entered.' }]);
    expect((await book(it)).failures[0].message).toContain('Wrong Pickup location');
    courier.next(ASSIGN, [
      200,
      { awb_assign_status: 0, response: { data: { awb_assign_error: 'Recharge' } } },
    ]);
    expect((await book(it)).failures[0].message).toContain('Recharge');
    courier.next('courier/generate/label', [200, { label_created: 0, response: 'Not now' }]);
    courier.next('courier/generate/pickup', [200, { message: 'No slot' }]);
    const { done, warnings, withoutLabel, withoutPickup } = await book(it);
    expect([withoutLabel, withoutPickup]).toEqual([[it.order._id], [it.order._id]]);
    expect([done.length, warnings[0].message]).toEqual([1, expect.stringMatching(/Not now.*No slot/)]);
    expect(await numberOf(it)).toBe(courier.ordersOf(it.order)[0].awb);
    expect(await book(it)).toMatchObject({ failures: [], warnings: [], withoutLabel: [], withoutPickup: [] });
    expect(courier.ordersOf(it.order)).toMatchObject([{ hasPickup: true }]);
  });

  test('another address, other packs or cancelling cancel the booking, and the next has a suffix', async () => {
    const it = await booked({ paymentMethod: 'cod' });
    await ok(it.asAdmin('PUT', '/note', { note: 'Ring twice' }));
    expect(await numberOf(it)).toBe(it.awb);
    await ok(it.asAdmin('PUT', '/address', { address: { ...ADDRESS, street: '9 New Street' } }));
    expect(await numberOf(it)).toBeUndefined();
    expect((await bookingsOf(it))[0].toCheck).toContain('book it again');
    await book(it);
    const items = [{ sku: it.order.items[0].sku, quantity: 3 }];
    const { order } = await ok(it.asAdmin('POST', '/changes', { items, reason: 'One more' }));
    await book(it);
    const number = order.orderNumber;
    expect(courier.ordersOf(order)).toMatchObject([
      { isCancelled: true, sent: { order_id: number } },
      { isCancelled: true, sent: { order_id: `${number}-R2`, billing_address: '9 New Street' } },
      { awb: await numberOf(it), sent: { order_id: `${number}-R3`, sub_total: order.total } },
    ]);
    await ok(it.cancel());
    await until('the cancelling', () => courier.ordersOf(order).every(({ isCancelled }) => isCancelled));
    expect((await bookingsOf(it)).filter(({ toCheck }) => toCheck)).toEqual([]);
  });

  test('a later dispatch day cancels the booking, and a stale form cannot bring its number back', async () => {
    const it = await booked();
    const dispatchDate = new Date(time + 14 * 86_400_000).toISOString().slice(0, 10);
    await ok(it.asAdmin('PUT', '/dispatch-date', { dispatchDate }));
    expect(await numberOf(it)).toBeUndefined();
    await until('the cancelling', () => courier.ordersOf(it.order)[0].isCancelled);
    const stale = await it.asAdmin('PATCH', '/status', { status: 'processing', trackingNumber: it.awb });
    expectFailure(stale, 409, 'BOOKING_CANCELLED');
    expect(await numberOf(it)).toBeUndefined();
  });

  test('a booked parcel that is sent in part is booked again with those packs, before the rest', async () => {
    const it = await booked();
    await ok(it.asAdmin('POST', '/parcels', { lines: [{ sku: it.order.items[0].sku, quantity: 1 }] }));
    expect((await bookingsOf(it))[0].toCheck).toContain('book it again');
    expect(await it.news()).toHaveLength(2);
    expect(JSON.stringify(await shop.inbox(it.shopper.phone))).not.toContain(it.awb);
    await book(it);
    await book(it);
    const [first, second, ...others] = courier.ordersOf(it.order);
    expect([first.isCancelled, second.sent.order_items[0].units, others]).toEqual([true, 1, []]);
    await ok(courier.report(shop, second.awb, 42, 9));
    expect(await progressOf(it)).toMatchObject({ done: [], failures: [{ code: 'NOT_BOOKED' }] });
    await book(it);
    expect(courier.ordersOf(it.order)[2].sent.order_id).toBe(`${it.order.orderNumber}-P2`);
  });

  test('an order that is cancelled while its booking is unanswered leaves nothing booked', async () => {
    const [lost, slow] = [await ordered(), await ordered()];
    courier.next(CREATE, 'lose');
    const answer = book(lost);
    await bookingThat(lost, ({ failure }) => failure);
    await ok(lost.set('cancelled'));
    await answer;
    courier.next(ASSIGN, () => ok(slow.set('cancelled')));
    await book(slow);
    for (const it of [lost, slow]) {
      await bookingThat(it, ({ state }) => state === 'cancelled');
      expect(courier.ordersOf(it.order)).toMatchObject([{ isCancelled: true }]);
      expect(await numberOf(it)).toBeUndefined();
    }
  });

  test('a parcel that is sent again has a booking and a label of its own', async () => {
    const it = await booked();
    await ok(it.set('shipped'));
    await ok(it.asAdmin('PUT', '/parcel', { outcome: 'lost' }));
    await ok(it.asAdmin('POST', '/parcel/decision', { decision: 'replace' }));
    expect((await progressOf(it)).done).toEqual([]);
    await book(it);
    const labels = await admin.post('/api/fulfilment/book/labels', { ids: [it.order._id] });
    expect(await pagesOf(labels)).toEqual([courier.ordersOf(it.order)[1].awb]);
  });

  test('a parcel that is delivered by hand before it has a number is not booked after all', async () => {
    const it = await ordered();
    courier.next(CREATE, 'lose');
    const answer = book(it);
    await bookingThat(it, ({ failure }) => failure);
    await ok(it.set('delivered'));
    await answer;
    await bookingThat(it, ({ state }) => state === 'cancelled');
    expect(courier.ordersOf(it.order)).toMatchObject([{ isCancelled: true }]);
  });

  test('while the courier won’t cancel a booking, a second needs a person’s word', async () => {
    const it = await booked();
    courier.ordersOf(it.order)[0].status = 19;
    await ok(it.asAdmin('PUT', '/address', { address: { ...ADDRESS, street: '9 New Street' } }));
    expect((await book(it)).failures[0].message).toContain('earlier booking');
    expect(courier.ordersOf(it.order)).toHaveLength(1);
    const { _id } = await bookingThat(it, ({ state }) => state === 'uncancelled');
    await ok(admin.post(`/api/couriers/bookings/${_id}/dismiss`, {}));
    await book(it);
    expect(await numberOf(it)).toBe(courier.ordersOf(it.order)[1].awb);
  });

  test('a cancelled parcel that the courier took anyway reaches the owner', async () => {
    const it = await booked();
    courier.ordersOf(it.order)[0].status = 42;
    await ok(it.set('cancelled'));
    expect((await bookingThat(it, ({ toCheck }) => toCheck)).toCheck).toContain('Cannot cancel');
    await it.tell(42, 9);
    expect((await bookingsOf(it))[0].toCheck).toContain('The courier has this parcel');
    expect((await it.read()).status).toBe('cancelled');
  });

  test('news ships and delivers an order once, and a wrong token or late news changes nothing', async () => {
    const it = await booked({ paymentMethod: 'cod' });
    expectFailure(await courier.report(shop, it.awb, 7, 9, { key: 'wrong' }), 400, 'WRONG_TOKEN');
    await ok(courier.report(shop, '123456', 7, 9));
    expect((await it.read()).status).toBe('pending');
    await Promise.all([it.tell(42, 9), it.tell(42, 9)]);
    expect(await it.read()).toMatchObject({ status: 'shipped', courierStatus: 'inTransit' });
    await it.tell(7, 15);
    const [delivered, told] = [await it.read(), await it.news()];
    expect(delivered).toMatchObject({ status: 'delivered', trackingNumber: it.awb });
    for (const status of [7, 17, 21, 9, 12, 8]) await it.tell(status, 12);
    expect([await it.read(), await it.news()]).toEqual([delivered, told]);
    expect(JSON.stringify(await ok(admin.get('/api/admin/remittances/due')))).toContain(it.awb);
  });

  test('a failed attempt can be tried again or returned, and what comes back or is lost is to settle', async () => {
    const [it, lost] = [await booked(), await booked()];
    const before = await toDo();
    await it.tell(21, 10);
    expect(await it.read()).toMatchObject({ status: 'shipped', courierStatus: 'attemptFailed' });
    expect((await toDo()).bookingsToCheck).toBe(before.bookingsToCheck + 1);
    const [{ _id }] = await bookingsOf(it);
    const answer = (one) => admin.post(`/api/couriers/bookings/${_id}/attempt`, { answer: one });
    courier.next(`ndr/${it.awb}/action`, [500, {}]);
    expectFailure(await answer('retry'), 503, 'COURIER_FAILED');
    await ok(answer('retry'));
    await it.tell(21, 10);
    expectFailure(await answer('return'), 409, 'NO_FAILED_ATTEMPT');
    await it.tell(21, 16, { activity: 'Consignee refused' });
    // As a crash leaves it: noted, and not sent.
    await shop.sql(`update shipping_bookings set attempt_answer = 'return' where id = '${_id}'`);
    await ok(answer('return'));
    await ok(answer('return'));
    const actions = courier.calls
      .filter(({ path }) => path.startsWith('ndr/'))
      .map(({ sent }) => sent.action);
    expect(actions).toEqual(['re-attempt', 're-attempt', 'return']);
    const { history } = (await ok(admin.get(`/api/orders/${it.order._id}`))).order;
    const told = history.filter(({ event }) => event === 'booking').map(({ note }) => note);
    expect(told).toEqual(['asked', 'retry', 'return']);

    await it.tell(9, 17);
    expect(await it.read()).toMatchObject({ courierStatus: 'returning', parcels: [{ status: 'shipped' }] });
    await it.tell(10, 20);
    await lost.tell(12, 20);
    expect([(await it.read()).parcel, (await lost.read()).parcel]).toEqual([
      { outcome: 'refused' },
      { outcome: 'lost' },
    ]);
    expect(await toDo()).toMatchObject({
      parcelsToSettle: before.parcelsToSettle + 2,
      bookingsToCheck: before.bookingsToCheck,
    });
    await ok(lost.asAdmin('POST', '/parcel/decision', { decision: 'writeOff' }));
    await lost.tell(7, 22);
    expect((await bookingsOf(lost))[0].toCheck).toContain('the order could not follow');
  });

  test('a delivery whose webhook never came is found by asking, again if the answer is lost', async () => {
    const it = await booked();
    courier.ordersOf(it.order)[0].status = 7;
    courier.next('courier/track/awbs', 'lose');
    await wait(1800);
    await shop.process.runJobs('Tracking parcels');
    await until('the lost answer', () => shop.process.output.includes('There is no news of'));
    await wait(45);
    await shop.process.runJobs('Tracking parcels');
    await until('the delivery', async () => (await it.read()).status === 'delivered');
  });

  if (database === 'postgres')
    test('two servers that are asked at once book each parcel once', async () => {
      const other = await startShop(shop.settings);
      try {
        await other.process.setClock(time);
        const all = await Promise.all(Array.from({ length: 12 }, () => ordered()));
        const ids = all.map(({ order }) => order._id);
        const assigned = () => courier.calls.filter(({ path }) => path === ASSIGN).length;
        const before = assigned();
        await Promise.all(
          [admin, other.as(admin.token)].map((one) => ok(one.post('/api/fulfilment/book', { ids }))),
        );
        for (const it of all) {
          const awb = await until('the number', () => numberOf(it));
          expect(courier.ordersOf(it.order)).toMatchObject([{ awb }]);
        }
        expect(assigned() - before).toBe(12);
      } finally {
        await other.process.stop();
      }
    });

  test('a booking that a crash cut short is finished by the next process, once', async () => {
    const it = await ordered();
    const { process: crashing, settings, url } = shop;
    courier.next(ASSIGN, () => crashing.stop('SIGKILL'));
    await expect(book(it)).rejects.toThrow();
    Object.assign(shop, await startShop({ ...settings, PORT: new URL(url).port }));
    shop.process.output += crashing.output;
    await wait(40);
    const number = await until('the number', () => numberOf(it));
    expect(courier.ordersOf(it.order)).toMatchObject([{ awb: number }]);
  });
});
