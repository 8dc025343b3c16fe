import { daysOf, rangeBefore, rangeOfPreset } from '@porunai/domain/time/report-periods';
import { expect, test } from 'vitest';
import { stretchesOf } from '../../../storefront/src/panel/reports/bars';

test.each([
  ['last-7-days', '2027-01-03', '2026-12-28 2027-01-03', '2026-12-21 2026-12-27'],
  ['this-month', '2027-03-10', '2027-03-01 2027-03-10', '2027-02-19 2027-02-28'],
  ['last-month', '2027-03-31', '2027-02-01 2027-02-28', '2027-01-01 2027-01-31'],
  ['this-year', '2027-04-01', '2027-04-01 2027-04-01', '2027-03-31 2027-03-31'],
  ['last-year', '2029-03-31', '2027-04-01 2028-03-31', '2026-04-01 2027-03-31'],
])('a preset has its days, and a period before it: %s', (preset, today, days, before) => {
  const range = rangeOfPreset(preset, today);
  expect([range, rangeBefore(range)].map(({ from, to }) => `${from} ${to}`)).toEqual([days, before]);
});

test('a long period has a bar for each month, and the bars of both periods lose no day', () => {
  const ofOneRupee = (range) => daysOf(range).map((day) => ({ day, orders: 1, sales: 1 }));
  const barsOf = (range) => {
    const { current, previous } = stretchesOf(ofOneRupee(range), ofOneRupee(rangeBefore(range)));
    return [current, previous].map((bars) => bars.map(({ sales }) => sales));
  };
  expect(barsOf({ from: '2027-05-01', to: '2027-08-31' })).toEqual([
    [31, 30, 31, 31],
    [31, 28, 31, 30],
  ]);
  expect(barsOf({ from: '2027-05-20', to: '2027-08-25' })).toEqual([
    [12, 30, 31, 25],
    [12, 30, 31, 25],
  ]);
});
