import { formatRupees } from '@porunai/domain/money/paise';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { linesOf, read } from '../../support/files/import-reading.js';

/** What one cell under this heading says, or its problem. */
async function cell(heading, text) {
  const row = { Item: 'Halwa', Pack: '250g', Rate: '90', [heading]: text };
  const quoted = Object.values(row).map((value) => `"${value.replaceAll('"', '""')}"`);
  const { products, problems } = await read(`${Object.keys(row)}\n${quoted}`);
  return problems.length > 0 ? { problems } : { ...products[0], ...products[0].packs[0] };
}

async function expectProblem(heading, text, cause) {
  const { problems = [] } = await cell(heading, text);
  expect(problems, text).toEqual([expect.stringMatching(new RegExp(`^2 ${heading}: .*${cause}`))]);
}

test('a price is read however rupees are written', async () => {
  const prices = {
    125000: [
      '₹1,250.00',
      '1,250',
      'Rs.1250',
      'INR 1,250/-',
      '1250 Rs',
      '1 250',
      '1.250,00',
      '?1,250',
      'â‚¹1,250',
      '１２５０',
    ],
    9000: [
      'Rs. 90/-',
      '90/=',
      '₹ 90 only',
      'ரூ. 90',
      '90.000000',
      '90.',
      '9000 paise',
      '90/pack',
      '90/250g',
      '90 each',
    ],
    12500000: ['1,25,000', '125,000', '₹1,25,000.00'],
    50: ['.5', '0,50', 'Re. 0.50'],
  };
  for (const [paise, texts] of Object.entries(prices))
    for (const text of texts) expect(await cell('Rate', text), text).toMatchObject({ price: Number(paise) });
});

test('any price that the shop prints reads back to the paisa', async () => {
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: 10_00_000_00 }), async (paise) => {
      expect((await cell('Rate', formatRupees(paise / 100))).price).toBe(paise);
    }),
  );
});

test('a price that is unclear, or none, is a problem with its row, column and cause', async () => {
  await expectProblem('Rate', '1.250', 'could be 1.25 or 1250');
  await expectProblem('Rate', '12,50', 'could be 12.5 or 1250');
  await expectProblem('Rate', '10.0055', 'more than two decimals');
  await expectProblem('Rate', '400/kg', 'price for 1 kg, but the pack is 250 g');
  await expectProblem('Rate', '#REF!', 'error #REF!');
  for (const text of ['0', '-90', '10,00,001']) await expectProblem('Rate', text, 'more than ₹0');
  for (const text of [
    '$12',
    '90-100',
    '90/100',
    '90 or 100',
    '1,2,3',
    'ask',
    '(90)',
    '5k',
    '10%',
    '=B2*2',
    '0x10',
    '1e3',
    '9O',
  ])
    await expectProblem('Rate', text, 'not a price');
});

test('decimal commas are read where the file keeps to them', async () => {
  expect(await linesOf('Item;Pack;Rate;Stock\nHalwa;0,5 kg;120,50;1.200\nOil;1 l;1.250;3')).toEqual([
    'Halwa: 0.5kg ₹120.5 ×1200',
    'Oil: 1l ₹1250 ×3',
  ]);
  expect(await linesOf('Item;Rate\nHalwa;120,50\nOil;99.50')).toEqual([
    expect.stringMatching(/^2 Rate: .*could be/),
  ]);
});

test('a pack size is read however it is written', async () => {
  const sizes = [
    [
      250,
      'g',
      [
        '250g',
        '250 gms',
        '250 GM.',
        '250grams',
        '250 Grms',
        '1/4 kg',
        '¼kg',
        '250 கிராம்',
        'கால் கிலோ',
        '250 g pack',
        '250.0 g',
      ],
    ],
    [500, 'g', ['1/2 kg', '1/2Kg', '½ kg', 'half kg', 'Half a kilo', 'அரை கிலோ']],
    [1.5, 'kg', ['1.5kg', '1 1/2 kg', '1½ kg', '1-1/2 kg', '1,5 kg', '1.500 Kgs']],
    [1250, 'g', ['1,250 g', '1 kg 250 g', '1kg 250gms']],
    [1, 'kg', ['1 Kg', '1.000 kg', 'kg', 'per kg', '1 K.G.']],
    [1, 'l', ['1 Ltr', '1L', '1 litre', '1 lt', '1 லிட்டர்']],
    [200, 'ml', ['200 ML', '200ml']],
    [6, 'pcs', ['6 pcs', '6 Nos.', 'Pack of 6', '1/2 dozen', '6 pieces']],
    [1, 'pcs', ['each', '1 box', 'Packet']],
  ];
  for (const [value, unit, texts] of sizes)
    for (const text of texts) {
      const { size, variant, problems } = await cell('Pack', text);
      expect({ size, variant, problems }, text).toEqual({ size: { value, unit } });
    }
});

