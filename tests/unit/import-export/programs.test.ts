import fs from 'node:fs';
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { linesOf, read, sellerFile, SELLER_FILES } from '../../support/files/import-reading.js';
import { workbookOf } from '../../support/files/spreadsheets.js';

const matching = (...causes) => causes.map((cause) => expect.stringMatching(cause));
const each = ({ products }, field) => products.map((product) => product[field]);

test('Vyapar’s prices get the GST that they leave out, and its stock, rates and units are read', async () => {
  const file = await read(sellerFile('vyapar-tax-exclusive'));
  expect(file).toMatchObject({ format: 'vyapar', problems: [] });
  expect(file.lines).toEqual([
    'Thenkuzhal: 250g ₹105 ×40 #VY1',
    'Palm Leaf Box: 1pcs ₹200 ×12 #VY2',
    'Loose Karupatti: 1kg ₹360 ×25 #VY3',
    'Cold Pressed Oil: 1l ₹441 ×18 #VY4',
  ]);
  expect(each(file, 'gstPercent')).toEqual([5, 18, 0, 5]);
  expect(file.warnings).toEqual(matching(/^2 Sale price: .*₹100 leaves out GST.*pays ₹105.* 1 more/));
});

test('an untidy Vyapar list loses no item over its stock, and says what it did not follow', async () => {
  const file = await read(sellerFile('vyapar-untidy'));
  expect(file.problems).toEqual([]);
  expect(file.lines).toEqual([
    'Sesame Burfi: 100g ₹50 ×0 #V1',
    'Loose Mixture: 1kg ₹320 ×7 #V2',
    'Jute Rope: ₹40 #V3',
  ]);
  expect(each(file, 'gstPercent')).toEqual([5, 0, undefined]);
  for (const warning of matching(
    /^1 Discount Type: .*without that discount/,
    /^1 Wholesale Price: .*No price is taken/,
    /^2 Opening stock quantity: The stock of -3 was taken as 0/,
    /^3 Opening stock quantity: .*7.5 was taken as 7 whole packs/,
    /^4 Opening stock quantity: “lots” is not a number.*keeps its stock/,
    /^4 Tax Rate: No GST rate is given/,
    /^4 Sale price: .*taken as it stands/,
    /^4 Base Unit \(x\): The shop has no unit “METERS”/,
    /^5 Item name\*: Packing Cover .*its price is 0/,
  ))
    expect(file.warnings).toContainEqual(warning);
});

test('Zoho’s rates, units and status are read, and its item type is no category', async () => {
  const file = await read(sellerFile('zoho-items'));
  expect(file).toMatchObject({
    format: 'zoho',
    problems: [],
    warnings: matching(/^1 Rate: .*taken as including it/),
  });
  expect(file.lines).toEqual([
    'Brass Lamp: 1pcs ₹1200 ×7 #ZH1',
    'Seeraga Samba Rice: 1kg ₹140 ×31 #ZH2',
    'Old Mixture: 200g ₹60 ×0 #ZH3',
  ]);
  expect(each(file, 'gstPercent')).toEqual([18, 0, 5]);
  expect(each(file, 'onSale')).toEqual([true, true, false]);
  expect(each(file, 'category')).toEqual([undefined, undefined, undefined]);
  expect((await linesOf(sellerFile('zoho-items'), { pricesBeforeGst: true }))[0]).toBe(
    'Brass Lamp: 1pcs ₹1416 ×7 #ZH1',
  );
});

test('Zoho’s services and purchases are passed over, an exempt item has no tax, and its id is no SKU', async () => {
  const file = await read(
    [
      'Item ID,Item Name,SKU,Selling Price,Taxable,Product Type,Item Type,Intra State Tax Name,Inter State Tax Name,Unit,Category Name',
      '2400000000031001,Laddu,,INR 240.00,true,goods,Inventory,GST5,IGST5,dz,Sweets',
      '2400000000031002,Karupatti,,INR 300.00,false,goods,Sales,,,kg,Sweets',
      '2400000000031003,Courier,,INR 60.00,true,service,Sales,GST18,IGST18,,',
      '2400000000031004,Sugar,,INR 45.00,true,goods,Purchases,GST5,IGST5,kg,',
    ].join('\n'),
  );
  expect(file.lines).toEqual(['Laddu: 12pcs ₹240', 'Karupatti: 1kg ₹300']);
  expect(file.products).toMatchObject([{ gstPercent: 5, category: 'Sweets' }, { gstPercent: 0 }]);
  expect(file.warnings.slice(1)).toEqual(matching(/^4 .*a service/, /^5 .*only bought/));
});

