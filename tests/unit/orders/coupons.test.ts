import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isCode, tidyCode } from '../../../domain/src/coupons/code';
import { priceWithCoupon } from '../../../domain/src/coupons/discount';
import { DEFAULT_SETTINGS } from '../../../domain/src/settings/settings';

const HOME = { state: 'Tamil Nadu', district: 'Tirunelveli' };
const NONE = { freeDelivery: false, minSubtotal: 0, addsToDeals: false };
const line = (price, more) => ({
  price,
  quantity: 1,
  shippingGrams: 200,
  isCovered: true,
  isInDeal: false,
  ...more,
});
const priced = (lines, terms, to = HOME) =>
  priceWithCoupon(lines, to, DEFAULT_SETTINGS, { ...NONE, ...terms });

test.each([' first5 ', 'First 5', '\u200efirst௫', 'ＦＩＲＳＴ５'])('%j is FIRST5', (typed) => {
  expect(tidyCode(typed)).toBe('FIRST5');
});

test('a code has letters of any script, digits and dashes', () => {
  expect(['பொங்கல்10', 'NEW-YEAR', '', '<B>', 'A'.repeat(41)].map(isCode)).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

test.each([
  ['a percentage is of the goods alone, to the paisa', [line(99_99)], { percent: 12.5 }, [12_50, 107_49]],
  ['it stops at its maximum', [line(1000_00)], { percent: 50, maxDiscount: 100_00 }, [100_00, 920_00]],
  ['an amount above the goods leaves the fee', [line(90_00)], { amount: 500_00 }, [90_00, 20_00]],
  [
    'a pack in a deal gets nothing more',
    [line(100_00), line(50_00, { isInDeal: true })],
    { percent: 10 },
    [10_00, 160_00],
  ],
  [
    'unless the coupon says so',
    [line(50_00, { isInDeal: true })],
    { percent: 10, addsToDeals: true },
    [5_00, 65_00],
  ],
  ['free delivery goes with a deal', [line(50_00, { isInDeal: true })], { freeDelivery: true }, [0, 50_00]],
  ['exactly the minimum is enough', [line(300_00)], { amount: 30_00, minSubtotal: 300_00 }, [30_00, 290_00]],
])('%s', (_, lines, terms, [discountTotal, total]) => {
  expect(priced(lines, terms)).toMatchObject({ discountTotal, total });
});

test.each([
  ['BELOW_MINIMUM', [line(299_99)], { amount: 30_00, minSubtotal: 300_00 }, HOME],
  ['NO_PRODUCT', [line(100_00, { isCovered: false })], { freeDelivery: true }, HOME],
  ['IN_DEAL', [line(100_00, { isInDeal: true })], { percent: 10 }, HOME],
  ['ALREADY_FREE', [line(100_00)], { freeDelivery: true }, 'collected'],
])('a coupon that would give nothing says why: %s', (unmet, lines, terms, to) => {
  expect(priced(lines, terms, to)).toEqual({ unmet });
});

test('paise that no gateway would take are given too, and a whole rupee is not', () => {
  expect(priced([line(90_00)], { amount: 89_50 }, 'collected')).toMatchObject({
    discountTotal: 90_00,
    total: 0,
  });
  expect(priced([line(90_00)], { amount: 89_00 }, 'collected')).toMatchObject({
    discountTotal: 89_00,
    total: 100,
  });
});

test('the shares add up, and no line gets more than it costs or any that it has not earned', () => {
  const paise = fc.integer({ min: 1, max: 5000_00 });
  const lines = fc.array(
    fc.record({
      price: paise,
      quantity: fc.integer({ min: 1, max: 5 }),
      isCovered: fc.boolean(),
      isInDeal: fc.boolean(),
    }),
    { maxLength: 6 },
  );
  const benefit = fc.oneof(
    fc.record({ amount: paise }),
    fc.record({ percent: fc.integer({ min: 1, max: 100 }) }),
  );
  fc.assert(
    fc.property(lines, paise, benefit, fc.constantFrom(HOME, 'collected'), (some, price, terms, to) => {
      const all = [line(price), ...some.map((one) => line(one.price, one))];
      const { discounts, discountTotal, subtotal, deliveryFee, total } = priced(all, terms, to);
      expect(discounts.reduce((sum, share) => sum + share)).toBe(discountTotal);
      expect(total).toBe(subtotal - discountTotal + deliveryFee);
      for (const [at, one] of all.entries())
        expect(discounts[at]).toBeLessThanOrEqual(
          one.isCovered && !one.isInDeal ? one.price * one.quantity : 0,
        );
    }),
  );
});