test('what is no weight stays a label, beside a size or alone', async () => {
  for (const text of ['Large', 'L', 'M', '2XL', '6 x 4 ft', '12"', 'Family pack']) {
    const { size, variant } = await cell('Pack', text);
    expect({ size, variant }).toEqual({ variant: text });
  }
  expect(await cell('Pack', '250g (10 pcs)')).toMatchObject({ size: { value: 250 }, variant: '10 pcs' });
  expect(await cell('Pack', '250g Tin')).toMatchObject({ size: { value: 250 }, variant: 'Tin' });
  expect(await cell('Pack', 'Spicy (1 kg)')).toMatchObject({
    size: { value: 1, unit: 'kg' },
    variant: 'Spicy',
  });
  expect(await cell('Pack', '2 x 250g')).toMatchObject({
    size: { value: 500, unit: 'g' },
    variant: '2 x 250g',
  });
});

test('a size that is unclear is a problem, and never a label', async () => {
  await expectProblem('Pack', '250', 'has no unit');
  for (const text of ['1.250 g', '1,250 kg']) await expectProblem('Pack', text, 'could be 1.25 or 1250');
  for (const text of ['0 g', '2.5 pcs']) await expectProblem('Pack', text, 'more than 0');
  for (const text of [
    '250-300g',
    '250 - 300 g',
    '250/500 g',
    '250g/500g',
    '250g, 500g, 1kg',
    '11/2 kg',
    '250 gsm',
    '8 oz',
    'gms',
    '-250g',
    '250g + 50g free',
    '1/0 kg',
    '2 250g',
  ])
    await expectProblem('Pack', text, 'not a pack size');
  expect(await linesOf('Item,Weight,Rate\nHalwa,heavy,90')).toEqual([
    expect.stringMatching(/^2 Weight: .*not a pack size/),
  ]);
});

test('stock is a count of packs', async () => {
  const counts = {
    '1,200': 1200,
    '12.0': 12,
    '12.00': 12,
    '12 Nos': 12,
    '12 pkts': 12,
    Nil: 0,
    'Out of stock': 0,
    0: 0,
    '-3': 0,
    '(-)3 Nos': 0,
    '-': undefined,
  };
  for (const [text, stock] of Object.entries(counts)) {
    const said = await cell('Stock', text);
    expect([said.problems, said.stock], text).toEqual([undefined, stock]);
  }
  for (const text of ['12.5', '1.000', '12 kg', '2 dozen', 'plenty', 'pcs', '10+', '#REF!'])
    expect(await read(`Item,Rate,Stock\nHalwa,90,${text}`), text).toMatchObject({
      lines: ['Halwa: ₹90'],
      problems: [],
      warnings: [expect.stringMatching(/^2 Stock: .*(not a number of packs|error).*keeps its stock/)],
    });
});

test('GST is read as 5, 5% or 0.05, and the small true rates stay as they are', async () => {
  const rates = {
    5: 5,
    '5%': 5,
    '5.00 %': 5,
    0.05: 5,
    0.18: 18,
    0.28: 28,
    0.25: 0.25,
    '0.05%': 0.05,
    'GST @ 12%': 12,
    'IGST@5%': 5,
    GST18: 18,
    'GST18 [18%]': 18,
    'Non-GST': 0,
    Exempted: 0,
    Nil: 0,
    0: 0,
  };
  for (const [text, gstPercent] of Object.entries(rates))
    expect(await cell('GST', text), text).toMatchObject({ gstPercent });
  await expectProblem('GST', '0.5', 'could be 0.5% or 50%');
  await expectProblem('GST', '17.50', 'not a usual GST rate');
  await expectProblem('GST', '500', 'not a GST rate');
});

test('codes that Excel has spoilt are mended where that is sure, and refused where not', async () => {
  const { products, warnings } = await read(
    'Item,Rate,HSN\nHoney,300,409\nGhee,400,4059020\nHalwa,90,1704 90 90',
  );
  expect(products.map(({ hsn }) => hsn)).toEqual(['0409', '04059020', '17049090']);
  expect(warnings).toEqual([expect.stringMatching(/^2 HSN: .*read as 0409.* 1 more/)]);
  for (const text of ['17049', '123', 'food']) await expectProblem('HSN', text, 'not an HSN code');
  await expectProblem('SKU', '8.90123E+12', 'shortened this code');
  for (const text of ["'00123", '="00123"', '00123']) expect((await cell('SKU', text)).sku).toBe('00123');
});

