import { expect, test } from 'vitest';
import { linesOf, read } from '../../support/files/import-reading.js';

const LIST = ['Halwa: 250g ₹180, 500g ₹340', 'Murukku: 200g ₹90'];

test.each([
  ['a name on every row', 'Item,Pack,Rate\nHalwa,250g,180\nMurukku,200g,90\n HAL WA ,500g,340'],
  [
    'a name on its first row',
    'S.No,Product Name,Net Wt.,Price (Rs.)\n1,Halwa,250g,180\n,,500g,340\n2,Murukku,200g,90',
  ],
  ['a name above its packs', 'Particulars,Weight,MRP\nHalwa,,\n,250g,180\n\n,500g,340\nMurukku\n,200g,90'],
  ['sizes under the name', 'Item,Rate\nHalwa,\n250g,180\n500 g,340\nMurukku,\n200g,90'],
  ['ditto marks', 'Item,Pack,Rate\nHalwa,250g,180\n-do-,500g,340\nMurukku,200g,90'],
  ['sizes in the names', 'Description,Selling Price\nHalwa 250g,180\nHalwa (1/2 kg),340\n200 gms Murukku,90'],
  [
    'sizes in the names and beside them',
    'Item,Pack,Rate\nHalwa - 250g,250g,180\nHalwa-500g,500 g,340\nMurukku,200g,90',
  ],
  [
    'sizes in the names, counted in numbers',
    'Stock Item,Unit,Rate\nHalwa 250g,Nos,180\nHalwa 500g,Nos,340\nMurukku 200g,Pkt,90',
  ],
  [
    'the unit in the heading',
    'item_name,weight_grams,unit_price\nHalwa,250,180\nHalwa,500,340\nMurukku,200,90',
  ],
  ['the unit in a column', 'Item,Qty,Unit,Rate\nHalwa,250,gms,180\nHalwa,1/2,kg,340\nMurukku,200,g,90'],
  [
    'the units under the headings',
    'Item,Weight,Rate\n,(g),(Rs)\nHalwa,250,180\nHalwa,500,340\nMurukku,200,90',
  ],
  ['sizes headed Qty', 'Item,Qty,Rate incl. GST\nHalwa,250g,180\nHalwa,500g,340\nMurukku,200g,90'],
  ['a price column for each size', 'Item,200 gms,Rate 250g,1/2 Kg (₹)\nHalwa,-,180,340\nMurukku,90,,NA'],
  ['those under one heading', 'Item,Price,,\n,200g,250g,500g\nHalwa,,180,340\nMurukku,90,,'],
  ['Tamil headings', 'வ.எண்,பொருள்,எடை,விலை (ரூ)\n1,Halwa,250g,180\n2,Halwa,500g,340\n3,Murukku,200g,90'],
  [
    'headings in both languages',
    'Item / பொருள்,Pack / அளவு,Rate / விலை\nHalwa,250g,180\nHalwa,500g,340\nMurukku,200g,90',
  ],
  [
    'an MRP and a cost beside the rate',
    'Item,Pack,Cost,MRP,Rate\nHalwa,250g,100,200,180\nHalwa,500g,200,340,340\nMurukku,200g,50,,90',
  ],
  [
    'an offer price for some',
    'Item,Pack,Price,Offer Price\nHalwa,250g,200,180\nHalwa,500g,340,\nMurukku,200g,90,0',
  ],
  ['paise in the heading', 'name,pack,price_paise\nHalwa,250g,18000\nHalwa,500g,34000\nMurukku,200g,9000'],
  ['one column twice', 'Item,Pack,Rate,Rate\nHalwa,250g,180,180\nHalwa,500g,340,340\nMurukku,200g,90,90'],
  [
    'a title, sections, repeated headings, a total and a footer',
    'Sample Sweets,,\nPrice list,Phone,9000011111\n\nItem,Pack,Rate\n---,---,---\nSWEETS,,\nHalwa,250g,180\nITEM,PACK,RATE\n,500g,340\nSNACKS\nMurukku,200g,90\nGrand Total,,610\nPrices include GST,,',
  ],
])('a list with %s', async (_, text) => {
  expect(await linesOf(text)).toEqual(LIST);
});

