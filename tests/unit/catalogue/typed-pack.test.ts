import { fitsSize, readTypedPack } from '@porunai/domain/catalogue/typed-pack';
import { expect, test } from 'vitest';

const PACKS = {
  '250g': { value: 250, unit: 'g' },
  '500g': { value: 500, unit: 'g' },
  '1kg': { value: 1, unit: 'kg' },
  '1.5kg': { value: 1.5, unit: 'kg' },
  '500ml': { value: 500, unit: 'ml' },
};

test.each([
  ['halwa 0.5kg', '500g'],
  ['halwa .5 Kg.', '500g'],
  ['halwa 1/2 kg', '500g'],
  ['halwa ½kg', '500g'],
  ['halwa 1½ kg', '1.5kg'],
  ['halwa 1000 gms', '1kg'],
  ['1kg halwa', '1kg'],
  ['halwa 1 கிலோ', '1kg'],
  ['halwa 1', '1kg'],
  ['halwa 500', '500g 500ml'],
  ['halwa 1kg x 3', '1kg', 3],
  ['halwa 1kgx3', '1kg', 3],
  ['halwa 3 x 1/2 kg', '500g', 3],
  ['halwa 250 * 4', '250g', 4],
  ['3 halwa 250g', '250g', 3],
  ['3x halwa 250', '250g', 3],
  ['halwa 250g 12', '250g', 12],
  ['halwa 250kg', ''],
  ['halwa 1 lb', ''],
  ['halwa 300', ''],
])('%s fits %s', (typed, fitting, quantity) => {
  const read = readTypedPack(typed);
  const labels = Object.keys(PACKS).filter((label) => fitsSize(PACKS[label], read.size));
  expect([read.words, labels.join(' '), read.quantity]).toEqual(['halwa', fitting, quantity]);
});

test('an x in a word, and a figure in a product’s name, are no quantity', () => {
  expect(readTypedPack('dosa mix 500')).toMatchObject({ words: 'dosa mix', quantity: undefined });
  expect(readTypedPack('7 cup burfi 250g', '7 Cup Burfi')).toMatchObject({
    size: { value: 250 },
    quantity: undefined,
  });
  expect(readTypedPack('TIR-7X3M9Q x 2')).toMatchObject({ words: 'tir-7x3m9q', quantity: 2 });
  expect(readTypedPack('2 masala 65', 'Masala 65')).toEqual({ words: 'masala 65', quantity: 2 });
});