test('an inactive size does not keep the others off sale', async () => {
  const text = sellerFile('zoho-items')
    .toString()
    .replace('Brass Lamp,ZH1,74198030', 'Old Mixture 500g,ZH1,74198030');
  const file = await read(text);
  expect([file.problems, file.lines[0], file.products[0].onSale]).toEqual([
    [],
    'Old Mixture: 500g ₹1200 ×7 #ZH1',
    true,
  ]);
  expect(file.warnings).toContainEqual(expect.stringMatching(/^4 Status: .*this size is inactive/));
});

test('Tally’s stock summary gives stock, and says that it has no prices', async () => {
  expect(await read(sellerFile('tally-quantity-only'))).toMatchObject({
    format: 'tally',
    mapping: { name: 'Particulars', stock: 'Quantity' },
    lines: ['Omapodi: 250g ×42', 'Kara Sev: 250g ×17', 'Ribbon Pakoda: 500g ×230'],
    problems: [],
    warnings: matching(/has no selling prices/, /^11 Particulars: This row is a total/),
  });
});

test('a printed Tally summary gives the closing stock of its items, not of its groups, and its cost is no price', async () => {
  const file = await read(sellerFile('tally-detailed'));
  expect(file.problems).toEqual([]);
  expect(file.lines).toEqual([
    'Omapodi: 250g ×42',
    'Kara Sev: 250g ×17',
    'Ribbon Pakoda: 500g ×0',
    'Loose Halwa: 1kg ×12',
    'Mysore Pak: 250g ×8',
    'Gift Tin:',
  ]);
  for (const warning of matching(
    /^7 Rate: .*not a selling price/,
    /^10 .*stock group/,
    /^20 .*heading and skipped/,
    /^23 Quantity: “1 Box 4 Nos”/,
  ))
    expect(file.warnings).toContainEqual(warning);
  const priced = await read(sellerFile('tally-detailed'), { mapping: { price: 'Rate' } });
  expect(priced.lines[0]).toBe('Omapodi: 250g ₹50 ×42');
  expect(priced.problems).toEqual(matching(/^22 Rate: This is a price for 1 kg, but the pack is 250 g/));
});

test('a grand total is no product, wherever the names stand', async () => {
  expect(await linesOf('Stock,Item,Rate\n4,Halwa,90\n4,Grand Total,90')).toEqual(['Halwa: ₹90 ×4']);
});

test('an item of Tally that happens to equal the next two is no group', async () => {
  const text =
    'Stock Summary\nParticulars,Closing Balance\n,Quantity\nA 1kg,42 Nos\nB 1kg,17 Nos\nC 1kg,25 Nos\nGrand Total,84 Nos';
  expect(await linesOf(text)).toEqual(['A: 1kg ×42', 'B: 1kg ×17', 'C: 1kg ×25']);
});

test.each([
  'Vasthu,Quantity in godown\nHalwa,42\nPoli,17',
  'Vasthu,As on 30 Nov\n,Quantity\nHalwa,42\nPoli,17\nSevu,3',
  'Vasthu,Tax slab\nHalwa,5\nPoli,18',
])('a column of quantities or rates of tax is never proposed as the price: %j', async (text) => {
  expect((await read(text)).mapping.price).toBeUndefined();
});

test('Shopify’s unit price measure is the net quantity, and its weight is what ships', async () => {
  const { products, lines } = await read(sellerFile('shopify-new-header'));
  expect(lines[0]).toBe('Wild Honey: 500g ₹420 ×9 #NH1');
  expect(products.flatMap(({ packs }) => packs.map(({ shippingGrams }) => shippingGrams))).toEqual([
    850, 230, 560, 460, 260,
  ]);
  expect(products.map(({ onSale }) => onSale)).toEqual([true, true, false]);
});

