import { parse } from 'csv-parse/sync';
import fc from 'fast-check';
import { writeXlsx } from 'hucre/xlsx';
import { expect, test } from 'vitest';
import { exportCsv, exportSheet } from '../../../plugins/import-export/src/export/export-file';
import { exportRows } from '../../../plugins/import-export/src/export/export-rows';
import { read } from '../../support/files/import-reading.js';

const AWKWARD = [
  '=HYPERLINK("x")',
  '+91',
  '-',
  '@home',
  "'=1",
  "'007",
  "'Tis",
  '007',
  '1E5',
  '3-4',
  'MAR-1',
  'TRUE',
  '#N/A',
  'Total',
  '"',
  '-do-',
  'Halwa 250g',
  '250g',
  'a,"b";c',
  '<b>x</b> &amp;',
  'Name',
  'கோமதி  அல்வா',
  'Why ???',
];
const line = fc.oneof(
  fc.constantFrom(...AWKWARD),
  fc.string({ minLength: 1 }).map((text) => text.trim() || 'x'),
);
const paragraphs = fc
  .array(fc.oneof(line, fc.constant('Q: no')), { minLength: 1, maxLength: 3 })
  .map((lines) => lines.join('\n'));
const texts = fc.record({
  name: line,
  nameTa: line,
  subtitle: line,
  description: paragraphs,
  descriptionTa: paragraphs,
  searchTerms: paragraphs,
  allergensTa: line,
  onSale: fc.boolean(),
  isTrending: fc.boolean(),
  hsn: fc.constantFrom('0409', '1704 90', '21069099'),
  gstPercent: fc.constantFrom(0, 0.05, 0.25, 5, 18),
  ratingValue: fc.constantFrom(0, 4.5, 4.125),
  shelfLifeDays: fc.integer({ min: 1, max: 3650 }),
  dailyKilos: fc.constantFrom(0.1, 1.125, 40, 1000.125, 1_00_000),
  zones: fc.subarray(['local', 'state', 'national'], { minLength: 1 }),
  diet: fc.constantFrom('Vegetarian', 'Not food'),
  faqs: fc.array(fc.record({ question: line, answer: paragraphs, answerTa: paragraphs }), {
    minLength: 1,
    maxLength: 2,
  }),
});
const pack = fc.record({
  sku: fc.constantFrom('A-1', '007', '1E5', '8901234567890', '12-3', '-x', '1.5'),
  value: fc.constantFrom(0.125, 0.5, 1, 1.125, 250, 1000, 12345.678),
  unit: fc.constantFrom('g', 'kg', 'ml', 'l'),
  variant: line,
  price: fc.integer({ min: 1, max: 10_00_000_00 }),
  mrp: fc.constantFrom(undefined, 99_50, 10_00_000_00),
  barcode: fc.constantFrom(undefined, '036000291452', '8901234567890', '36000291452', '1E5', '-A/1'),
  stock: fc.nat(10_00_000),
  madeToOrder: fc.boolean(),
  box: fc.constantFrom(
    undefined,
    {
      contents: [
        { sku: '007', quantity: 2 },
        { sku: '-x', quantity: 1 },
      ],
    },
    { fillable: { size: 4, choices: ['1E5', 'A-1'] } },
  ),
  shippingGrams: fc.constantFrom(undefined, 0, 1.125, 2, 1200, 1_00_000),
  maxQuantity: fc.option(fc.integer({ min: 1, max: 1000 }), { nil: undefined }),
});

function rowsOf(values, packs) {
  const stored = {
    ...values,
    slug: 'halwa',
    category: { name: 'Sweets' },
    images: [{ url: '/uploads/a_1.webp' }, { url: '/uploads/b_2.webp' }],
    packs: packs.map((one) => ({ ...one, price: one.price / 100, mrp: one.mrp / 100 })),
  };
  return exportRows(stored, new Map(packs.map(({ sku, stock }) => [sku, stock])));
}

function asWorkbook(rows) {
  const sheet = exportSheet(rows);
  const cells = sheet.rows.map((row) => row.map((cell) => (cell?.paise ? cell.paise / 100 : cell)));
  return writeXlsx({
    sheets: [{ name: sheet.name, rows: [sheet.columns.map(({ head }) => head), ...cells] }],
  });
}

test('whatever a product says, its export reads back the same, and no cell of the CSV is a formula', async () => {
  await fc.assert(
    fc.asyncProperty(texts, pack, async (values, first) => {
      const packs = [first, { ...first, sku: 'B', value: 6, unit: 'pcs' }];
      const rows = rowsOf(values, packs);
      const csv = await exportCsv(rows);
      expect(
        parse(csv, { bom: true })
          .flat()
          .filter((cell) => /^[=+\-@]|^0\d+$/.test(cell)),
      ).toEqual([]);
      for (const bytes of [csv, await asWorkbook(rows)]) {
        const file = await read(bytes);
        expect(file).toMatchObject({ format: 'porunai', problems: [], warnings: [] });
        expect(file.products).toEqual([
          {
            ...values,
            handle: 'halwa',
            category: 'Sweets',
            pictures: ['a_1.webp', 'b_2.webp'],
            packs: packs.map(({ value, unit, stock, ...rest }) => ({
              ...rest,
              size: { value, unit },
              ...(!rest.madeToOrder && !rest.box && { stock, exportedStock: stock }),
            })),
          },
        ]);
      }
    }),
    { numRuns: 100 },
  );
});

test('in an export, a slug keeps namesakes apart, and an added row joins the product of its name', async () => {
  const { lines } = await read(
    'SKU,Name,Pack size,Price,On sale,Slug\n,halwa,2 kg,1200,,\nA,Halwa,250 g,180,Yes,halwa\nB,Halwa,250 g,150,Yes,halwa-2\n,Poli,1 pcs,20,,',
  );
  expect(lines).toEqual(['halwa: 2kg ₹1200, 250g ₹180 #A', 'Halwa: 250g ₹150 #B', 'Poli: 1pcs ₹20']);
});