test('what is passed over is named in a warning', async () => {
  const { warnings } = await read(
    'No,Item,Pack,Rate,Shelf\n,SWEETS\n1,Halwa,250g,180,A1\n2,halwa,0.25kg,180,A1\n,Total,,360',
  );
  expect(warnings).toEqual([
    '1 Shelf: These columns were not read: “Shelf”.',
    expect.stringMatching(/^2 Item: “SWEETS” stands alone/),
    expect.stringMatching(/^4 Pack: .*same as in row 3/),
    expect.stringMatching(/^5 Item: This row is a total/),
  ]);
});

test('a rate by the kilo or the dozen is a pack of that size', async () => {
  expect(await linesOf('Item,Rate per kg\nHalwa,640')).toEqual(['Halwa: 1kg ₹640']);
  expect(await linesOf('Item,Rate\nHalwa,₹640/kg')).toEqual(['Halwa: 1kg ₹640']);
  expect(await linesOf('Item,Rate,Per\nHalwa,640,Kg\nLaddu,120,dozen')).toEqual([
    'Halwa: 1kg ₹640',
    'Laddu: 12pcs ₹120',
  ]);
  expect(await linesOf('Item,Pack,Rate,Per\nHalwa,250g,640,kg')).toEqual([
    expect.stringMatching(/^2 Per: The size is 250 g/),
  ]);
  expect(await linesOf('Item,Rate,Per\nHalwa 250g,640,kg')).toEqual([
    expect.stringMatching(/^2 Per: The size is 250 g/),
  ]);
});

test('a cost beside an MRP is not the price, and a status may speak of stock', async () => {
  const text = 'Item,Cost,MRP,Status\nHalwa,100,180,In stock\nPoli,8,20,Out of stock';
  expect(await linesOf(text)).toEqual(['Halwa: ₹180', 'Poli: ₹20 ×0']);
});

test('figures in a name that are no size stay in it', async () => {
  const names = ['Chicken 65', '7 Cup Cake', 'Mat 6 x 4', 'Combo 2 x 250g', '24 Mantra Rice', 'No 1 Appalam'];
  expect(await linesOf(`Item,Rate\n${names.map((name) => `${name},90`).join('\n')}`)).toEqual(
    names.map((name) => `${name}: ₹90`),
  );
});

test('an empty cell and a missing column say nothing, and SKUs need no names', async () => {
  expect(await linesOf('SKU,Price,Qty\nA-1,95,\nA-2,,7\nA-1,95,')).toEqual([': ₹95 #A-1', ': ×7 #A-2']);
  expect(await linesOf('SKU,Item,Price\nA-1,Halwa,95\nA-2,Halwa,180\nB-1,,50')).toEqual([
    'Halwa: ₹95 #A-1, ₹180 #A-2',
    ': ₹50 #B-1',
  ]);
  expect((await read('Item,District,HSN\nHalwa,Madurai,')).products).toEqual([
    { name: 'Halwa', district: 'Madurai', pictures: [], packs: [] },
  ]);
});

test('rows that contradict each other are refused, and the rest is still read', async () => {
  const { problems, lines } = await read(
    [
      'SKU,Item,Pack,Rate,GST',
      'A,Halwa,1 kg,640,5',
      'B,Halwa,1000 g,650,5',
      'C,Halwa,250g,180,12',
      'a,Murukku,200g,90,5',
      'D,Murukku,500g,200,5',
      ',,,50,',
      'E,?????,100g,40,5',
      ',,200g,80,',
    ].join('\n'),
  );
  expect(problems).toEqual([
    expect.stringMatching(/^3 Pack: Row 2 has the same pack, 1000 g/),
    expect.stringMatching(/^4 GST: Row 2 gives this product “5”, and this row “12”/),
    expect.stringMatching(/^5 SKU: The SKU a is in row 2 too/),
    '7 Item: This row has no product name.',
    expect.stringMatching(/^8 Item: The letters of “\?{5}” were lost/),
    '9 Item: This row has no product name.',
  ]);
  expect(lines.filter((line) => line !== ':')).toEqual(['Halwa: 1kg ₹640 #A', 'Murukku: 500g ₹200 #D']);
});

