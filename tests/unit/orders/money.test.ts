import { amount, check } from '@porunai/domain/validation/fields';
import { formatRupees, isWholePaise, MAX_ORDER_TOTAL, toPaise, toRupees } from '@porunai/domain/money/paise';
import { priceOrder } from '@porunai/domain/orders/pricing';
import { DEFAULT_SETTINGS } from '@porunai/domain/settings/settings';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const paise = fc.integer({ min: 0, max: MAX_ORDER_TOTAL });
const tirunelveli = { state: 'Tamil Nadu', district: 'Tirunelveli' };
const BY_WEIGHT = { ...DEFAULT_SETTINGS, extraKgFee: { local: 5_00, state: 25_00, national: 40_00 } };

test('₹1,019.35 is 101935 paise', () => {
  expect(toPaise(1019.35)).toBe(101935);
});

test('any amount survives the trip through rupees in JSON', () => {
  fc.assert(
    fc.property(paise, (value) => {
      expect(check(amount, JSON.parse(JSON.stringify(toRupees(value))))).toEqual({ ok: true, value });
    }),
  );
});

test('floating-point dust is forgiven, and a third decimal is not', () => {
  expect(isWholePaise(0.1 + 0.2)).toBe(true);
  expect(isWholePaise(10.005)).toBe(false);
});

test.each([-1, 1.234, 'ten', true, [], 1e12])('%j is not an amount', (sent) => {
  expect(check(amount, sent)).toEqual({ ok: false, errors: { '': 'amount.invalid' } });
});

test('rupees are grouped the Indian way', () => {
  expect([125000, 19.5, 0, 999, 10000000.05].map(formatRupees)).toEqual([
    '₹1,25,000',
    '₹19.50',
    '₹0',
    '₹999',
    '₹1,00,00,000.05',
  ]);
  fc.assert(
    fc.property(paise, (value) => {
      const digits = { minimumFractionDigits: value % 100 ? 2 : 0 };
      expect(formatRupees(toRupees(value))).toBe(`₹${toRupees(value).toLocaleString('en-IN', digits)}`);
    }),
  );
});

test.each([
  [tirunelveli, 20_00],
  [{ state: 'Tamil Nadu', district: 'Madurai' }, 65_00],
  [{ state: 'Kerala', district: 'Kollam' }, 80_00],
  [{ state: 'Kerala', district: 'Tirunelveli' }, 80_00],
  [null, null],
])('delivery to %j costs %j paise', (to, fee) => {
  expect(priceOrder([{ price: 600_00, quantity: 1, shippingGrams: 9000 }], to, DEFAULT_SETTINGS)).toEqual({
    subtotal: 600_00,
    discountTotal: 0,
    grams: 9000,
    deliveryFee: fee,
    total: 600_00 + (fee ?? 0),
  });
});

test('delivery is free from the threshold on, and not a paisa below it', () => {
  const rules = { ...BY_WEIGHT, freeDeliveryAbove: 500_00 };
  const feeFor = (price) =>
    priceOrder([{ price, quantity: 1, shippingGrams: 2000 }], tirunelveli, rules).deliveryFee;
  expect([feeFor(499_99), feeFor(500_00)]).toEqual([25_00, 0]);
});

test.each([
  [0, 1, 80_00],
  [250, 4, 80_00],
  [1001, 1, 120_00],
  [1000, 2, 120_00],
  [750, 3, 160_00],
  [0.1 + 0.2, 10_000, 160_00],
])('%d g, %d times, goes to Kerala for %d paise', (shippingGrams, quantity, fee) => {
  const lines = [{ price: 1, quantity, shippingGrams }];
  expect(priceOrder(lines, { state: 'Kerala', district: 'Kollam' }, BY_WEIGHT).deliveryFee).toBe(fee);
  expect(priceOrder(lines, 'collected', BY_WEIGHT)).toMatchObject({ deliveryFee: 0, total: quantity });
});

test('a kilo more costs one more kilo’s fee in its own zone, once there is a first', () => {
  const places = {
    local: tirunelveli,
    state: { ...tirunelveli, district: 'Theni' },
    national: { state: 'Goa' },
  };
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(places)),
      fc.integer({ min: 1, max: 90_000 }),
      (zone, grams) => {
        const feeFor = (shippingGrams) =>
          priceOrder([{ price: 1, quantity: 1, shippingGrams }], places[zone], BY_WEIGHT).deliveryFee;
        expect(feeFor(grams + 1000) - feeFor(grams)).toBe(BY_WEIGHT.extraKgFee[zone]);
        expect(feeFor(grams) === BY_WEIGHT.deliveryFees[zone]).toBe(grams <= 1000);
      },
    ),
  );
});

test('an order costs the same however its units are split over lines', () => {
  const line = fc.record({
    price: fc.integer({ min: 1, max: 500_000 }),
    quantity: fc.integer({ min: 1, max: 5 }),
    shippingGrams: fc.integer({ min: 0, max: 5000 }),
  });
  fc.assert(
    fc.property(
      fc.array(line, { minLength: 1, maxLength: 30 }),
      fc.option(paise),
      (lines, freeDeliveryAbove) => {
        const rules = { ...BY_WEIGHT, freeDeliveryAbove };
        const singles = lines.flatMap((one) => Array(one.quantity).fill({ ...one, quantity: 1 })).reverse();
        expect(priceOrder(singles, tirunelveli, rules)).toEqual(priceOrder(lines, tirunelveli, rules));
      },
    ),
  );
});
