import { amountInWords } from '@porunai/domain/money/amount-in-words';
import { creditLines } from '@porunai/domain/money/credit-notes';
import { amountInTamilWords } from '@porunai/domain/i18n/tamil/amount-in-words';
import { placeOfSupply } from '@porunai/domain/money/place-of-supply';
import {
  documentNumber,
  financialYearOf,
  isInvoicePrefix,
  restoredSeries,
} from '@porunai/domain/money/invoicing';
import { spanOfMonth } from '@porunai/domain/time/month';
import { addUp, shareOut, sumOf, TAX_PARTS, taxLines } from '@porunai/domain/money/tax';
import { romanise } from '@porunai/kit/documents/romanise';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const RUNS = { seed: 7, numRuns: 500 };
const paise = fc.oneof(fc.integer({ min: 1, max: 30 }), fc.integer({ min: 1, max: 6_00_000_00 }));
const sale = fc.record({
  lines: fc
    .array(
      fc.record({
        price: paise,
        quantity: fc.integer({ min: 1, max: 5 }),
        rate: fc.constantFrom(0, 25, 500, 1800, 4000, 10_000),
      }),
      { minLength: 1, maxLength: 6 },
    )
    .map((lines) =>
      lines.map((line, at) => ({ ...line, line_id: `S${at}`, netTotal: line.price * line.quantity })),
    ),
  fee: fc.oneof(fc.constant(0), paise),
  isInterstate: fc.boolean(),
});
const MIXED = [
  { line_id: 'A', netTotal: 3 * 33_33, quantity: 3, rate: 500 },
  { line_id: 'B', netTotal: 99_99, quantity: 1, rate: 500 },
  { line_id: 'C', netTotal: 249_00, quantity: 1, rate: 1800 },
];

const withCredits = ({ lines, isInterstate }, credited) =>
  lines.map((line) => ({
    line,
    isInterstate,
    earlier: credited.filter(({ line_id }) => line_id === line.line_id),
  }));

test('3 × ₹33.33 and ₹99.99 at 5%, ₹249 at 18% and a fee of ₹65 agree to the paisa', () => {
  expect(taxLines(MIXED, 65_00, false)).toMatchObject([
    { delivery: 14_48, total: 114_47, taxable: 109_01, cgst: 2_73, sgst: 2_73, igst: 0 },
    { delivery: 14_47, total: 114_46, taxable: 109_00, cgst: 2_73, sgst: 2_73, igst: 0 },
    { delivery: 36_05, total: 285_05, taxable: 241_57, cgst: 21_74, sgst: 21_74, igst: 0 },
  ]);
  expect(addUp(taxLines(MIXED, 65_00, true))).toEqual({
    taxable: 459_60,
    cgst: 0,
    sgst: 0,
    igst: 54_38,
    total: 513_98,
  });
});

test('any sale splits into whole paise that add up to what was paid, each within a paisa of exact', () => {
  fc.assert(
    fc.property(sale, ({ lines, fee, isInterstate }) => {
      const goods = sumOf(lines, ({ price, quantity }) => price * quantity);
      const taxed = taxLines(lines, fee, isInterstate);
      expect(addUp(taxed).total).toBe(goods + fee);
      for (const line of taxed) {
        expect(TAX_PARTS.every((part) => Number.isInteger(line[part]) && line[part] >= 0)).toBe(true);
        expect(addUp([line]).total).toBe(line.price * line.quantity + line.delivery);
        expect(Math.abs(line.delivery - (fee * line.price * line.quantity) / goods)).toBeLessThan(1);
        expect(Math.abs(line.taxable - line.total / (1 + line.rate / 10_000))).toBeLessThan(1.001);
        expect([line.cgst, isInterstate ? line.cgst : line.igst]).toEqual([line.sgst, 0]);
      }
    }),
    RUNS,
  );
});

test('credit notes never exceed any part of any line, and all together equal the invoice', () => {
  const refund = fc.record({
    size: paise,
    named: fc.option(fc.nat(5)),
    own: fc.double({ min: 0, max: 1, noNaN: true }),
  });
  fc.assert(
    fc.property(sale, fc.array(refund, { maxLength: 12 }), ({ lines, fee, isInterstate }, refunds) => {
      const invoice = { lines: taxLines(lines, fee, isInterstate), isInterstate };
      const credited = [];
      for (const { size, named, own } of [...refunds, { size: Infinity, named: null }]) {
        const amount = Math.min(size, addUp(invoice.lines).total - addUp(credited).total);
        const goods =
          named === null ? [] : [{ lineId: `S${named}`, quantity: 1, amount: Math.floor(amount * own) }];
        const note = creditLines(withCredits(invoice, credited), { amount, goods });
        expect(addUp(note).total).toBe(amount);
        for (const line of note) {
          expect(TAX_PARTS.every((part) => Number.isInteger(line[part]) && line[part] >= 0)).toBe(true);
          expect(addUp([line]).total).toBe(line.total);
          expect(Math.abs(line.cgst - line.sgst)).toBeLessThanOrEqual(line.taxable === 0 ? 1 : 0);
          expect(Math.abs(line.taxable - line.total / (1 + line.rate / 10_000))).toBeLessThan(3);
        }
        credited.push(...note);
      }
      // No part is ever negative, so ending on the invoice means that none went beyond it on the way.
      for (const line of invoice.lines) {
        const own = credited.filter(({ line_id }) => line_id === line.line_id);
        expect(line).toMatchObject({ ...addUp(own), quantity: sumOf(own, ({ quantity }) => quantity) });
      }
    }),
    RUNS,
  );
});

