import { daysBetween, indiaDay } from '@porunai/domain/delivery/calendar';
import { expect, test } from 'vitest';
import { pagesOf } from '../../support/files/documents.js';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { expectFailure, onDefaultDatabase, onPostgres } from '../../support/suite.js';
import { day, KERALA, kitchenAt, MADURAI } from './kitchen.js';

const codesOf = ({ hindrances }) => hindrances.map(({ code }) => code);

onDefaultDatabase('food that arrives fresh', (shop) => {
  const { admin, setDay, food, enter, entered, quote, withSettings } = kitchenAt(shop);

  test('each zone has its own transit days, and the quote and the order give the same dates', async () => {
    const items = (await food(undefined, { quantity: 9 })).some();
    const shopper = await shop.shopper();
    for (const [shippingAddress, from, to] of [
      [ADDRESS, 2, 3],
      [MADURAI, 3, 7],
      [KERALA, 8, 10],
    ]) {
      const dates = { dispatchDate: day(1), arrival: { from: day(from), to: day(to) } };
      expect(await quote(items, shippingAddress)).toMatchObject(dates);
      expect((await ok(shopper.order(items, { shippingAddress }))).order).toMatchObject(dates);
    }
    await withSettings({ transitDays: { state: { min: 1, max: 1 } } }, async () => {
      expect((await quote(items, MADURAI)).arrival).toEqual({ from: day(2), to: day(2) });
      expect((await quote(items)).arrival).toEqual({ from: day(2), to: day(3) });
    });
  });

  test('a four-day sweet goes to Tirunelveli on a day that brings it fresh, and to Kerala only on the owner’s word', async () => {
    const palkova = await food(4, { quantity: 20 });
    await setDay(2);
    const shopper = await shop.shopper();
    const near = await quote(palkova.some());
    expect(near).toMatchObject({
      hindrances: [],
      dispatchDate: day(7),
      arrival: { from: day(8), to: day(9) },
    });
    expect(near.laterDates.slice(0, 3)).toEqual([day(8), day(9), day(14)]);
    const { order } = await ok(shopper.order(palkova.some()));
    expect([order.dispatchDate, order.isBookedAhead]).toEqual([day(7), undefined]);
    expectFailure(await shopper.order(palkova.some(), { dispatchDate: day(3) }), 409, 'DATE_CHANGED');

    const hindrances = [
      {
        code: 'SHELF_LIFE',
        sku: palkova.sku,
        message: `${palkova.name} (250g) would not arrive fresh at this address.`,
      },
    ];
    expect((await quote(palkova.some(), KERALA)).hindrances).toEqual(hindrances);
    const refused = await shopper.order(palkova.some(), { shippingAddress: KERALA, despiteLimits: true });
    expectFailure(refused, 409, 'NOT_DELIVERABLE');
    expect(refused.body.details).toEqual(hindrances);
    expectFailure(await enter(palkova.some(), { shippingAddress: KERALA }), 409, 'NOT_DELIVERABLE');
    expectFailure(await enter(palkova.some(), { dispatchDate: day(4) }), 409, 'NOT_DELIVERABLE');
    await ok(enter(palkova.some(), { shippingAddress: KERALA, despiteLimits: true }));
    expect(await palkova.offered()).toBe(18);
  });

  test('the confirmation, a new date and the news of shipping say when it should arrive', async () => {
    const buyer = { ...ADDRESS, phone: '9000000042', email: 'dates@example.com' };
    const it = await entered((await food(30, { quantity: 1 })).some(), { buyer, shippingAddress: MADURAI });
    const latest = async () => (await shop.inbox(buyer.email))[0].text;
    expect(await latest()).toContain('It should arrive 4 Mar – 8 Mar.');
    await ok(it.act('PUT', '/dispatch-date', { dispatchDate: day(2) }));
    expect(await latest()).toContain('It should arrive 5 Mar – 9 Mar.');
    expect((await ok(it.set('shipped'))).order.arrival).toEqual({ from: day(2), to: day(4) });
    expect(await latest()).toContain('It should arrive 3 Mar – 5 Mar.');
  });

  test('the product, the cart and the CMS say where a food reaches, and follow the settings', async () => {
    const slug = 'srivilliputhur-palkova';
    const { _id, reach, zonesNote, alternatives } = await shop.product(slug);
    expect([reach, zonesNote]).toEqual([
      ['local', 'state'],
      'Srivilliputhur Palkova does not keep long, so it is delivered only within Tamil Nadu.',
    ]);
    expect(alternatives).toHaveLength(3);
    const itemsOf = async (one) => [{ sku: (await shop.pack(one)).sku, quantity: 1 }];
    for (const other of alternatives)
      expect(codesOf(await quote(await itemsOf(other.slug), KERALA))).toEqual([]);
    expect((await quote(await itemsOf(slug))).items[0].zonesNote).toBe(zonesNote);
    const labels = async () =>
      (await ok(admin.get(`/api/visibility/product?ids=${_id}`)))[0].notes.flatMap(
        ({ label }) => label ?? [],
      );
    expect(await labels()).toEqual(['Delivered only within Tamil Nadu']);
    await withSettings({ deliveryDays: { min: 2, max: 3 } }, async () => {
      expect([(await shop.product(slug)).reach, await labels()]).toEqual([undefined, []]);
    });
    expect((await ok(admin.get('/api/admin/shrunk-reach'))).total).toBe(0);
  });

  test('the sample’s batches are new when it is first started, and it goes on selling when they have expired', async () => {
    const { batches } = await ok(admin.get('/api/admin/batches?search=kadalai'));
    const ages = batches.map(({ madeOn }) => daysBetween(madeOn, indiaDay(new Date())));
    // The tests keep a seeded shop for a day.
    expect([
      [25, 0],
      [26, 1],
    ]).toContainEqual(ages);
    await shop.process.setClock(Date.now() + 1000 * 86_400_000);
    expect(
      (await ok(shop.get('/api/products'))).find(({ sku }) => sku === batches[0].sku).weight.quantity,
    ).toBe(30);
    await ok(enter([{ sku: batches[0].sku, quantity: 5 }], { shippingAddress: KERALA }));
  });

  test('an order that is changed, corrected or reopened gets a day that keeps it fresh, unless its day was chosen', async () => {
    const [palkova, chips] = [await food(7, { madeToOrder: true }), await food(90, { quantity: 9 })];
    const both = { items: [...chips.some(), ...palkova.some()] };
    const dayAfter = async (request) => (await ok(request)).order.dispatchDate;
    await setDay(3);
    const [soonest, chosen] = [
      // Unpaid, since an invoice would fix its state.
      await entered(chips.some(), { paymentMethod: undefined }),
      await entered(chips.some(), { dispatchDate: day(11) }),
    ];
    expect(await dayAfter(soonest.act('POST', '/changes', { ...both, dryRun: true }))).toBe(day(7));
    expect(await dayAfter(soonest.act('POST', '/changes', both))).toBe(day(7));
    expectFailure(await chosen.act('POST', '/changes', both), 409, 'NOT_DELIVERABLE');
    expect(await dayAfter(chosen.act('POST', '/changes', { ...both, despiteLimits: true }))).toBe(day(11));

    expectFailure(await soonest.act('PUT', '/address', { address: KERALA }), 409, 'NOT_DELIVERABLE');
    expectFailure(
      await soonest.act('PUT', '/dispatch-date', { dispatchDate: day(4) }),
      409,
      'NOT_DELIVERABLE',
    );
    await ok(soonest.set('cancelled'));
    await setDay(11);
    expect(await dayAfter(soonest.set('pending'))).toBe(day(14));
    await setDay(15);
    expect(await dayAfter(soonest.act('PUT', '/address', { address: MADURAI }))).toBe(day(21));
  });

  test('an order that is paid after its day gets a day and a batch that keep it fresh, and no date in the past', async () => {
    const [palkova, sweet] = [await food(4, { madeToOrder: true }), await food(60)];
    await ok(sweet.add(1, 'WAITED', 37));
    await ok(sweet.add(1, 'TODAY'));
    const unpaid = { paymentMethod: undefined };
    const [perishable, batched] = [
      await entered(palkova.some(), unpaid),
      await entered(sweet.some(), unpaid),
    ];
    expect(perishable.order.dispatchDate).toBe(day(1));
    expect(await sweet.shelf()).toEqual({ WAITED: 0, TODAY: 1 });

    await setDay(4);
    const paid = async (it) => (await ok(it.act('POST', '/payment/record', { method: 'cash' }))).order;
    expect(await paid(perishable)).toMatchObject({
      dispatchDate: day(7),
      arrival: { from: day(8), to: day(9) },
    });
    expect((await paid(batched)).arrival).toEqual({ from: day(7), to: day(8) });
    expect(await sweet.shelf()).toEqual({ WAITED: 1, TODAY: 0 });
  });

  test('a perishable is not booked with a courier on a day that would leave it in a depot over the weekend', async () => {
    const [poli, chips] = [await food(4, { quantity: 5 }), await food(90, { quantity: 5 })];
    await setDay(4);
    const ids = [(await entered(poli.some())).order._id, (await entered(chips.some())).order._id];
    const book = () => ok(admin.post('/api/fulfilment/book', { ids }));
    expect((await book()).failures).toMatchObject([
      { code: 'SHELF_LIFE', message: expect.stringContaining(poli.name) },
    ]);
    await setDay(7);
    expect((await book()).failures).toEqual([]);
  });

  test('a holiday that is added on the dispatch day stops the booking of a perishable, until it is shipped by hand', async () => {
    const it = await entered((await food(4, { quantity: 5 })).some(), { dispatchDate: day(0) });
    const book = () => ok(admin.post('/api/fulfilment/book', { ids: [it.order._id] }));
    await withSettings({ closedDays: [day(1)] }, async () => {
      expect((await book()).failures).toMatchObject([
        { code: 'SHELF_LIFE', message: expect.stringContaining('Give it a later dispatch day') },
      ]);
      await ok(it.set('shipped'));
      expect((await book()).failures).toEqual([]);
    });
  });

  test('“arrive by” works back to the last day that is in time', async () => {
    const items = (await food(4, { quantity: 9 })).some();
    const shopper = await shop.shopper();
    const dates = { dispatchDate: day(9), arrival: { from: day(10), to: day(11) } };
    expect(await quote(items, ADDRESS, { arriveBy: day(14) })).toMatchObject(dates);
    expect((await ok(shopper.order(items, { arriveBy: day(14) }))).order).toMatchObject({
      ...dates,
      isBookedAhead: true,
    });
    expect(codesOf(await quote(items, ADDRESS, { arriveBy: day(2) }))).toEqual(['ARRIVE_BY']);
    expectFailure(await shopper.order(items, { arriveBy: day(2) }), 409, 'DATE_CHANGED');
    expect((await ok(admin.get(`/api/stock/${items[0].sku}`))).quantity).toBe(8);
  });

  test('“arrive by” stays with the order, and a change that misses it says so to staff and buyer', async () => {
    const items = (await food(30, { quantity: 9 })).some();
    const buyer = { ...ADDRESS, phone: '9000000043', email: 'birthday@example.com' };
    const latest = async () => (await shop.inbox(buyer.email))[0].text;
    expectFailure(await enter(items, { arriveBy: day(10), dispatchDate: day(9) }), 409, 'DATE_CHANGED');
    const it = await entered(items, { buyer, arriveBy: day(10), dispatchDate: day(8) });
    expect([it.order.arriveBy, it.order.missesArriveBy, it.order.warnings]).toEqual([
      day(10),
      undefined,
      undefined,
    ]);
    expect(await latest()).toContain('You asked for it by 11 Mar.');
    const pages = await pagesOf(await admin.post('/api/fulfilment/labels', { ids: [it.order._id] }));
    expect(pages.at(-1)).toContain('Wanted by 11 Mar');

    expect((await ok(it.act('PUT', '/dispatch-date', { dispatchDate: day(9) }))).order).toMatchObject({
      missesArriveBy: true,
      warnings: [
        {
          code: 'ARRIVE_BY',
          message: 'The buyer asked for it by 11 Mar, but it may arrive as late as 12 Mar.',
        },
      ],
    });
    expect(await latest()).toContain('You asked for it by 11 Mar. We are sorry that it may come later.');
    await ok(it.act('PUT', '/dispatch-date', { dispatchDate: day(8) }));
    expect(await latest()).not.toContain('sorry');
    expect((await ok(it.act('PUT', '/address', { address: MADURAI }))).order.missesArriveBy).toBe(true);
  });
});

