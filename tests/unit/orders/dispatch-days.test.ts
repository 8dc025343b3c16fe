import {
  addDays,
  dispatchDays,
  firstDispatchDay,
  indiaDay,
  isOpenOn,
} from '@porunai/domain/delivery/calendar';
import { isPinBlocked } from '@porunai/domain/delivery/zones';
import { estimatesFor, formatDay } from '@porunai/domain/delivery/estimates';
import { check } from '@porunai/domain/validation/fields';
import { DEFAULT_SETTINGS } from '@porunai/domain/settings/settings';
import { settingsChange } from '@porunai/domain/settings/change';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const at = (indiaClock) => new Date(`${indiaClock}+05:30`);
const sameDay = { processingDays: { min: 0, max: 1 }, closedWeekdays: [0], cutOffTime: '14:00' };

// 4 January 2027 is a Monday.
test.each([
  ['2027-01-04T23:59', {}, '2027-01-05'],
  ['2027-01-05T00:10', {}, '2027-01-06'],
  ['2027-01-08T10:00', {}, '2027-01-11'],
  ['2027-01-04T13:59', sameDay, '2027-01-04'],
  ['2027-01-04T14:00', sameDay, '2027-01-05'],
  ['2027-01-09T15:00', sameDay, '2027-01-11'],
  ['2027-01-13T15:00', { ...sameDay, closedDays: ['2027-01-14', '2027-01-15'] }, '2027-01-16'],
  ['2027-01-04T10:00', { processingDays: { min: 2, max: 3 }, closedDays: ['2027-01-05'] }, '2027-01-07'],
])('an order at %s in India, with %j, can first leave on %s', (time, rules, day) => {
  expect(firstDispatchDay(at(time), { ...DEFAULT_SETTINGS, ...rules })).toBe(day);
});

const moment = fc
  .integer({ min: 0, max: 20 * 24 * 60 })
  .map((minutes) => new Date(+at('2027-01-01T00:00') + minutes * 60_000));
const someDay = fc.integer({ min: 0, max: 40 }).map((count) => addDays('2027-01-01', count));
const anyRules = fc.record({
  processingDays: fc.record({ min: fc.integer({ min: 0, max: 4 }) }),
  closedWeekdays: fc.subarray([0, 1, 2, 3, 4, 5, 6], { maxLength: 6 }),
  closedDays: fc.array(someDay, { maxLength: 20 }),
  cutOffTime: fc.constantFrom('', '00:00', '09:30', '23:59'),
  dailyCapacity: fc.option(fc.integer({ min: 1, max: 3 })),
  bookAheadDays: fc.integer({ min: 0, max: 30 }),
});

test('there is always a day, every day offered is open and has room, and none that could be offered is left out', () => {
  const bookings = fc.array(fc.tuple(someDay, fc.integer({ min: 0, max: 4 })), { maxLength: 40 });
  fc.assert(
    fc.property(moment, anyRules, bookings, (now, rules, entries) => {
      const booked = new Map(entries);
      const days = dispatchDays(now, rules, booked);
      const free = Array.from({ length: 70 }, (_, count) =>
        addDays(firstDispatchDay(now, rules), count),
      ).filter((day) => isOpenOn(day, rules) && (booked.get(day) ?? 0) < (rules.dailyCapacity ?? 9));
      expect(days[0] >= indiaDay(now)).toBe(true);
      expect(days).toEqual(
        free.filter((day, place) => place === 0 || day <= addDays(indiaDay(now), rules.bookAheadDays)),
      );
    }),
    { numRuns: 300 },
  );
});

test('a later order never leaves sooner', () => {
  fc.assert(
    fc.property(moment, moment, anyRules, (one, other, rules) => {
      const [sooner, later] = [one, other].sort((a, b) => a - b).map((now) => firstDispatchDay(now, rules));
      expect(sooner <= later).toBe(true);
    }),
  );
});

test('by default an order leaves on the first day of the estimate that the shop promises', () => {
  fc.assert(
    fc.property(moment, (now) => {
      const { shipped } = estimatesFor({ createdAt: now.toISOString() }, 'national', DEFAULT_SETTINGS, now);
      expect(firstDispatchDay(now, DEFAULT_SETTINGS)).toBe(shipped.from);
    }),
  );
});

test.each([
  [{ cutOffTime: '2 pm' }, { cutOffTime: '14:00' }],
  [{ cutOffTime: '12.30 AM' }, { cutOffTime: '00:30' }],
  [{ cutOffTime: '9:05:00' }, { cutOffTime: '09:05' }],
  [
    { cutOffTime: null, dailyCapacity: '' },
    { cutOffTime: '', dailyCapacity: null },
  ],
  [{ closedDays: '15/1/2027, 2027-01-14\n14.01.2027' }, { closedDays: ['2027-01-14', '2027-01-15'] }],
  [{ closedWeekdays: [] }, { closedWeekdays: [] }],
  [{ blockedPins: '600 001, 744*\n682555 600001' }, { blockedPins: ['600001', '744*', '682555'] }],
  [{ blockedPins: [600001] }, { blockedPins: ['600001'] }],
  [{ gstin: 'GSTIN: 33aaaar6720m1zg' }, { gstin: '33AAAAR6720M1ZG' }],
])('%j is read as %j', (typed, value) => {
  expect(check(settingsChange, typed)).toEqual({ ok: true, value });
});

test.each([
  [{ cutOffTime: '24:00' }, 'calendar.time'],
  [{ cutOffTime: '14 pm' }, 'calendar.time'],
  [{ closedDays: ['30/2/2027'] }, 'calendar.day'],
  [{ closedDays: ['2027-13-01'] }, 'calendar.day'],
  [{ closedWeekdays: [0, 1, 2, 3, 4, 5, 6] }, 'calendar.neverOpen'],
  [{ dailyCapacity: 0 }, 'calendar.capacity'],
  [{ blockedPins: '60000' }, 'settings.pins'],
  [{ blockedPins: '*' }, 'settings.pins'],
])('%j is refused', (typed, key) => {
  expect(Object.values(check(settingsChange, typed).errors)).toEqual([key]);
});

test('a PIN is blocked by itself or by its first digits', () => {
  const blocked = ['744101', '682555', '682554', '607441'].filter((pin) =>
    isPinBlocked(pin, ['744*', '682555']),
  );
  expect(blocked).toEqual(['744101', '682555']);
});

test('every day of a year is written as Indian English writes it', () => {
  const usual = new Intl.DateTimeFormat('en-IN', { day: 'numeric', month: 'short', timeZone: 'UTC' });
  const days = Array.from({ length: 366 }, (_, count) => addDays('2028-01-01', count));
  expect(days.map(formatDay)).toEqual(days.map((day) => usual.format(new Date(day))));
});
