import { stringify } from 'csv-stringify/sync';
import { expect, test } from 'vitest';
import { read } from '../../support/files/import-reading.js';

function csvOf(rows, rename = (heading) => heading) {
  const columns = [...new Set(rows.flatMap(Object.keys))].map((key) => ({ key, header: rename(key) }));
  return stringify(rows, { header: true, columns });
}

const SHOPIFY = [
  {
    Handle: 'ghee-halwa',
    Title: 'Halwa',
    'Body (HTML)':
      '<h2>Soft &amp; warm</h2><script>x()</script><ul><li>Wheat</li><li><a href="/g">Ghee</a></li></ul><img src="a.jpg">',
    Type: 'Sweets',
    Tags: 'alwa, gift',
    Published: 'TRUE',
    Status: 'active',
    'Option1 Name': 'Flavour',
    'Option1 Value': 'Plain',
    'Option2 Name': 'Weight',
    'Option2 Value': '250 gms',
    'Variant SKU': "'0012",
    'Variant Grams': 300,
    'Variant Inventory Qty': 8,
    'Variant Price': '180.00',
    'Variant Compare At Price': '200.00',
    'Variant Barcode': "'036000291452",
    'Image Src': 'https://shop.test/1.jpg',
  },
  {
    Handle: 'ghee-halwa',
    'Option1 Value': 'Cashew',
    'Option2 Value': '1kg',
    'Variant SKU': "'0012",
    'Variant Inventory Qty': -2,
    'Variant Price': 700,
    'Variant Compare At Price': '0.00',
  },
  { Handle: 'ghee-halwa', 'Image Src': 'https://shop.test/2.jpg' },
  {
    Handle: 'jaggery-halwa',
    Title: 'Halwa',
    Published: 'TRUE',
    Status: 'draft',
    'Option1 Name': 'Title',
    'Option1 Value': 'Default Title',
    'Variant Grams': '500.0',
    'Variant Price': 300,
  },
  {
    Handle: 'oil',
    Title: 'Gingelly Oil 1 Ltr',
    Published: 'FALSE',
    Status: 'active',
    'Option1 Value': 'Default Title',
    'Variant Grams': 1100,
    'Variant Price': 420,
  },
  {
    Handle: 'mat',
    Title: 'Mat',
    'Option1 Name': 'Size',
    'Option1 Value': '36',
    'Variant Grams': 900,
    'Variant Price': 950,
  },
  { Handle: 'card', Title: 'Gift card', 'Gift Card': 'TRUE', 'Option1 Value': '500', 'Variant Price': 500 },
  { Handle: 'card', 'Option1 Value': '1000', 'Variant Price': 1000 },
];
const NEW_HEADINGS = {
  Handle: 'URL handle',
  'Body (HTML)': 'Description',
  Published: 'Published on online store',
  'Variant SKU': 'SKU',
  'Variant Grams': 'Weight value (grams)',
  'Variant Inventory Qty': 'Inventory quantity',
  'Variant Price': 'Price',
  'Variant Barcode': 'Barcode',
  'Variant Compare At Price': 'Compare-at price',
  'Image Src': 'Product image URL',
};

test.each([
  ['old', {}],
  ['new', NEW_HEADINGS],
])('Shopify’s export with its %s headings gives one product for each handle', async (_, headings) => {
  const file = await read(csvOf(SHOPIFY, (heading) => headings[heading] ?? heading));
  expect(file).toMatchObject({ format: 'shopify', problems: [] });
  expect(file.lines).toEqual([
    'Halwa: 250g Plain ₹180 ×8 #0012, 1kg Cashew ₹700 ×0',
    'Halwa: 500g ₹300',
    'Gingelly Oil 1 Ltr: 1l ₹420',
    'Mat: 36 ₹950',
  ]);
  expect(file.products[0]).toMatchObject({
    handle: 'ghee-halwa',
    description: 'Soft & warm\n\n• Wheat\n• Ghee',
    category: 'Sweets',
    searchTerms: 'alwa, gift',
    pictures: ['https://shop.test/1.jpg', 'https://shop.test/2.jpg'],
  });
  expect(file.products.map(({ onSale }) => onSale)).toEqual([true, false, false, undefined]);
  expect(file.products[0].packs.map(({ mrp, barcode }) => [mrp, barcode])).toEqual([
    [200_00, '036000291452'],
    [undefined, undefined],
  ]);
  const causes = [
    /^3 .*-2 was taken as 0/,
    /^3 .*one of its own/,
    /^3 .*price of 0 is left out/,
    /^5 .*shipping weight, 500 g/,
    /^8 .*a gift card/,
  ];
  expect(file.warnings).toEqual(causes.map((cause) => expect.stringMatching(cause)));
});

