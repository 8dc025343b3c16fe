import { amount, check } from '@porunai/domain/validation/fields';
import { isGstin } from '@porunai/domain/money/gstin';
import { placeholderValues, fillPlaceholders } from '@porunai/domain/settings/placeholders';
import { DEFAULT_SETTINGS, serveSettings } from '@porunai/domain/settings/settings';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const GSTINS = ['33AAAAR6720M1ZG', '24AAQCA8719H1ZC', '29AABCR1718E1ZL'];

test('a GSTIN passes its check, and no GSTIN with one sign mistyped does', () => {
  expect(GSTINS.map(isGstin)).toEqual([true, true, true]);
  fc.assert(
    fc.property(
      fc.constantFrom(...GSTINS),
      fc.nat(14),
      fc.stringMatching(/^[0-9A-Z]$/),
      (gstin, place, sign) => {
        expect(isGstin(gstin.slice(0, place) + sign + gstin.slice(place + 1))).toBe(gstin[place] === sign);
      },
    ),
  );
});

test.each([
  ['₹1,25,000', 125_000_00],
  ['Rs. 90/-', 90_00],
  ['1,250.50', 1250_50],
  ['12,50', undefined],
])('the amount %s is %s paise', (typed, paise) => {
  expect(check(amount, typed).value).toBe(paise);
});

test('a text quotes settings once, and leaves other braces alone', () => {
  const promises = placeholderValues(serveSettings({ ...DEFAULT_SETTINGS, shopName: '{localFee}' }));
  expect(fillPlaceholders('{shopName} {localFee} {constructor}\nFSSAI {fssai}', promises)).toBe(
    '{localFee} ₹20 {constructor}',
  );
});

test('a quoted fee names its fee for weight, and closed days that are past are not quoted', () => {
  const settings = serveSettings({
    ...DEFAULT_SETTINGS,
    extraKgFee: { local: 0, state: 30_00, national: 0 },
    closedDays: ['2027-01-15', '2026-11-08', '2027-01-14'],
  });
  expect(placeholderValues(settings, 'en', '2026-12-26')).toMatchObject({
    localFee: '₹20',
    stateFee: '₹65 (plus ₹30 for each started kilo after the first)',
    closedWeekdays: 'Saturday and Sunday',
    closedDays: '14 January 2027 and 15 January 2027',
  });
  const { stateFee, closedWeekdays, closedDays } = placeholderValues(settings, 'ta');
  expect(stateFee + closedWeekdays + closedDays).not.toMatch(/[a-z]/i);
});
