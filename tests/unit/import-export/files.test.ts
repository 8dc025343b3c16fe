import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { linesOf, read } from '../../support/files/import-reading.js';
import { workbookOf, workbookParts, zipOf } from '../../support/files/spreadsheets.js';

const HEADINGS = ['Item', 'Pack', 'Rate'];

test('a list reads the same however it was saved, and a problem has the row that the spreadsheet shows', async () => {
  const saving = fc.record({
    divider: fc.constantFrom(',', ';', '\t', '|'),
    lineEnd: fc.constantFrom('\n', '\r\n', '\r'),
    encoding: fc.constantFrom('utf-8', 'utf-16le', 'utf-16be', 'windows-1252', 'xlsx'),
    addBOM: fc.boolean(),
    quotesAll: fc.boolean(),
    above: fc.subarray([['Sample Sweets, Main Road; Tirunelveli'], [], ['Rates', 'from', '2026'], ['', '']]),
    gap: fc.subarray([[], ['', '', ''], [' ']]),
    recase: fc.constantFrom(
      (text) => text,
      (text) => text.toUpperCase(),
      (text) => ` ${text.toLowerCase()} `,
    ),
  });
  await fc.assert(
    fc.asyncProperty(
      saving,
      async ({ divider, lineEnd, encoding, addBOM, quotesAll, above, gap, recase }) => {
        const tamil = encoding === 'windows-1252' ? 'Café' : 'அல்வா';
        const products = [
          [tamil, '1/2 kg', '₹1,250.00'],
          ['Mat, "fine"\nweave', '1 Ltr', 'Rs. 90/-'],
        ];
        const rows = [
          ...above,
          HEADINGS.map(recase),
          ...gap,
          ...products,
          ...gap,
          ['Seedai', '250 gms', 'ask'],
        ];
        const quoted = (cell) =>
          quotesAll || /["\n]/.test(cell) || cell.includes(divider)
            ? `"${cell.replaceAll('"', '""')}"`
            : cell;
        const text = rows.map((cells) => cells.map(quoted).join(divider)).join(lineEnd);
        const file = await read(
          encoding === 'xlsx' ? workbookOf({ rows }) : iconv.encode(text, encoding, { addBOM }),
        );
        expect(file.lines).toEqual([`${tamil}: 500g ₹1250`, 'Mat, "fine" weave: 1l ₹90', 'Seedai:']);
        expect(file.problems).toEqual([
          expect.stringMatching(new RegExp(`^${rows.length} rate: “ask”`, 'i')),
        ]);
      },
    ),
    { numRuns: 100 },
  );
});

test('any text is read or refused in words, and never breaks the reader', async () => {
  const cell = fc.oneof(
    fc.string({ unit: 'binary', maxLength: 6 }),
    fc.constantFrom('', '"', '250g', '1/2', '90', 'kg', 'Total', 'Item', 'variation', 'constructor'),
  );
  const headings = fc.constantFrom(
    'Item,Pack,Rate,Stock',
    'SKU,Qty,Unit,MRP',
    'Handle,Title,Option1 Value,Variant Price',
    'Type,Name,Parent,Regular price',
    'Item,250g,1kg',
    '',
  );
  await fc.assert(
    fc.asyncProperty(
      headings,
      fc.array(fc.array(cell, { maxLength: 5 }), { maxLength: 6 }),
      async (first, rows) => {
        const file = await read([first, ...rows].join('\n')).catch((error) => error);
        if (file instanceof Error) expect(file.status, file.stack).toBe(400);
        else
          expect([...file.problems, ...file.warnings].join()).not.toMatch(
            /undefined|NaN|\{(cell|row|size)\}/,
          );
      },
    ),
    { numRuns: 300 },
  );
});

test('stray quotation marks are text, but one that swallows rows is refused', async () => {
  expect(await linesOf('sep=;\nItem; Pack; Rate\nLamp 5" tall; "1 pc"; 90\n"Best" Halwa;250g;180')).toEqual([
    'Lamp 5" tall: 1pcs ₹90',
    '"Best" Halwa: 250g ₹180',
  ]);
  await expect(read('Item,Pack,Rate\nSeedai,1kg,9\n\n"Halwa,250g,180\nMurukku,200g,90')).rejects.toThrow(
    /^Row 4 opens a quotation/,
  );
  const { problems } = await read('Item,Pack,Rate\n"Halwa,250g,180\n"Murukku",200g,90');
  expect(problems).toEqual([expect.stringMatching(/^2 Item: .*read as a part of it/)]);
});

test('a comma outside quotation marks never shifts a price', async () => {
  const { problems } = await read(
    'Item,Pack,Rate,Stock\nHalwa,1kg,1,250,4\nOil,5l,2,400,\nSeedai,200g,90,5\nPoli,1 pc,20,\nMat,1 pc,900,2',
  );
  expect(problems).toEqual(
    [2, 3].map((row) => expect.stringMatching(new RegExp(`^${row} Stock: .*more cells`))),
  );
  expect(await linesOf('Item,Rate\nHalwa,1,250\nOil,2,400')).toEqual([
    expect.stringMatching(/more cells/),
    expect.stringMatching(/more cells/),
  ]);
  expect(await linesOf('Item,Rate,\nHalwa,1,250\nOil,90,')).toEqual([
    expect.stringMatching(/^2 .*more cells/),
  ]);
});

test('Tamil that was spoilt in saving is refused, and one bad byte spoils only its cell', async () => {
  const twice = iconv.decode(Buffer.from('Item,Rate\nமுறுக்கு,90'), 'latin1');
  expect(await linesOf(twice)).toEqual([expect.stringMatching(/^2 Item: The letters/)]);
  const file = await read(
    Buffer.concat([Buffer.from('Item,Rate\nஅல்வா,90\nCaf'), Buffer.from([0xe9]), Buffer.from(',50')]),
  );
  expect(file.lines[0]).toBe('அல்வா: ₹90');
  expect(file.problems).toEqual([expect.stringMatching(/^3 Item: The letters/)]);
});

const WESTERN = ['Café', 'Amma’s Pickle', 'Mat ½ size', 'Crème brûlée', '“Best” Halwa', 'Ghee®'];
const ANY_SCRIPT = [...WESTERN, 'பூ', 'அல்வா', 'Box of ₹ coins'];

test.each([
  ['windows-1252', false, WESTERN],
  ...['utf-8', 'utf-16le', 'utf-16be'].flatMap((encoding) => [
    [encoding, false, ANY_SCRIPT],
    [encoding, true, ANY_SCRIPT],
  ]),
])('a file of one row in %s keeps its letters (byte-order mark: %s)', async (encoding, addBOM, names) => {
  for (const name of names) {
    for (const text of [`Item,Rate\r\n${name},90\r\n`, `Rate\tItem\n90\t${name}`])
      expect(await linesOf(iconv.encode(text, encoding, { addBOM })), text).toEqual([`${name}: ₹90`]);
  }
});

test.each(['utf-8', 'windows-1252'])('a %s file is known by one letter at its very end', async (encoding) => {
  const rows = Array.from({ length: 3000 }, (_, at) => `${'Halwa '.repeat(16)}no${at},90\n`).join('');
  const { lines } = await read(iconv.encode(`Item,Rate\n${rows}Café,50`, encoding));
  expect(lines.at(-1)).toBe('Café: ₹50');
});

test('neither a title nor a description’s HTML is taken for a sign of the encoding', async () => {
  expect(await linesOf('BM Stores\nItem,Rate\nஅல்வா,90')).toEqual(['அல்வா: ₹90']);
  const text = 'Item,Rate,Description\nCafé,90,"<meta charset=""utf-8""><p>Strong</p>"';
  expect(await linesOf(iconv.encode(text, 'windows-1252'))).toEqual(['Café: ₹90']);
});

test('a workbook’s formulas give their values, and its errors and dates are problems', async () => {
  const { lines, problems, warnings } = await read(
    workbookOf({
      rows: [
        [...HEADINGS, 'SKU', 'Stock'],
        [
          'Halwa',
          '250g',
          { raw: '><f>100*1.1</f><v>110.00000000000001</v>' },
          8901234567890,
          { raw: 't="str"><f>""</f><v></v>' },
        ],
        ['Poli', '1 pc', { raw: '><f t="shared" si="0"/><v>21.505</v>' }],
        ['Seedai', '250g', { raw: 't="e"><f>1/0</f><v>#DIV/0!</v>' }],
        ['Laddu', { raw: 's="1"><v>46054</v>' }, 90],
        ['Mixture', '250g', { raw: '><f>C2*2</f><v></v>' }],
      ],
    }),
  );
  expect(lines.slice(0, 2)).toEqual(['Halwa: 250g ₹110 #8901234567890', 'Poli: 1pcs ₹21.51']);
  expect(warnings).toEqual(['3 Rate: 21.505 was rounded to ₹21.51.']);
  expect(problems).toEqual([
    expect.stringMatching(/^4 Rate: .*error #DIV\/0!/),
    expect.stringMatching(/^5 Pack: .*the date 2026-02-01/),
    expect.stringMatching(/^6 Rate: .*never calculated/),
  ]);
});

test('a chart’s tab, and cells that are only formatted, are passed over', async () => {
  const more = '<row r="1048576"><c r="XFD1048576" s="1"/></row>';
  const parts = workbookParts({ rows: [] }, { rows: [HEADINGS, ['Halwa', '250g', 90]], more });
  const links = 'xl/_rels/workbook.xml.rels';
  parts[links] = parts[links].replace('/worksheet"', '/chartsheet"');
  expect(await linesOf(zipOf(parts))).toEqual(['Halwa: 250g ₹90']);
});

test('a cell merged downwards counts for each of its rows', async () => {
  const rows = [['Price list'], ['Item', 'Colour', 'Rate'], ['Basket', 'Red', 300], [null, 'Green']];
  expect(await linesOf(workbookOf({ rows, merges: ['A1:C1', 'A3:A4', 'C3:C4'] }))).toEqual([
    'Basket: Red ₹300, Green ₹300',
  ]);
  const wide = [
    ['Item', 'Rate'],
    [null, '250g', '1 kg'],
    ['Halwa', 180, 640],
  ];
  expect(await linesOf(workbookOf({ rows: wide, merges: ['A1:A2', 'B1:C1'] }))).toEqual([
    'Halwa: 250g ₹180, 1kg ₹640',
  ]);
});

test('of several sheets the first list is read, the others are named, and any can be chosen', async () => {
  const list = (name) => [HEADINGS, [name, '250g', 90]];
  const bytes = workbookOf(
    { name: 'Old', rows: list('Old halwa'), isHidden: true },
    { name: 'Notes', rows: [['Call before ordering']] },
    { name: 'Sweets', rows: list('Halwa') },
    { name: 'Snacks', rows: list('Murukku') },
    { name: 'Blank', rows: [] },
  );
  expect(await read(bytes)).toMatchObject({
    sheet: 'Sweets',
    lines: ['Halwa: 250g ₹90'],
    warnings: ['1 : Only the sheet “Sweets” was read, and not “Notes”, “Snacks”.'],
  });
  expect(await linesOf(bytes, { sheet: 'snacks' })).toEqual(['Murukku: 250g ₹90']);
  await expect(read(bytes, { sheet: 'Oils' })).rejects.toThrow(/no sheet “Oils”/);
});

test.each([
  ['an empty file', '\ufeff\r\n,,\n', /is empty/],
  ['an old Excel file', Buffer.from('d0cf11e0a1b11ae1', 'hex'), /old Excel file \(\.xls\)/],
  ['a PDF', '%PDF-1.7', /is a PDF/],
  ['a photo', Buffer.from('ffd8ffe0', 'hex'), /is a picture/],
  ['a web page saved as .xls', '<html><table>', /web page/],
  ['an OpenDocument sheet', zipOf({ 'content.xml': '<a/>' }), /OpenDocument/],
  ['a zip of pictures', zipOf({ 'a.jpg': 'x' }), /zip of other files/],
  ['half a workbook', workbookOf({ rows: [HEADINGS] }).subarray(0, 300), /damaged/],
  ['a workbook that understates its size', zipOf(workbookParts({ rows: [HEADINGS] }), 10), /damaged/],
  ['other bytes', Buffer.from(Array.from({ length: 900 }, (_, at) => (at * 37) % 256)), /other kind of file/],
])('%s is refused in plain words', async (_, bytes, message) => {
  await expect(read(bytes)).rejects.toMatchObject({ status: 400, message: expect.stringMatching(message) });
});

test('50,000 rows are read, and a file beyond a limit is refused', async () => {
  const list = (count) => `SKU,Rate\n${Array.from({ length: count }, (_, at) => `A${at},9\n`).join('')}`;
  expect((await read(list(50_000) + ',\n'.repeat(300_000))).products).toHaveLength(50_000);
  const far = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row>';
  for (const [bytes, message] of [
    [list(50_001), /more than 50,000 rows/],
    [`Item,Rate\n${','.repeat(5000)}x`, /more than 1000 columns/],
    [
      zipOf({ ...workbookParts({ rows: [HEADINGS] }), 'xl/media/a': Buffer.alloc(21 << 20) }),
      /20 MB once unpacked/,
    ],
    [workbookOf({ rows: [HEADINGS], more: far }), /something in XFD1048576/],
  ])
    await expect(read(bytes)).rejects.toMatchObject({ status: 413, message: expect.stringMatching(message) });
});
