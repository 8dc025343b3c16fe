import { addDays, daysBetween, weekdayOf } from '@porunai/domain/delivery/calendar';
import { arrivalAfter } from '@porunai/domain/delivery/estimates';
import {
  firstOf,
  heldAfter,
  lastArrivalDay,
  lastOf,
  portionsForOrder,
  without,
} from '@porunai/domain/freshness/batches';
import { NO_BOOKINGS, suitableDays } from '@porunai/domain/freshness/dispatch-plan';
import { daysToSpare, freshZones, shelfLifeOf } from '@porunai/domain/freshness/shelf-life';
import { DEFAULT_SETTINGS as RULES } from '@porunai/domain/settings/settings';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changeOf } from '../../../storefront/src/panel/settings/settings-form';

const day = (count) => addDays('2027-03-01', count);
const plan = (lives, area, today, rules = {}) =>
  suitableDays(
    lives.map((shelfLifeDays) => ({ sku: `KEEPS-${shelfLifeDays}`, quantity: 1, shelfLifeDays })),
    area,
    new Date(`${day(today)}T10:00+05:30`),
    { ...RULES, ...rules },
    NO_BOOKINGS,
  );

test('food arrives with 30% of its shelf life left, or 45 days, whichever is less', () => {
  expect([1, 4, 10, 60, 150, 151, 365].map((life) => daysToSpare(life, RULES))).toEqual([
    1, 2, 3, 18, 45, 45, 45,
  ]);
  expect(shelfLifeOf({ diet: 'Not food', shelfLifeDays: 4 })).toBe(null);
  expect([2, 3, 4, 5, 6, 12, 13, null].map((life) => freshZones(life, RULES).length)).toEqual([
    0, 1, 1, 1, 2, 2, 3, 3,
  ]);
});

test('a four-day sweet goes to Tirunelveli and not to Kerala, on whichever day it is ordered', () => {
  for (let today = 0; today < 7; today++) {
    const { days, obstacles } = plan([4], 'local', today, { bookAheadDays: 0 });
    expect([days, obstacles]).toEqual([[day(today < 2 ? today + 1 : today < 7 ? 7 : 8)], []]);
    expect(plan([90, 4, 15], 'national', today).obstacles.map(({ need }) => need.sku)).toEqual(['KEEPS-4']);
  }
});

test('a perishable does not lie in a depot over a weekend or a holiday, though it would still be fresh', () => {
  expect(plan([7], 'local', 2).days[0]).toBe(day(7));
  expect(plan([8], 'local', 2).days[0]).toBe(day(3));
  expect(plan([7], 'local', 2, { perishableDays: 0 }).days[0]).toBe(day(3));
  expect(plan([7], 'local', 6, { closedDays: [day(8)] }).days[0]).toBe(day(9));
  expect(plan([4], 'local', 6, { closedDays: [day(9)] }).days[0]).toBe(day(14));
  expect(plan([4], 'local', 6, { closedDays: [day(10)] }).days[0]).toBe(day(7));
  expect(plan([4], 'collected', 4, { closedWeekdays: [] }).days[0]).toBe(day(5));
  expect(plan([7], 'local', 6, { closedWeekdays: [2] }).days[0]).toBe(day(7));
  expect(plan([7], 'collected', 2).days[0]).toBe(day(3));
});

test('the days that are offered are exactly the open ones on which it arrives fresh', () => {
  const cases = [fc.integer({ min: 1, max: 30 }), fc.constantFrom('local', 'state', 'national'), fc.nat(6)];
  fc.assert(
    fc.property(...cases, (life, area, today) => {
      const due = Array.from({ length: 30 }, (_, ahead) => day(today + 1 + ahead)).filter((leaves) => {
        const days = daysBetween(leaves, arrivalAfter(leaves, area, RULES).to);
        const isInOneWeek = weekdayOf(leaves) + days <= 5;
        return weekdayOf(leaves) % 6 !== 0 && 10 * (life - days) >= 3 * life && (life > 7 || isInOneWeek);
      });
      const { days, obstacles } = plan([life], area, today);
      expect(obstacles.length === 0 ? days : []).toEqual(due);
      expect(freshZones(life, RULES).includes(area)).toBe(due.length > 0);
    }),
  );
});

test('an order takes fresh batches oldest first, then loose stock, and only on the owner’s word the newest of the rest', () => {
  const batches = [61, 55, 50, 10, 0].map((age) => ({
    code: `D${age}`,
    madeOn: day(-age),
    bestBefore: day(60 - age),
    quantity: 3,
  }));
  const take = (quantity, isWaived) => {
    const wanted = { leavesOn: day(1), arrivesOn: day(3), shelfLifeDays: 60, isWaived };
    return firstOf(portionsForOrder({ loose: 1, batches }, wanted, RULES), quantity).map(
      (one) => `${one.quantity} ${one.code}`,
    );
  };
  expect(take(4)).toEqual(['3 D10', '1 D0']);
  expect(take(99)).toEqual(['3 D10', '3 D0', '1 null']);
  expect(take(99, true)).toEqual(['3 D10', '3 D0', '1 null', '3 D50', '3 D55']);
  expect(lastArrivalDay({ madeOn: day(0), bestBefore: day(10) }, null, RULES)).toBe(day(7));
  expect(lastArrivalDay({ madeOn: day(0), bestBefore: null }, null, RULES)).toBe(null);
});

test('what never left goes back from the end of what a line holds, less what its parcels have', () => {
  const held = heldAfter(
    [
      ['A', -3],
      ['B', -2],
      [null, -1],
      ['B', 1],
    ].map(([code, change]) => ({ code, change })),
  );
  const back = (row, count) => lastOf(row, count).map((one) => `${one.quantity} ${one.code}`);
  expect(back(held, 2)).toEqual(['1 B', '1 null']);
  expect(back(held, 7)).toEqual(['2 null', '3 A', '1 B', '1 null']);
  expect(back(without(held, lastOf(held, 2)), 2)).toEqual(['2 A']);
  expect(back(without(held, firstOf(held, 2)), 3)).toEqual(['1 A', '1 B', '1 null']);
});

test('the settings form sends a range of days whole, and only the zones that were typed in', () => {
  const typed = { 'transitDays.state.max': '3', 'deliveryDays.min': '4', 'deliveryFees.local': '25' };
  expect(changeOf(typed, RULES)).toEqual({
    transitDays: { state: { min: 2, max: '3' } },
    deliveryDays: { min: '4', max: 7 },
    deliveryFees: { local: '25' },
  });
});

test('recipients in two zones share a batch, so the order gets a day on which there is enough for both', () => {
  const batches = [{ code: 'A', madeOn: day(4), bestBefore: day(30), quantity: 3 }];
  const stock = { loose: 5, batches, offered: 8 };
  const needs = ['local', 'state'].map((area) => ({ sku: 'A', quantity: 2, shelfLifeDays: 5, area, stock }));
  // On this Friday, loose packs would reach neither zone fresh.
  const rules = { ...RULES, perishableDays: 0 };
  const { days } = suitableDays(needs, 'state', new Date(`${day(3)}T10:00+05:30`), rules, NO_BOOKINGS);
  expect(days[0]).toBe(day(7));
});