onPostgres('the kitchen’s kilos', (shop) => {
  const { setDay, food, enter, entered, quote } = kitchenAt(shop);

  test('of eight shoppers at once each day takes exactly its kilos, and a cancelled order frees them', async () => {
    const halwa = await food(30, { madeToOrder: true }, { dailyKilos: 1.5 });
    const shoppers = [];
    while (shoppers.length < 8) shoppers.push(await shop.shopper());
    const orders = await Promise.all(shoppers.map(async (one) => (await ok(one.order(halwa.some(2)))).order));
    expect(orders.map(({ dispatchDate }) => dispatchDate).sort()).toEqual([1, 1, 1, 2, 2, 2, 3, 3].map(day));
    expect((await quote(halwa.some(2))).dispatchDate).toBe(day(3));
    expect((await quote(halwa.some(3))).dispatchDate).toBe(day(4));
    const first = orders.findIndex(({ dispatchDate }) => dispatchDate === day(1));
    await ok(shoppers[first].post(`/api/orders/${orders[first]._id}/cancel`));
    expect((await quote(halwa.some(2))).dispatchDate).toBe(day(1));

    expect(codesOf(await quote(halwa.some(7)))).toEqual(['CAPACITY']);
    expectFailure(await shoppers[0].order(halwa.some(7)), 409, 'NOT_DELIVERABLE');
    await ok(enter(halwa.some(7)));
  });

  test('a day’s kilos follow a change, a cancelling, a reopening and a part that has left', async () => {
    const halwa = await food(30, { madeToOrder: true }, { dailyKilos: 1 });
    const dayFor = async (packs) => (await quote(halwa.some(packs))).dispatchDate;
    // Unpaid, since cancelling an invoice that is partly unpaid closes its order.
    const it = await entered(halwa.some(2), { paymentMethod: undefined });
    await ok(it.act('POST', '/changes', { items: halwa.some(5) }));
    expect(await dayFor(1)).toBe(day(2));
    await ok(it.act('POST', '/changes', { items: halwa.some(3) }));
    expect([await dayFor(1), await dayFor(2)]).toEqual([day(1), day(2)]);
    await ok(it.set('cancelled'));
    expect(await dayFor(4)).toBe(day(1));

    await setDay(7);
    await ok(enter(halwa.some(4)));
    expect((await ok(it.set('pending'))).order.dispatchDate).toBe(day(9));
    expect([await dayFor(1), await dayFor(2)]).toEqual([day(9), day(10)]);
    await ok(it.act('POST', '/parcels', { lines: halwa.some(2) }));
    await setDay(8);
    expect([await dayFor(3), await dayFor(4)]).toEqual([day(9), day(10)]);
  });

  test('an order that a change moves to a fresh day gets one that has kilos left', async () => {
    const [poli, chips] = [
      await food(4, { madeToOrder: true }, { dailyKilos: 0.5 }),
      await food(90, { quantity: 1 }),
    ];
    await setDay(3);
    expect((await entered(poli.some(2))).order.dispatchDate).toBe(day(7));
    const it = await entered(chips.some());
    const { order } = await ok(it.act('POST', '/changes', { items: [...chips.some(), ...poli.some()] }));
    expect(order.dispatchDate).toBe(day(8));
  });

  test('orders that staff enter at once take turns for a day’s kilos too', async () => {
    const halwa = await food(30, { madeToOrder: true }, { dailyKilos: 0.5 });
    const placed = await Promise.all([1, 2, 3, 4].map(() => ok(enter(halwa.some(2)))));
    expect(placed.map(({ order }) => order.dispatchDate).sort()).toEqual([1, 2, 3, 4].map(day));
  });
});
