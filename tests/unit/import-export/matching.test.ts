import { nameKey } from '@porunai/domain/catalogue/import-fields';
import { packKey, packLabel, parsePackLabel } from '@porunai/domain/catalogue/pack';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { chooseSlugs } from '../../../plugins/import-export/src/plan/slugs';
import { matchProducts } from '../../../plugins/import-export/src/plan/product-matching';
import { matchPacks } from '../../../plugins/import-export/src/plan/pack-matching';
import { decideSale } from '../../../plugins/import-export/src/plan/on-sale';

const stored = (slug, name, packs) => ({
  ...{ documentId: slug, slug, name },
  packs: Object.entries(packs).map(([sku, label]) => ({ sku, ...parsePackLabel(label) })),
});
const PRODUCTS = [
  stored('halwa', 'Halwa', { H1: '250g', H2: '1kg' }),
  stored('sevu', 'Kara Sevu', { S1: '200g · Spicy', S2: '200g · Garlic', S3: '1kg · Spicy' }),
  stored('honey', 'Honey', { A1: '250ml' }),
  stored('honey-2', 'Honey', { B1: '1l' }),
];
const shop = {
  bySlug: new Map(PRODUCTS.map((product) => [product.slug, product])),
  named: (name) => PRODUCTS.filter((product) => nameKey(product.name) === nameKey(name)),
  packByCode: (sku) =>
    PRODUCTS.flatMap((product) => product.packs.map((pack) => ({ product, sku: pack.sku }))).find(
      (pack) => pack.sku === sku,
    ),
  history: { products: new Map() },
};

/** Products as `[fields, ...packs]`, a row for each pack. */
function targetsOf(format, ...products) {
  let row = 2;
  const located = (values) =>
    Object.fromEntries(
      Object.entries(values).map(([field, value]) => [field, { row, column: field, value }]),
    );
  const packOf = ({ size, ...rest }) => ({
    ...located(size ? { size: parsePackLabel(size), ...rest } : rest),
    row: row++,
  });
  const file = products.map(([fields, ...packs]) => ({
    row,
    ...located(fields),
    pictures: [],
    packs: packs.map(packOf),
  }));
  return matchProducts(file, { shop, format });
}

function outcome(...file) {
  return targetsOf(...file).map((target) => {
    if (target.problems.length > 0) return target.problems[0].message;
    const packs = matchPacks(target, 'It', { shop, namesVariants: false });
    return `${target.before?.slug ?? 'new'}: ${packs.map(({ before, problem }) => problem?.message ?? before?.sku ?? 'new').join(' ')}`;
  });
}

test.each([
  ['a name in any spacing, and a size in any unit', [{ name: 'KARASEVU' }, { size: '1000g' }], ['sevu: S3']],
  [
    'the SKU before the name and size',
    [{ name: 'Alwa' }, { sku: 'H1', size: '1kg' }, { size: '2kg' }],
    ['halwa: H1 new'],
  ],
  ['a foreign SKU by name and size', [{ name: 'Halwa' }, { sku: 'X', size: '0.25kg' }], ['halwa: H1']],
  ['namesakes by their sizes', [{ name: 'Honey' }, { size: '1000ml' }], ['honey-2: B1']],
  [
    'namesakes by their SKUs',
    [{ name: 'Honey' }, { sku: 'B1' }, { sku: 'A1' }],
    ['honey-2: B1', 'honey: A1'],
  ],
  ['a variant without its size', [{ name: 'Kara Sevu' }, { variant: 'garlic' }], ['sevu: S2']],
  [
    'no namesake by a guess',
    [{ name: 'Honey' }, { size: '5l' }],
    [expect.stringContaining('2 products named Honey')],
  ],
  [
    'no pack by a guess',
    [{ name: 'Kara Sevu' }, { size: '200g' }],
    [expect.stringContaining('200g · Spicy, 200g · Garlic')],
  ],
  [
    'no pack twice',
    [{ name: 'Halwa' }, { sku: 'H2' }, { size: '1kg' }],
    ['halwa: H2 Row 2 is about the same pack, It (1kg).'],
  ],
])('a list’s rows match %s', (_, product, expected) => {
  expect(outcome('list', product)).toEqual(expected);
});

test('rows that name one product’s packs by SKU make one change, unless they disagree', () => {
  expect(outcome('list', [{}, { sku: 'H2' }], [{}, { sku: 'H1' }])).toEqual(['halwa: H2 H1']);
  expect(outcome('list', [{ hsn: '1704' }, { sku: 'H2' }], [{ hsn: '2106' }, { sku: 'H1' }])).toEqual([
    'Row 2 says something else of the same product, Halwa.',
  ]);
});

test('one handle is one product, whatever its title, and gets an address of its own', () => {
  const file = ['halwa-old', 'halwa', 'trending', 'அல்வா'].map((handle) => [
    { handle, name: 'Halwa' },
    { size: '1kg' },
  ]);
  expect(outcome('shopify', ...file)).toEqual(['new: new', 'halwa: H2', 'new: new', 'new: new']);
  const targets = targetsOf('shopify', ...file);
  chooseSlugs(targets, { shop, format: 'shopify' });
  expect(targets.map(({ slug }) => slug)).toEqual(['halwa-old', undefined, 'halwa-2', 'halwa-3']);
});

const saleFacts = fc
  .record({
    format: fc.constantFrom('porunai', 'shopify', 'woocommerce', 'list'),
    parsed: fc.constantFrom(true, false, undefined),
    before: fc.constantFrom(
      undefined,
      { onSale: true, isComplete: true },
      ...[true, false].map((isComplete) => ({ onSale: false, isComplete })),
    ),
    intent: fc.constantFrom(null, 'waiting', 'offered', 'draft'),
    isComplete: fc.boolean(),
  })
  .filter(
    ({ before, isComplete, intent }) =>
      (isComplete || !before?.isComplete) && !(before?.onSale && intent === 'waiting'),
  );

test('nothing incomplete goes on sale, the same file decides the same again, and what the owner then takes off stays off', () => {
  fc.assert(
    fc.property(saleFacts, (facts) => {
      const { isComplete, format } = facts;
      const { onSale, intent } = decideSale(facts);
      expect(onSale && !isComplete).toBe(false);
      expect(decideSale({ ...facts, intent, before: { onSale, isComplete } })).toMatchObject({
        onSale,
        intent,
      });
      if (onSale && format !== 'porunai')
        expect(decideSale({ ...facts, intent, before: { onSale: false, isComplete } }).onSale).toBe(false);
    }),
    { numRuns: 1000 },
  );
});

test('one piece of a kind goes by its kind, unless that reads as a size', () => {
  const piece = (variant) => ({ value: 1, unit: 'pcs', variant });
  expect(['Blue / XL', '2 L', null].map((kind) => packLabel(piece(kind)))).toEqual([
    'Blue / XL',
    '1pcs · 2 L',
    '1pcs',
  ]);
  expect(packKey(piece('Blue'))).toBe('1pcs · blue');
});