test('the label’s facts are read in a seller’s words', async () => {
  expect(await cell('Shelf life', '6 months')).toMatchObject({ shelfLifeDays: 180 });
  expect(await cell('Veg / Non-veg', 'VEG')).toMatchObject({ diet: 'Vegetarian' });
  expect(await cell('Status', 'Draft')).toMatchObject({ onSale: false });
  expect(await cell('Description', '<p>Soft &amp; warm</p><p>Fresh</p>')).toMatchObject({
    description: 'Soft & warm\n\nFresh',
  });
  expect(await cell('Description', 'Keep < 25°C & dry')).toMatchObject({ description: 'Keep < 25°C & dry' });
  await expectProblem('Active', 'maybe', 'neither yes nor no');
  await expectProblem('Shelf life', 'long', 'not a shelf life');
  await expectProblem('Rating', '7', 'not a rating');
});

test('pictures are parted only between names and addresses', async () => {
  const pictures = ['halwa, big.JPG', 'b.png', 'https://shop.test/w_9,h_9/c.jpg?v=1', 'https://shop.test/d'];
  for (const between of [',', ', ', ' | ', '\n', ';'])
    expect((await cell('Photos', pictures.join(between))).pictures).toEqual(pictures);
});

test.each([
  ['Made to order', 'madeToOrder', true, ['yes', 'Y', 'TRUE', '1', 'ஆம்']],
  ['Made to order?', 'madeToOrder', false, ['No', 'n', 'FALSE', '0']],
  ['Shipping weight', 'shippingGrams', 1200, ['1.2 kg', '1200', '1,200', '1200gms', '1 kg 200 g']],
  ['Shipping Weight (kg)', 'shippingGrams', 2000, ['2', '2.000', '2000 g']],
  ['Gross wt (g)', 'shippingGrams', 5, ['5']],
  ['Shipping weight', 'shippingGrams', 0, ['0', '0 g']],
  ['Shipping weight', 'shippingGrams', null, ['Default']],
  ['Max qty', 'maxQuantity', 12, ['12', '12.0', '12 packs']],
  ['Limit per order', 'maxQuantity', null, ['default']],
  ['Kilos a day', 'dailyKilos', 0.5, ['0.5', '500 g', '1/2 kg']],
  ['Most kilos a day', 'dailyKilos', null, ['None', 'no limit']],
  ['Delivery zones', 'zones', ['local'], ['Local', 'local only']],
  ['Delivered to', 'zones', ['local', 'state'], ['Tamil Nadu', 'TN only', 'State, Local', 'local and state']],
  ['Zones', 'zones', ['local', 'state', 'national'], ['Everywhere', 'All India', 'local/state/national']],
])('a pack’s terms are read as people type them: %s, %s, %j', async (heading, field, value, texts) => {
  for (const text of texts) expect((await cell(heading, text))[field], text).toEqual(value);
});

test('a weight that may be kilos or grams, a limit or a zone that can’t be, is refused', async () => {
  for (const text of ['2', '1.2', '1 l', '101 kg', '-5', 'heavy'])
    await expectProblem('Shipping weight', text, 'is not a shipping weight');
  for (const text of ['0', '2.5', '1001', 'no limit'])
    await expectProblem('Limit per order', text, 'is not a limit');
  for (const text of ['0', '50 g', '2 l', 'plenty'])
    await expectProblem('Most kilos a day', text, 'is not a day’s kilos');
  for (const text of ['Kerala', 'local, Madurai', ','])
    await expectProblem('Zones', text, 'is not a list of zones');
  await expectProblem('Made to order', 'maybe', 'neither yes nor no');
  expect((await read('Item,Rate,Zones\nHalwa,90,National')).warnings).toEqual([
    expect.stringContaining('leaves out the shop’s own district'),
  ]);
});

test('with a price column for each size, a row’s limit and its being made to order go for each', async () => {
  const { products } = await read('Item,250 g,1 kg,Made to order,Max qty\nLaddu,100,380,Y,20');
  expect(products[0].packs).toMatchObject(Array(2).fill({ madeToOrder: true, maxQuantity: 20 }));
});