test('packs below a note are not given to the product above it', async () => {
  const { problems } = await read('No,Item,Pack,Rate\n1,Halwa,250g,180\nSNACKS,,,\n,,200g,90');
  expect(problems).toEqual(['4 Item: This row has no product name.']);
});

test.each([
  ['unknown headings', 'Vasthu,Alavu,Kaasu\nHalwa,250g,180', /^1 : Say which columns/],
  ['a price in other money', 'Item,Pack,Price (USD)\nHalwa,250g,3', /^1 : Say which columns/],
  ['an amount for a quantity', 'Item,Qty,Amount\nHalwa,5,900', /^1 : Say which columns/],
  ['a rate by the kilo beside packs', 'Item,Pack,Rate/kg\nHalwa,250g,640', /^1 : Say which columns/],
  [
    'two prices',
    'Title\nItem,Rate,Price\nHalwa,180,200',
    /^2 Price: Both “Rate” and “Price” could be the price/,
  ],
  ['a quantity in kilos', 'Item,Qty,Unit,Rate\nHalwa,5,kg,640', /^1 Qty: .*pack size or the stock/],
])('a list with %s needs a mapping', async (_, text, problem) => {
  expect(await read(text)).toMatchObject({
    format: 'unknown',
    products: [],
    problems: [expect.stringMatching(problem)],
  });
});

test('the mapping step gets the columns, their samples and a guess', async () => {
  expect(
    await read('Kadai\n\nVarisai,Vasthu,Alavu,Kaasu,Kaasu\n1,Halwa,250g,18000,1\n2,Murukku,200g,9000,2'),
  ).toMatchObject({
    columns: [
      {},
      { name: 'Vasthu', samples: ['Halwa', 'Murukku'] },
      {},
      { name: 'Kaasu' },
      { name: 'Kaasu (2)' },
    ],
    mapping: { name: 'Vasthu', size: 'Alavu', price: 'Kaasu' },
  });
});

test('a mapping names columns by heading or letter, and can say that prices are in paise', async () => {
  const text = 'Kadai\nVasthu,Alavu,Kaasu,Stock\nHalwa,250g,18050,4';
  const mapping = { name: 'vasthu ', weight: 'B', price: 'Kaasu', pricesInPaise: true };
  expect(await read(text, { mapping })).toMatchObject({ format: 'mapped', lines: ['Halwa: 250g ₹180.5 ×4'] });
  expect(await linesOf(text, { mapping: { ...mapping, stock: '', pricesInPaise: false } })).toEqual([
    'Halwa: 250g ₹18050',
  ]);
  expect(await linesOf('Item,Rate\nHalwa,180.5', { mapping: { pricesInPaise: true } })).toEqual([
    expect.stringMatching(/whole number of paise/),
  ]);
  expect(await linesOf('Item,Rate,Price\nHalwa,180,200', { mapping: { price: 'Price' } })).toEqual([
    'Halwa: ₹200',
  ]);
  expect(await linesOf(text, { mapping: { price: 'Kaasu' } })).toEqual([
    expect.stringMatching(/name, or its SKU/),
  ]);
  await expect(read(text, { mapping: { name: 'Peyar' } })).rejects.toThrow(
    /“Peyar” for name, but .*“Vasthu”/,
  );
  await expect(read(text, { mapping: { nmae: 'Vasthu' } })).rejects.toThrow(/“nmae”, which is no field/);
  await expect(read(text, { mapping: { name: 'A', sku: 'Vasthu' } })).rejects.toThrow(/for both/);
});

test('a list without headings loses no row', async () => {
  const text = 'Halwa,250g,180\nHalwa,500g,340\nMurukku,200g,90';
  const { mapping } = await read(text);
  expect(mapping).toEqual({ name: 'Column A', size: 'Column B', price: 'Column C' });
  expect(await linesOf(text, { mapping })).toEqual(LIST);
});
