import { expect, test } from 'vitest';
import { until } from '../../../support/waiting.js';
import { ASSIGN, CREATE } from './steps.js';

export function retries(steps) {
  const { courier, wait, ordered, book, bookingThat, progressOf, numberOf } = steps;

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
}
