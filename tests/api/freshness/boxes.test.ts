import { addDays } from '@porunai/domain/delivery/calendar';
import { expect, test } from 'vitest';
import { pagesOf, sheetsOf } from '../../support/files/documents.js';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { countsOf } from '../../support/steps/boxes.js';
import { expectFailure, onPostgres } from '../../support/suite.js';
import { KERALA, kitchenAt } from './kitchen.js';

onPostgres('fresh food in gift boxes', (shop) => {
  const { admin, setDay, food, enter, entered, quote } = kitchenAt(shop);
  const boxOf = (...pairs) => food(undefined, { contents: countsOf(...pairs) });

  test('a box with a four-day sweet goes to Tirunelveli and not to Kerala, and a filled box goes by its filling', async () => {
    const [poli, chips] = [await food(4, { quantity: 20 }), await food(90, { quantity: 20 })];
    const box = await boxOf([chips, 1], [poli, 1]);
    expect(await shop.product(box.slug)).toMatchObject({
      shelfLifeDays: 4,
      reach: ['local'],
    });
    expect((await quote(box.some())).hindrances).toEqual([]);
    expect((await quote(box.some(), KERALA)).hindrances).toMatchObject([
      { code: 'SHELF_LIFE', sku: box.sku },
    ]);
    expectFailure(await enter(box.some(), { shippingAddress: KERALA }), 409, 'NOT_DELIVERABLE');

    const { sku } = await food(undefined, { fillable: { size: 1, choices: [poli.sku, chips.sku] } });
    const items = [chips, poli].map((pack) => ({ sku, quantity: 1, filling: countsOf([pack, 1]) }));
    expect((await quote(items, KERALA)).hindrances).toMatchObject([
      { code: 'SHELF_LIFE', sku, filling: items[1].filling },
    ]);
    await ok(enter([items[0]], { shippingAddress: KERALA }));
    expectFailure(await admin.get(`/api/counter/pack?code=${sku}`), 409, 'BOX_UNFILLED');
  });

  test('a box takes the oldest fresh batches of its contents, and each parcel gives back its own', async () => {
    const sweet = await food(60);
    for (const [code, age] of Object.entries({ NEW: 0, MID: 10, OLD: 55 })) await ok(sweet.add(3, code, age));
    const box = await boxOf([sweet, 2]);
    expect(await box.offered()).toBe(3);
    const it = await entered(box.some(3));
    expect(await sweet.shelf()).toMatchObject({ NEW: 0, MID: 0, OLD: 3 });
    expect((await ok(admin.get(`/api/admin/batches/MID/orders?sku=${sweet.sku}`))).orders).toMatchObject([
      { _id: it.order._id },
    ]);

    for (const quantity of [1, 1]) await ok(it.act('POST', '/parcels', { lines: box.some(quantity) }));
    await ok(it.settle(2, 'returned', 'restock'));
    expect(await sweet.shelf()).toMatchObject({ NEW: 1, MID: 1, OLD: 3 });
    expect(await box.offered()).toBe(1);
    await setDay(35);
    expect(await box.offered()).toBe(0);
  });

  test('the packing table checks the packs that go in a box, together with the loose ones', async () => {
    const sweet = await food(60, { quantity: 9 });
    const box = await boxOf([sweet, 2]);
    const { order } = await entered([...box.some(2), ...sweet.some()]);
    const { parcel } = await ok(admin.post('/api/packing/open', { code: order.orderNumber }));
    expect(parcel.lines).toMatchObject([{ sku: sweet.sku, quantity: 5 }]);
  });

  test('each of many recipients gets their own filling, from the one stock', async () => {
    const [poli, chips] = [await food(4, { quantity: 4 }), await food(90, { quantity: 9 })];
    const { sku } = await food(undefined, { fillable: { size: 2, choices: [poli.sku, chips.sku] } });
    const to = (shippingAddress, pack) => ({
      shippingAddress,
      items: [{ sku, quantity: 1, filling: countsOf([pack, 2]) }],
    });
    const send = (...recipients) => enter(undefined, { shippingAddress: undefined, recipients });
    const refused = await send(to(ADDRESS, poli), to(KERALA, poli));
    expect(refused.body.details).toMatchObject([{ code: 'SHELF_LIFE', sku, recipient: 2 }]);
    await ok(send(to(ADDRESS, poli), to(KERALA, chips), to(ADDRESS, chips)));
    expect([await poli.offered(), await chips.offered()]).toEqual([2, 5]);
  });

  test('a box for several people is one invoice row for each filling, and the buyer’s list says who gets which', async () => {
    const [halwa, chips] = [await food(60, { quantity: 9 }), await food(90, { quantity: 9 })];
    const { sku } = await food(undefined, { fillable: { size: 2, choices: [halwa.sku, chips.sku] } });
    const chosen = [halwa, chips, halwa];
    const recipients = chosen.map((pack) => ({
      shippingAddress: ADDRESS,
      items: [{ sku, quantity: 1, filling: countsOf([pack, 2]) }],
    }));
    const { order, act } = await entered(undefined, { shippingAddress: undefined, recipients });
    const path = `/api/orders/${order._id}`;
    const fillingsIn = (text) => text.replace(/\s+/g, ' ').match(/(?<=\[2 × )Sweet \d+/g);
    const [invoice] = await pagesOf(await admin.get(`${path}/invoice`));
    expect(fillingsIn(invoice)).toEqual([halwa.name, chips.name]);
    const [rows] = Object.values(await sheetsOf((await admin.get(`${path}/recipients`)).bytes));
    expect(rows.flatMap(({ Contents }) => fillingsIn(Contents))).toEqual(chosen.map(({ name }) => name));

    await ok(act('POST', `/parcels/${order.parcels[2]._id}/cancel`));
    expect([await halwa.offered(), await chips.offered()]).toEqual([7, 7]);
  });

  test('boxes and loose packs share the kitchen’s kilos of a day', async () => {
    const halwa = await food(30, { madeToOrder: true }, { dailyKilos: 1 });
    const box = await boxOf([halwa, 3]);
    const dayOf = async (items) => (await ok((await shop.shopper()).order(items))).order.dispatchDate;
    const days = [];
    for (const items of [box.some(), halwa.some(2), halwa.some(), box.some()]) days.push(await dayOf(items));
    expect(days).toEqual([0, 1, 0, 2].map((later) => addDays(days[0], later)));
    expect((await quote(box.some(2))).hindrances).toMatchObject([{ code: 'CAPACITY', sku: box.sku }]);
  });
});
