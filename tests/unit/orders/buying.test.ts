import { mergedQuantity } from '@porunai/domain/orders/cart';
import { addBusinessDays, estimatesFor } from '@porunai/domain/delivery/estimates';
import { STATES, statesOfPin } from '@porunai/domain/delivery/places';
import { DEFAULT_SETTINGS } from '@porunai/domain/settings/settings';
import { typedPhone, typedPin } from '@porunai/domain/validation/input-masks';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { afterLoading, ownItems, withChange } from '../../../storefront/src/api/list-changes';
import { wrap } from '../../../storefront/src/features/orders/documents/wrap-text';

test('a merged line has the larger quantity that can be had, and merging again changes nothing', () => {
  expect([
    mergedQuantity(2, 4, 5),
    mergedQuantity(9, 0, 5),
    mergedQuantity(2, 4, 3),
    mergedQuantity(2, 4, 0),
  ]).toEqual([4, 5, 3, 1]);
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), fc.nat(9), fc.nat(9), (guests, saved, most) => {
      const merged = mergedQuantity(guests, saved, most);
      expect(mergedQuantity(guests, merged, most)).toBe(merged);
    }),
  );
});

test('a list ends as the last change to each item left it, even if the changes are applied twice', () => {
  const change = fc
    .tuple(fc.constantFrom('a', 'b', 'c'), fc.option(fc.nat(5), { freq: 3 }))
    .map(([_id, quantity]) => ({ _id, to: quantity === null ? null : { _id, quantity } }));
  const byId = (items) => items.toSorted((a, b) => a._id.localeCompare(b._id));
  fc.assert(
    fc.property(fc.array(change), (changes) => {
      const last = [...new Map(changes.map(({ _id, to }) => [_id, to])).values()].filter(Boolean);
      const once = changes.reduce(withChange, []);
      expect(byId(once)).toEqual(byId(last));
      expect(byId(changes.reduce(withChange, once))).toEqual(byId(last));
    }),
  );
});

test('the account’s list replaces the browser’s copy, but not what the account could not take', () => {
  const local = [{ _id: 'removed elsewhere', userId: 'me' }, { _id: 'withdrawn' }, { _id: 'merged' }];
  const served = [{ _id: 'merged', userId: 'me' }];
  expect(afterLoading(local, served)).toEqual([...served, { _id: 'withdrawn' }]);
  expect(ownItems(local, 'someone else')).toEqual(local.slice(1));
});

test('a phone number comes out the same whether it is pasted or typed key by key, with any prefix', () => {
  const number = fc.stringMatching(/^(91[0-9]{8}|[6-9][0-9]{9})$/);
  const prefix = fc.constantFrom('', '0', '91', '+91', '+91 ', '+91-', '0091 ', '(+91) ', '+91 0');
  fc.assert(
    fc.property(prefix, number, (start, digits) => {
      const entry = `${start}${digits.slice(0, 5)} ${digits.slice(5)}`;
      expect(typedPhone(entry)).toBe(digits);
      expect([...entry].reduce((field, key) => typedPhone(field + key), '')).toBe(digits);
    }),
  );
});

test('phone and PIN fields drop what is not a digit, and what is too much', () => {
  expect(typedPhone('98a76-54321 0123')).toBe('9876543210');
  expect(typedPin(' 627 0061x')).toBe('627006');
});

test('a PIN points to its states, and every state has a PIN that fits', () => {
  expect(statesOfPin('627006')).toEqual(['Tamil Nadu']);
  expect(statesOfPin('605001')).toEqual(['Tamil Nadu', 'Puducherry']);
  expect(statesOfPin('000000')).toEqual([]);
  const pins = Array.from({ length: 90 }, (_, index) => `${index + 10}0001`);
  expect([...new Set(pins.flatMap(statesOfPin))].sort()).toEqual(STATES);
});

test('estimates count India’s business days, from the day of shipping once there is one', () => {
  // Ten past midnight on Friday 1 January in India, while it is still Thursday in UTC.
  const createdAt = '2026-12-31T18:40:00Z';
  const at = (now, shippedAt) =>
    estimatesFor({ createdAt, shippedAt }, 'national', DEFAULT_SETTINGS, new Date(now));
  expect(at(createdAt)).toEqual({
    shipped: { from: '2027-01-04', to: '2027-01-05' },
    delivered: { from: '2027-01-11', to: '2027-01-14' },
  });
  expect(at('2027-01-08T06:00Z', '2027-01-08T05:00Z').delivered).toEqual({
    from: '2027-01-15',
    to: '2027-01-19',
  });
  expect(addBusinessDays('2027-01-02', 0)).toBe('2027-01-04');
});

test('an estimate never names a day that has gone by', () => {
  const order = { createdAt: '2027-01-01T05:00Z' };
  const on = (day) => estimatesFor(order, 'national', DEFAULT_SETTINGS, new Date(`${day}T05:00Z`));
  expect(on('2027-01-05').shipped).toEqual({ from: '2027-01-05', to: '2027-01-05' });
  expect(on('2027-01-06')).toEqual({ shipped: null, delivered: null });
});

test('a name on a receipt wraps without losing a letter or parting one from its vowel sign', () => {
  const word = fc.array(fc.constantFrom('கோ', 'ம', 'தி', 'ல்', 'a', '₹'), { minLength: 1, maxLength: 30 });
  const name = fc.array(word.map((letters) => letters.join(''))).map((words) => words.join(' '));
  fc.assert(
    fc.property(name, fc.integer({ min: 2, max: 25 }), (text, width) => {
      const lines = wrap(text, (line) => line.length <= width);
      expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
      expect(lines.filter((line) => line.length > width || /^\p{M}/u.test(line))).toEqual([]);
    }),
  );
  expect(wrap('Kovilpatti Kadalai Mittai', (line) => line.length <= 18)).toEqual([
    'Kovilpatti Kadalai',
    'Mittai',
  ]);
});
