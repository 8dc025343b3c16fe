import { advance, doubtAbout, ORDER_STATUSES } from '@porunai/domain/order-life';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const paid = { status: 'pending', paymentStatus: 'paid', everShipped: false };
const set = (order, status) => advance(order, { type: 'adminSets', status });

test('whatever the admin does, stock is out exactly while the order stands or has ever been shipped', () => {
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...ORDER_STATUSES), { maxLength: 12 }), (statuses) => {
      let order = paid;
      let timesTaken = 1;
      let wasShipped = false;
      for (const status of statuses) {
        const { state, effects } = set(order, status);
        order = state;
        wasShipped ||= status === 'shipped' || status === 'delivered';
        timesTaken += Number(effects.includes('takeStock')) - Number(effects.includes('returnStock'));
        expect(timesTaken).toBe(status === 'cancelled' && !wasShipped ? 0 : 1);
        expect(order).toMatchObject({
          status,
          paymentStatus: status === 'cancelled' ? 'refund_due' : 'paid',
        });
      }
    }),
  );
});

test('setting the status that an order has does nothing', () => {
  expect(set({ ...paid, status: 'shipped', everShipped: true }, 'shipped').effects).toEqual([]);
});

test('a cancelled and refunded order stays closed', () => {
  expect(set({ ...paid, status: 'cancelled', paymentStatus: 'refunded' }, 'pending')).toEqual({
    refusal: 'order.refunded',
  });
});

test('an order whose hold ran out awaits payment again when it is reopened', () => {
  expect(set({ ...paid, status: 'cancelled', paymentStatus: 'expired' }, 'pending')).toEqual({
    state: { ...paid, paymentStatus: 'awaiting' },
    effects: ['takeStock', 'tellReopened'],
  });
});

test('the buyer hears of a shipment, but not of a step back to it', () => {
  expect(set(paid, 'shipped').effects).toEqual(['tellShipped']);
  expect(set({ ...paid, status: 'delivered', everShipped: true }, 'shipped').effects).toEqual([]);
});

test('the panel asks before cancelling, stepping back or shipping unpaid', () => {
  expect(doubtAbout(paid, 'shipped')).toBeNull();
  expect(doubtAbout(paid, 'cancelled')).toBe('cancelling');
  expect(doubtAbout({ ...paid, status: 'shipped' }, 'pending')).toBe('backwards');
  expect(doubtAbout({ ...paid, paymentStatus: 'awaiting' }, 'shipped')).toBe('unpaid');
});
