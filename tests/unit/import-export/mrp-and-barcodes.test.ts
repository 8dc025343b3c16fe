import { barcodeFault, worldwideGtin } from '@porunai/domain/catalogue/barcode';
import { expect, test } from 'vitest';
import { read, sellerFile } from '../../support/files/import-reading.js';

const packsOf = ({ products }) => products.flatMap(({ packs }) => packs);

test.each([
  ['an MRP beside a price', 'Item,M.R.P.,Rate\nHalwa,200,180', 180_00, 200_00],
  ['a compare-at price', 'Item,Price,Compare at price\nHalwa,180,200', 180_00, 200_00],
  ['an MRP beside a list price', 'Item,MRP,List price\nHalwa,200,180', 180_00, 200_00],
  ['only an MRP', 'Item,MRP\nHalwa,200', 200_00, undefined],
  ['an MRP beside a cost', 'Item,Cost,MRP\nHalwa,100,200', 200_00, undefined],
  ['a regular price beside an offer', 'Item,Price,Offer price\nHalwa,200,180', 180_00, undefined],
  ['a list price', 'Item,List price,Rate\nHalwa,200,180', 180_00, undefined],
  ['all three', 'Item,MRP,Price,Offer price\nHalwa,220,200,', 200_00, 220_00],
  ['an export without its prices', 'SKU,Name,MRP,Export code\nA,Halwa,200,X1X', undefined, 200_00],
  ['an MRP that is no figure', 'Item,Rate,MRP\nHalwa,180,ask', 180_00, undefined],
  ['an MRP of None', 'Item,Rate,MRP\nHalwa,180,None', 180_00, null],
  ['WooCommerce’s sale', 'Type,Name,Sale price,Regular price\nsimple,Halwa,180,200', 180_00, undefined],
  ['Vyapar’s MRP', sellerFile('vyapar-tax-exclusive'), 105_00, 110_00],
  [
    'Zoho’s MRP',
    'Item Name,Rate,CF.MRP,Usage unit,Intra State Tax Rate\nLamp,INR 90.00,INR 99.00,pcs,18',
    90_00,
    99_00,
  ],
])('a file gives the right price and MRP with: %s', async (_, content, price, mrp) => {
  const file = await read(content);
  const [pack] = packsOf(file);
  expect([pack.price, pack.mrp, file.problems]).toEqual([price, mrp, []]);
});

test('a barcode that a spreadsheet has damaged is mended or left out, and never costs the product', async () => {
  const cells = [
    '8 901234 567890',
    "'036000291452",
    '36000291452',
    '8901234567890.0',
    "'AB-12",
    '8.9E+12',
    '8901230000000',
  ];
  const file = await read(['Item,Rate,EAN', ...cells.map((cell, at) => `Sweet ${at},10,${cell}`)].join('\n'));
  expect(packsOf(file).map(({ barcode }) => barcode)).toEqual([
    ...['8901234567890', '036000291452', '036000291452', '8901234567890', 'AB-12'],
    ...[undefined, undefined],
  ]);
  expect(file).toMatchObject({
    problems: [],
    warnings: [/^4 .*first zero/, /^7 .*shortened.*left out/, /^8 .*wrong digit/].map((words) =>
      expect.stringMatching(words),
    ),
  });
});

test('a barcode with a GTIN’s length is checked, and only a worldwide one is published', () => {
  const gtins = ['96385074', '036000291452', '8901234567890', '18901234567897', '9780306406157'];
  const own = ['2001234567893', '20123451', '412345678903', '12345', 'HALWA-250'];
  expect([...gtins, ...own].filter(barcodeFault)).toEqual([]);
  expect([...gtins, ...own].filter(worldwideGtin)).toEqual(gtins);
  expect(['8901234567891', '8.9E+12', '00000000', '<b>'].map(barcodeFault)).toEqual(
    ['check', 'shortened', 'signs', 'signs'].map((fault) => `barcode.${fault}`),
  );
});