test('a draft stays a draft when the row that says so is refused', async () => {
  const file = await read(csvOf([{ ...SHOPIFY[0], Status: 'draft', 'Variant Price': 'free' }, SHOPIFY[1]]));
  expect(file.problems).toEqual([expect.stringMatching(/^2 Variant Price/)]);
  expect(file.products).toMatchObject([{ name: 'Halwa', onSale: false, packs: [{ price: 70000 }] }]);
});

test('WooCommerce’s export joins variations to their parents, and takes a sale price while the sale is on', async () => {
  const variation = (Parent, size, price, more) => ({
    Type: 'variation',
    Name: `Halwa - ${size}`,
    Published: 1,
    Parent,
    'Attribute 1 name': 'Weight',
    'Attribute 1 value(s)': size,
    'Regular price': price,
    ...more,
  });
  const file = await read(
    csvOf([
      variation('id:7', '250g', 200, {
        'Sale price': 180,
        'Date sale price ends': '2026-12-25 23:59:59',
        Stock: 4,
      }),
      {
        ID: 7,
        Type: 'variable',
        SKU: 'halwa',
        Name: 'Halwa &amp; Ghee',
        Published: 1,
        'Short description': `<p>Stirred by hand for hours in a copper pan. ${'So soft '.repeat(30)}</p>`,
        Description: '[vc_row]One\\n\\n<b>Two</b>[/vc_row]',
        Categories: 'Food, Food > Sweets\\, fresh, Gifts',
        Images: 'https://shop.test/1.jpg, https://shop.test/2.jpg',
        'Attribute 1 value(s)': '250g, 500g, 1kg',
      },
      variation('halwa', '500g', 340, {
        'Sale price': 300,
        'Date sale price ends': '2026-12-24 23:59:59',
        'In stock?': 0,
      }),
      variation('halwa', '1kg', 640, {
        'Sale price': 600,
        'Date sale price starts': '2026-12-26',
        Stock: 'parent',
      }),
      variation('halwa', '2kg', 1200, { Published: 0 }),
      {
        Type: 'simple',
        Name: 'Honey',
        Published: -1,
        'Weight (kg)': '.35',
        'Regular price': 300,
        Categories: 'Uncategorized',
        'Attribute 1 value(s)': 'Wild',
      },
      { Type: 'grouped', Name: 'Hamper' },
      { Type: 'external', Name: 'Book', 'Regular price': 99 },
      variation('gone', '1kg', 50),
    ]),
  );
  expect(file.format).toBe('woocommerce');
  expect(file.lines).toEqual(['Halwa & Ghee: 250g ₹180 ×4, 500g ₹340 ×0, 1kg ₹640', 'Honey: 350g ₹300', ':']);
  expect(file.products[0]).toMatchObject({
    subtitle: 'Stirred by hand for hours in a copper pan.',
    description: 'One\n\nTwo',
    category: 'Sweets, fresh',
    pictures: ['https://shop.test/1.jpg', 'https://shop.test/2.jpg'],
  });
  expect([file.products[1].onSale, file.products[1].category]).toEqual([false, undefined]);
  expect(file.problems).toEqual(['10 Parent: This variation’s product, “gone”, is not in the file.']);
  expect(
    file.warnings.filter((warning) => warning.includes('was skipped')).map((warning) => parseInt(warning)),
  ).toEqual([6, 8, 9]);
});