test('in Shopify a product has no tax only if none of its variants does', async () => {
  const file = await read(
    'Handle,Title,Option1 Value,Variant Price,Variant Taxable,Price / International\na,Rice,1kg,90,false,3\na,,5kg,400,false,\nb,Oil,1l,400,true,\nb,,2l,750,false,',
  );
  expect(each(file, 'gstPercent')).toEqual([0, undefined]);
  expect(file.warnings).toEqual(
    matching(/^1 Price \/ International: .*No price/, /^2 .*GST rate is 0%/, /^5 .*only some packs of Oil/),
  );
});

test('WooCommerce’s hidden products stay off sale, its tax is read, and shared stock and open choices are named', async () => {
  const file = await read(sellerFile('woo-variations'));
  expect(file.problems).toEqual([]);
  expect(each(file, 'onSale')).toEqual([true, true, false, true]);
  expect(each(file, 'gstPercent')).toEqual([undefined, undefined, 18, 0]);
  expect(file.warnings).toEqual(
    matching(
      /^2 Stock: .*one stock of 30 for 2 variations of Narthangai/,
      /^5 .*Spice .*Mild or Hot/,
      /^8 Tax status/,
    ),
  );
  const text = sellerFile('woo-variations').toString();
  expect((await read(text.replace('Thattai 200g,1', 'Thattai 200g,2'))).products[3].onSale).toBe(false);
  expect((await linesOf(text.replace(/^12,.*\n/m, '')))[0]).toBe('Narthangai Pickle: 250g ₹120 ×30 #WP-250');
});

test('any list may say that its prices leave out GST, and an MRP never does', async () => {
  const lines = ['Halwa: ₹105', 'Lamp: ₹118'];
  expect(await linesOf('Item,Rate (excl. GST),GST\nHalwa,100,5\nLamp,100,18')).toEqual(lines);
  expect(await linesOf('Item,Rate,GST,Tax type\nHalwa,105,5,Inclusive\nLamp,100,18,Exclusive')).toEqual(
    lines,
  );
  expect(await linesOf('Item,Rate + GST,Rate incl. GST,GST\nHalwa,99,105,5\nLamp,99,118,18')).toEqual(lines);
  expect(await linesOf('Item,MRP,GST\nHalwa,105,5\nLamp,118,18', { pricesBeforeGst: true })).toEqual(lines);
});

test('an unread column on price, tax, stock or visibility says what will happen', async () => {
  const { warnings } = await read(
    'Item,Rate,Dealer rate,CGST,Godown qty,Web status,Discount\nHalwa,90,80,2.5,4,Hidden,0',
  );
  expect(warnings).toEqual(
    matching(/^1 CGST: .*default/, /^1 Dealer rate: /, /^1 Godown qty: .*sold out/, /^1 Web status: /),
  );
});

test.each(fs.readdirSync(SELLER_FILES).flatMap((name) => /^(.+)\.csv$/.exec(name)?.[1] ?? []))(
  '%s reads the same in each encoding, with each separator, and as a workbook',
  async (name) => {
    const rows = parse(sellerFile(name), { relax_column_count: true });
    // Something beyond ASCII, so that the encoding matters.
    const last = rows.findLast((row) => !/Total/.test(row[0]));
    const at = last.findIndex((cell) => /^[A-Z][a-z]+ [A-Z]/.test(cell));
    last[at] = `Café ${last[at]}`;
    const told = async (bytes) => {
      const { format, products, problems, warnings } = await read(bytes);
      return { format, products, problems, warnings };
    };
    const expected = await told(stringify(rows));
    for (const delimiter of [',', ';', '\t']) {
      const text = stringify(rows, { delimiter, record_delimiter: 'windows', quoted_match: /\n/ });
      for (const encoding of ['utf8', 'utf16le', 'utf16be', 'windows-1252'])
        expect(
          await told(iconv.encode(text, encoding, { addBOM: true })),
          `${encoding} ${delimiter}`,
        ).toEqual(expected);
    }
    const typed = rows.map((row) =>
      row.map((cell) => (/^-?[1-9]\d{0,8}(\.\d+)?$/.test(cell) ? Number(cell) : cell)),
    );
    expect((await told(workbookOf({ rows: typed }))).products).toEqual(expected.products);
  },
);
