import { expect, test } from 'vitest';
import { ok } from '../../../support/shop/client.js';
import { expectFailure } from '../../../support/suite.js';
import { until } from '../../../support/waiting.js';

export function tracking(steps) {
  const { shop, courier, admin, wait, booked, bookingsOf, toDo } = steps;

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
    expect((await bookingsOf(lost))[0].toCheck).toContain('the order could not be changed');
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
}