test('a refund of named goods is at their rate, and one beyond the invoice is refused', () => {
  const invoice = { lines: taxLines(MIXED, 65_00, true), isInterstate: true };
  const goods = [{ lineId: 'C', quantity: 1, amount: 249_00 }];
  expect(creditLines(withCredits(invoice, []), { amount: 249_00, goods })).toMatchObject([
    { line_id: 'C', quantity: 1, taxable: 211_02, igst: 37_98 },
  ]);
  expect(() => creditLines(withCredits(invoice, []), { amount: 513_99, goods })).toThrow('cannot exceed');
  expect(shareOut(1_00_00_000_00, [99_99_999_99, 1])).toEqual([99_99_999_99, 1]);
});

test('the financial year and the month turn at midnight in India', () => {
  expect(
    ['2027-03-31T18:29:59Z', '2027-03-31T18:40Z'].map((time) => financialYearOf(new Date(time))),
  ).toEqual([2026, 2027]);
  expect(spanOfMonth('2026-12')).toEqual({
    from: new Date('2026-11-30T18:30Z'),
    until: new Date('2026-12-31T18:30Z'),
  });
});

test('a number has at most 16 characters, however long its prefix and busy its year', () => {
  expect([1, 99_999, 100_000, 9_999_999].map((position) => documentNumber('SHOP', 2026, position))).toEqual([
    'SHOP/26-27/0001',
    'SHOP/26-27/99999',
    'SHOP-2627100000',
    'SHOP-26279999999',
  ]);
  expect(['P', 'PS26', '', 'CN', '0A', 'A/B', 'HALWA'].filter(isInvoicePrefix)).toEqual(['P', 'PS26']);
});

test('an amount is spelled in lakhs and crores', () => {
  expect([1, 20_00, 1019_35, 1_00_005_50, 1_00_00_000_00].map(amountInWords)).toEqual([
    'Rupees zero and one paisa only',
    'Rupees twenty only',
    'Rupees one thousand nineteen and thirty-five paise only',
    'Rupees one lakh five and fifty paise only',
    'Rupees one crore only',
  ]);
});

test('on paper, Indian scripts that the font lacks are spelled in Latin letters, and Tamil is left alone', () => {
  expect(romanise('राम शर्मा, ಬೆಂಗಳೂರು, തിരുവനന്തപുരം, கோமதி')).toBe(
    'Ram Sharma, Bengaluru, Tiruvanantapuram, கோமதி',
  );
});

test('no two restores, and no restore and the usual series, give the same number, and each is one that the portal takes', () => {
  const time = fc
    .integer({ min: 1_790_000_000, max: 3_700_000_000 })
    .map((seconds) => new Date(seconds * 1000));
  const position = fc.integer({ min: 1, max: 999_999 });
  fc.assert(
    fc.property(fc.constantFrom('A', 'INV', 'SHOP'), time, position, position, (prefix, at, one, other) => {
      const number = documentNumber(restoredSeries(prefix, at), 2026, one);
      expect(number).toMatch(/^[A-Z][A-Z\d/-]{1,15}$/);
      const aSecondLater = restoredSeries(prefix, new Date(Number(at) + 1000));
      for (const series of [aSecondLater, prefix])
        expect([one, other].map((place) => documentNumber(series, 2026, place))).not.toContain(number);
    }),
  );
});

test.each([
  ['Kerala', null, 'Kerala'],
  ['Tamil Nadu', '29AABCR1718E1ZL', 'Karnataka'],
  ['Kerala', '33AAAAR6720M1ZG', 'Tamil Nadu'],
  [undefined, '29AABCR1718E1ZL', 'Tamil Nadu'],
])('goods sent to %s for the GSTIN %s are supplied in %s', (deliveredTo, buyerGstin, place) => {
  expect(placeOfSupply({ shopState: 'Tamil Nadu', deliveredTo, buyerGstin })).toBe(place);
});

test.each([
  [525_00, 'ஐந்நூற்று இருபத்து ஐந்து'],
  [1900_50, 'ஆயிரத்து தொள்ளாயிரம், ஐம்பது காசு'],
  [1_21_091_00, 'ஒரு லட்சத்து இருபத்து ஒரு ஆயிரத்து தொண்ணூற்று ஒன்று'],
])('%d paise are written out in Tamil', (paise, words) => {
  expect(amountInTamilWords(paise)).toBe(`ரூபாய் ${words} மட்டும்`);
});
