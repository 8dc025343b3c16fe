import { expect, test } from 'vitest';
import { parseRemittance } from '../../../plugins/import-export/src/parse/parse-remittance';
import { workbookOf } from '../../support/files/spreadsheets.js';

const read = (file, options = {}) => parseRemittance(Buffer.from(file), options);

test('a bank reference that a spreadsheet has rounded counts as none, so that its row is known again', async () => {
  const { lines } = await read('AWB,Amount,UTR\nA1,90,412346000000\nA2,90,412345678000');
  expect(lines.map(({ reference }) => reference)).toEqual(['', '412345678000']);
});

test('a remittance sheet is read below its title, without its totals, and a bad row costs only itself', async () => {
  const { lines, problems, empty } = await read(
    [
      'Remittance advice,,,',
      'Date,AWB No.,COD Amount (Rs),UTR',
      '4/1/27,\'0012,"₹1,250.50",N1',
      '4/1/27,A2,90,4.12346E+11',
      '4/1/27,A3,0.00,N1',
      '4/1/27,1.23457E+11,90,N1',
      '4/1/27,A5,-90,N1',
      '4/1/27,,90,N1',
      ',Total (6),1430.50,',
    ].join('\n'),
  );
  expect(lines).toEqual([
    { row: 3, trackingNumber: '0012', amount: 1250_50, reference: 'N1', day: '1 4 27' },
    { row: 4, trackingNumber: 'A2', amount: 90_00, reference: '', day: '1 4 27' },
  ]);
  expect([empty, problems.map(({ row }) => row)]).toEqual([1, [6, 7, 8]]);
});

test('a line of totals that counts its parcels is no parcel, and a buyer called Total is no line of totals', async () => {
  const { lines, problems } = await read(
    [
      'Buyer,AWB,Amount',
      'Total Foods,1234,90',
      'Total Foods,,90',
      'Sub-total,2,180',
      'Total COD amount (Rs):,,180',
      'Grand Total,2 parcels,180',
    ].join('\n'),
  );
  expect([lines, problems].map((list) => list.map(({ row }) => row))).toEqual([[2], [3]]);
});

test('a sheet whose headings are unknown is read by the owner’s mapping', async () => {
  const rows = [
    ['Parcel', 'Cash'],
    ['KC77002', 125],
    [77001, 250],
  ];
  expect((await read(workbookOf({ rows }))).sheet.needsMapping).toBe(true);
  const mapping = { trackingNumber: 'Parcel', amount: 'Cash' };
  expect((await read(workbookOf({ rows }), { mapping })).lines).toMatchObject([
    { trackingNumber: 'KC77002', amount: 125_00 },
    { trackingNumber: '77001', amount: 250_00 },
  ]);
  const { sheet } = await read('AWB,Cash taken\nKC1001,230\nKC9999,100');
  expect(sheet.columns.map(({ heading }) => heading)).toEqual(['AWB', 'Cash taken']);
});

test('where two columns could be the amount, the owner says which', async () => {
  const file = 'Waybill,COD Amount,Net Amount\nA1,200,170';
  expect(await read(file)).toMatchObject({
    lines: [],
    sheet: { needsMapping: true, mapping: { trackingNumber: 'Waybill' } },
  });
  expect((await read(file, { mapping: { amount: 'B' } })).lines).toMatchObject([{ amount: 200_00 }]);
  await expect(read(file, { mapping: { amount: 'Paid' } })).rejects.toThrow(/the file’s columns are/);
});

test('of a workbook, the sheet with the parcels is read', async () => {
  const summary = {
    name: 'Summary',
    rows: [
      ['Paid on', 'Sum'],
      ['Monday', 200],
    ],
  };
  const parcels = {
    name: 'Parcels',
    rows: [
      ['AWB', 'Amount'],
      [123456789012, 200.5],
    ],
  };
  expect(await read(workbookOf(summary, parcels))).toMatchObject({
    lines: [{ trackingNumber: '123456789012', amount: 200_50 }],
    sheet: { name: 'Parcels', names: ['Summary', 'Parcels'] },
  });
});
