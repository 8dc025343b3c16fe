import { expect, test } from 'vitest';
import { pagesOf } from '../../../support/files/documents.js';
import { ADDRESS, ok } from '../../../support/shop/client.js';
import { expectFailure } from '../../../support/suite.js';
import { until } from '../../../support/waiting.js';
import { ASSIGN, CREATE } from './steps.js';

export function changedOrders(steps) {
  const { shop, courier, admin, now, ordered, book, booked, bookingsOf, bookingThat, progressOf, numberOf } =
    steps;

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
    const dispatchDate = new Date(now() + 14 * 86_400_000).toISOString().slice(0, 10);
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
}
