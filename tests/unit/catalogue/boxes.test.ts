import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  availableInTurn,
  boxesFrom,
  dietOfAll,
  fits,
  highestTaxed,
  joinLists,
} from '../../../domain/src/catalogue/box';
import { boxFault } from '../../../domain/src/catalogue/rules/box';
import { lineKey } from '../../../domain/src/orders/cart';
import { boxIn } from '../../../plugins/import-export/src/cell-formats/box';

const of = (counts) => Object.entries(counts).map(([sku, quantity]) => ({ sku, quantity }));

test('the stock makes as many boxes as its scarcest content allows, or as its choices fill', () => {
  const stockOf = (sku) => ({ A: 10, B: 50, FRESH: Infinity })[sku];
  expect(boxesFrom({ contents: of({ A: 2, B: 1 }) }, stockOf)).toBe(5);
  expect(boxesFrom({ contents: of({ A: 3, FRESH: 9 }) }, stockOf)).toBe(3);
  expect(boxesFrom({ fillable: { size: 7, choices: ['A', 'B'] } }, stockOf)).toBe(8);
});

test('what lines are offered in turn never adds up to more than the stock, and one more of a short line would', () => {
  const needs = fc.dictionary(fc.constantFrom('A', 'B', 'C'), fc.integer({ min: 1, max: 3 }), { minKeys: 1 });
  const lines = fc.array(fc.record({ quantity: fc.integer({ min: 1, max: 5 }), needs }), { maxLength: 5 });
  fc.assert(
    fc.property(lines, fc.record({ A: fc.nat(20), B: fc.nat(20), C: fc.nat(20) }), (wanted, stock) => {
      const most = availableInTurn(
        wanted.map((line) => ({
          ...line,
          needs: of(line.needs).map((need) => ({ ...need, available: stock[need.sku] })),
        })),
      );
      const left = { ...stock };
      for (const [at, line] of wanted.entries()) {
        for (const { sku, quantity } of of(line.needs))
          left[sku] -= quantity * Math.min(line.quantity, most[at]);
        expect(Math.min(...Object.values(left))).toBeGreaterThanOrEqual(0);
        if (most[at] < line.quantity)
          expect(of(line.needs).some(({ sku, quantity }) => left[sku] < quantity)).toBe(true);
      }
    }),
  );
});

test('a filling is the same in any order, and must have exactly the size and only the choices', () => {
  const key = (counts) => lineKey({ sku: 'BOX', filling: of(counts) });
  expect(key({ A: 1, B: 2 })).toBe(key({ B: 2, A: 1 }));
  expect(key({ A: 1, B: 2 })).not.toBe(key({ A: 2, B: 1 }));
  expect(lineKey({ sku: 'BOX' })).toBe('BOX');
  const fillings = [{ A: 3 }, { A: 1, B: 2 }, { A: 2 }, { A: 4 }, { A: 2, C: 1 }];
  expect(fillings.map((counts) => fits(of(counts), { size: 3, choices: ['A', 'B'] }))).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

test('a box takes the highest rate, the shop’s default counting for a content that has none', () => {
  const contents = [
    { hsn: 'garlic', gstPercent: 0, worth: 900 },
    { hsn: 'sweet', gstPercent: 5, worth: 100 },
    { hsn: 'unrated', gstPercent: null, worth: 200 },
  ];
  expect([0, 5, 18].map((usual) => highestTaxed(contents, usual).hsn)).toEqual([
    'sweet',
    'unrated',
    'unrated',
  ]);
});

test('allergens are listed once, and a box is vegetarian only if all its food is known to be', () => {
  expect(joinLists(['Wheat, milk.', '', 'Milk; nuts (cashew, almond)'])).toBe(
    'Wheat, milk, nuts (cashew, almond)',
  );
  expect(dietOfAll(['Vegetarian', 'Not food'])).toBe('Vegetarian');
  expect(dietOfAll(['Vegetarian', null])).toBeNull();
  expect(dietOfAll(['Vegetarian', null, 'Non-vegetarian'])).toBe('Non-vegetarian');
});

test.each([
  [{}, 'box.empty'],
  ['text', 'box.empty'],
  [{ contents: [] }, 'box.empty'],
  [{ contents: [null] }, 'box.noPack'],
  [{ contents: of({ A: 0 }) }, 'box.quantity'],
  [{ contents: of({ A: 1.5 }) }, 'box.quantity'],
  [{ contents: [...of({ A: 1 }), ...of({ A: 2 })] }, 'box.twice'],
  [{ fillable: { size: 13, choices: ['A'] } }, 'box.size'],
  [{ fillable: { size: 2, choices: [...Array(41).keys()].map(String) } }, 'box.tooMany'],
  [{ contents: of({ A: 1 }), fillable: { size: 2, choices: ['A'] } }, 'box.oneKind'],
  [{ fillable: { size: 2, choices: ['A'] } }, undefined],
])('the box %j has the fault %s', (box, fault) => expect(boxFault(box)).toBe(fault));

test('a cell says what a box holds, that it is no box, or nothing that can be read', () => {
  expect(boxIn('2×A; 1 X b-2')).toEqual({ contents: of({ A: 2, 'b-2': 1 }) });
  expect([boxIn('None'), boxIn('halwa and murukku'), boxIn('Any 0 of A')]).toEqual([
    null,
    undefined,
    undefined,
  ]);
});
