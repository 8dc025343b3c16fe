import { isPackPriceJump } from '@porunai/domain/catalogue/price-jumps';
import { formatRupees } from '@porunai/domain/money/paise';
import { typedNumber } from '@porunai/domain/validation/typed-number';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { changesRow, withLaterEdits } from '../../../plugins/catalogue/admin/saving/later-edits';

test.each([
  ['₹80', 80],
  ['₹ 80.50', 80.5],
  ['Rs. 80/-', 80],
  ['rs.80 /-', 80],
  ['INR 1,250', 1250],
  ['80 rupees', 80],
  ['ரூ. ௮௦', 80],
  ['1,25,000', 125_000],
  ['\u200e₹\u00a080\n', 80],
  ['80.', 80],
  ['-80', -80],
])('the price %j is %d', (typed, price) => {
  expect(typedNumber(typed, 'rupees')).toBe(price);
});

test.each([
  '2,5',
  '12,50',
  '0,250',
  '1,2500',
  '1.250,50',
  '75₹80',
  '80 90',
  '80-90',
  '1/2',
  '1½',
  '8²',
  '1e3',
  '0x10',
  '2k',
  '5%',
  '₹',
  '.',
  '',
])('%j is no price', (typed) => expect(typedNumber(typed, 'rupees')).toBeUndefined());

test('a sign is taken only in a field of its own kind', () => {
  expect([typedNumber('5 %', 'percent'), typedNumber('1,250')]).toEqual([5, 1250]);
  for (const [typed, unit] of [['₹5', 'percent'], ['₹5'], ['1kg']])
    expect(typedNumber(typed, unit)).toBeUndefined();
});

test('any price that the shop shows can be pasted back', () => {
  fc.assert(
    fc.property(fc.nat(10_00_000_00), (paise) => {
      expect(typedNumber(formatRupees(paise / 100), 'rupees')).toBe(paise / 100);
    }),
  );
});

test.each([
  [{ price: 7580 }, true],
  [{ price: 375 }, true],
  [{ price: 7.5 }, true],
  [{ price: 150 }, false],
  [{ price: null }, false],
  [{ value: 2, unit: 'kg', price: 560 }, false],
  [{ value: 2, unit: 'kg', price: 5600 }, true],
  [{ value: 250, unit: 'pcs', price: 750 }, true],
])('250 g at ₹75 that becomes %j is asked about: %s', (change, isAsked) => {
  const pack = { value: 250, unit: 'g', price: 75 };
  expect(isPackPriceJump(pack, { ...pack, ...change })).toBe(isAsked);
});

const row = (key, fields) => ({ __temp_key__: key, ...fields });
const sent = {
  name: ' Halwa',
  subtitle: 'Soft',
  revision: 1,
  category: { connect: [row('a0', { id: 4 })], disconnect: [] },
  packs: [row('a1', { price: 80, stock: { quantity: 30, expectedQuantity: 8 } }), row('a2', { price: 150 })],
};
const stored = {
  name: 'Halwa',
  subtitle: 'Soft',
  revision: 2,
  category: { connect: [], disconnect: [] },
  packs: [row('a0', { id: 7, price: 80, stock: null }), row('a1', { id: 8, price: 150, sku: 'HAL-2' })],
};

test('a form shows what was stored, with what was typed during the save', () => {
  expect(withLaterEdits(sent, { ...sent, subtitle: 'Softer' }, stored)).toEqual({
    ...stored,
    subtitle: 'Softer',
  });
  const category = { connect: [row('a0', { id: 5 })], disconnect: [] };
  expect(withLaterEdits(sent, { ...sent, category }, stored).category).toEqual(category);
});

test('rows that are changed, moved or added during a save keep their own ids', () => {
  const [first, second] = sent.packs;
  const retyped = { ...first, stock: { quantity: 35, expectedQuantity: 8 } };
  const packs = [{ ...second, price: 160 }, retyped, row('a3', { price: 300 })];
  expect(withLaterEdits(sent, { ...sent, packs }, stored).packs).toEqual([
    row('a2', { id: 8, price: 160, sku: 'HAL-2' }),
    row('a1', { id: 7, price: 80, stock: { quantity: 35, expectedQuantity: 30 } }),
    row('a3', { price: 300 }),
  ]);
});

test('a box is known to become another row’s when a save numbers the rows anew', () => {
  expect([changesRow('packs.0.price', sent, stored), changesRow('name', sent, stored)]).toEqual([
    true,
    false,
  ]);
});
