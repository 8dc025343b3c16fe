import { expect, test } from 'vitest';
import { parseRemittance } from '../../../plugins/import-export/src/parse/parse-remittance';
import { workbookOf } from '../../support/files/spreadsheets.js';

const read = (file, options = {}) => parseRemittance(Buffer.from(file), options);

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
    { row: 3, trackingNumber: '0012', amount: 1250_50, reference: 'N1' },
    { row: 4, trackingNumber: 'A2', amount: 90_00, reference: '' },
  ]);
  expect([empty, problems.map(({ row }) => row)]).toEqual([1, [6, 7, 8]]);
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
