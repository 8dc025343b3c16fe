import { expect, test } from 'vitest';
import { pagesOf } from '../../../support/files/documents.js';
import { UNSERVED_PIN } from '../../../support/services/shiprocket.js';
import { ADDRESS, ok } from '../../../support/shop/client.js';
import { addStaff } from '../../../support/steps/staff.js';
import { expectFailure } from '../../../support/suite.js';
import { until } from '../../../support/waiting.js';
import { ASSIGN } from './steps.js';

export function booking(steps) {
  const { shop, courier, admin, ordered, book, numberOf, toDo } = steps;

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
}
