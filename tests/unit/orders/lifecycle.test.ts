import {
  transition,
  confirmationFor,
  isHeld,
  netPaidOf,
  ORDER_STATUSES,
  refundDueOf,
  PARCEL_DECISIONS,
  PARCEL_OUTCOMES,
  paymentStatusOf,
} from '@porunai/domain/orders/lifecycle';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const TOTAL = 101935;
const unpaid = {
  status: 'pending',
  total: TOTAL,
  paid: 0,
  refunding: 0,
  refunded: 0,
  everShipped: false,
  hasExpired: false,
  waitsForShopper: true,
  keepsRest: false,
  outcome: null,
  closedAs: null,
  replacements: 0,
};
const paid = { ...unpaid, paid: TOTAL };
const set = (order, status) => transition(order, { type: 'adminSets', status });

const amount = fc.oneof(fc.constant(TOTAL), fc.integer({ min: -1, max: TOTAL + 1 }));
const event = fc.oneof(
  fc.record({ type: fc.constant('adminSets'), status: fc.constantFrom(...ORDER_STATUSES) }),
  fc.record({ type: fc.constantFrom('shopperCancels', 'holdEnds', 'refundIsPaid') }),
  fc.record({ type: fc.constant('paymentArrives'), isInStock: fc.boolean() }),
  fc.record({ type: fc.constant('adminRefunds'), amount }),
  fc.record({ type: fc.constant('deliveryFailed'), outcome: fc.constantFrom(null, ...PARCEL_OUTCOMES) }),
  fc.record({ type: fc.constant('adminDecides'), decision: fc.constantFrom(...PARCEL_DECISIONS) }),
);

test('whatever happens to an order, its units and its paise are conserved after every step', () => {
  const decided = new Set();
  fc.assert(
    fc.property(fc.boolean(), fc.array(event, { maxLength: 30, size: 'max' }), (waitsForShopper, events) => {
      let order = { ...unpaid, waitsForShopper };
      const world = { timesTaken: 1, wasShipped: false, cameIn: 0, wentBack: 0, begun: [], decisions: [] };
      for (const next of events) {
        if (next.type === 'refundIsPaid' && world.begun.length === 0) continue;
        const step = transition(
          order,
          next.type === 'refundIsPaid' ? { ...next, amount: world.begun[0] } : next,
        );
        // Money that has moved can't be refused.
        if (step.refusal) expect(['paymentArrives', 'refundIsPaid', 'holdEnds']).not.toContain(next.type);
        if (step.refusal) continue;
        const { state, effects } = step;
        if (next.type === 'paymentArrives') {
          world.cameIn += TOTAL;
          if (!next.isInStock) expect(effects.stock).toBeUndefined();
          if (order.status === 'cancelled' && !order.hasExpired) expect(effects.refund).toBe(TOTAL);
        }
        if (next.type === 'refundIsPaid') world.wentBack += world.begun.shift();
        if (effects.refund) world.begun.push(effects.refund);
        if (effects.stock) world.timesTaken += effects.stock === 'take' ? 1 : -1;
        world.wasShipped ||= ['shipped', 'delivered'].includes(state.status);
        if (next.type === 'adminDecides') {
          world.decisions.push(next.decision);
          decided.add(next.decision);
          // What is lost neither goes on the shelf nor leaves again.
          if (order.outcome === 'lost') expect(['replace', 'writeOff']).toContain(next.decision);
          expect([state.total, effects.refund]).toEqual([TOTAL, undefined]);
        }
        if (order.closedAs) expect([state.status, effects.stock]).toEqual(['cancelled', undefined]);
        order = state;

        const kept = world.cameIn - world.wentBack - world.begun.reduce((sum, one) => sum + one, 0);
        const times = (decision) => world.decisions.filter((one) => one === decision).length;
        const neverLeft = order.status === 'cancelled' && !world.wasShipped;
        expect(world.timesTaken).toBe(neverLeft ? 0 : 1 + times('replace') - times('restock'));
        expect(times('restock') + times('writeOff')).toBeLessThan(2);
        expect([order.paid, order.refunded, netPaidOf(order)]).toEqual([world.cameIn, world.wentBack, kept]);
        expect(kept >= 0 && kept <= TOTAL).toBe(true);
        if (order.status === 'cancelled') expect(refundDueOf(order)).toBe(world.cameIn - world.wentBack);
        expect(paymentStatusOf(order) === 'paid').toBe(kept > 0 && order.status !== 'cancelled');
        if (isHeld(order)) expect(world.cameIn).toBe(0);
      }
    }),
    { numRuns: 2000 },
  );
  expect(decided).toEqual(new Set(PARCEL_DECISIONS));
});

test('a parcel that did not arrive must be decided on, unless it is delivered after all', () => {
  const lose = (order) => transition(order, { type: 'deliveryFailed', outcome: 'lost' });
  expect(lose(paid)).toEqual({ refusal: 'parcel.notSent' });
  const lost = lose(set(paid, 'shipped').state).state;
  for (const status of ['pending', 'cancelled'])
    expect(set(lost, status)).toEqual({ refusal: 'parcel.undecided' });
  expect(set(lost, 'delivered').state).toMatchObject({ status: 'delivered', outcome: null });
  const refunded = transition(lost, { type: 'adminRefunds', amount: TOTAL }).state;
  expect(transition(refunded, { type: 'adminDecides', decision: 'replace' })).toEqual({
    refusal: 'order.refunded',
  });
});

test('setting the status that an order has does nothing', () => {
  expect(set({ ...paid, status: 'shipped', everShipped: true }, 'shipped').effects).toEqual({});
});

test('an order that the admin cancels is owed its money, and can be reopened until that is given back', () => {
  const { state, effects } = set(paid, 'cancelled');
  expect([paymentStatusOf(state), effects]).toEqual(['refund_due', { stock: 'return', notification: 'cancelled' }]);
  expect(set(state, 'pending').state).toEqual(paid);
  expect(set(transition(state, { type: 'adminRefunds', amount: TOTAL }).state, 'pending')).toEqual({
    refusal: 'order.refunded',
  });
});

test('a cancelled order that is refunded in part is settled by keeping the rest, until it is reopened', () => {
  const keep = (order) => transition(order, { type: 'adminKeepsRest', amount: netPaidOf(order) });
  const cancelled = set(paid, 'cancelled').state;
  const settled = keep({ ...cancelled, refunded: 900 }).state;
  expect([refundDueOf(settled), paymentStatusOf(settled)]).toEqual([0, 'refunded']);
  expect(refundDueOf(keep({ ...cancelled, refunding: 900 }).state)).toBe(900);
  expect(paymentStatusOf(keep(cancelled).state)).toBe('paid');
  expect(refundDueOf(set(set(settled, 'pending').state, 'cancelled').state)).toBe(TOTAL - 900);
  for (const order of [paid, set(unpaid, 'cancelled').state])
    expect(keep(order)).toEqual({ refusal: 'refund.nothingToKeep' });
});

test('an order whose hold ran out awaits payment again when it is reopened', () => {
  const { state } = transition(unpaid, { type: 'holdEnds' });
  expect(paymentStatusOf(state)).toBe('expired');
  expect(set(state, 'pending')).toEqual({ state: unpaid, effects: { stock: 'take', notification: 'reopened' } });
});

test('the buyer hears of a shipment, but not of a step back to it', () => {
  expect(set(paid, 'shipped').effects).toEqual({ notification: 'shipped' });
  expect(set({ ...paid, status: 'delivered', everShipped: true }, 'shipped').effects).toEqual({});
});

test('the panel asks before cancelling, stepping back or shipping unpaid, unless it is paid at the door', () => {
  const order = { status: 'pending', paymentStatus: 'paid', paymentMethod: 'upi' };
  expect(confirmationFor(order, 'shipped')).toBeNull();
  expect(confirmationFor(order, 'cancelled')).toBe('cancelling');
  expect(confirmationFor({ ...order, isBookedAhead: true }, 'shipped')).toBe('early');
  expect(confirmationFor({ ...order, status: 'shipped' }, 'pending')).toBe('backwards');
  expect(confirmationFor({ ...order, paymentStatus: 'awaiting' }, 'shipped')).toBe('unpaid');
  expect(
    confirmationFor({ ...order, paymentStatus: 'awaiting', paymentMethod: 'cod' }, 'shipped'),
  ).toBeNull();
});
