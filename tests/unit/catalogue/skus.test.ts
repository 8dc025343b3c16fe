import { slugFromName } from '@porunai/kit/documents/name-slug';
import { slugOf } from '@porunai/domain/catalogue/slug';
import { orderNumberOf, readableCode } from '@porunai/domain/orders/order-number';
import { keptSkus } from '@porunai/domain/catalogue/pack';
import fc from 'fast-check';
import { expect, test } from 'vitest';

const before = ['250g', '500g', '750g', '1kg'].map((label, index) => ({
  id: index + 1,
  sku: `SKU-${label}`,
  label,
}));
const owned = [...before, { sku: 'SKU-2kg', label: '2kg' }];
const ownedSkus = owned.map(({ sku }) => sku);

test('packs keep their SKUs through any reordering, even when the save drops their ids or SKUs', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(before), fc.boolean(), fc.boolean(), (packs, dropsIds, dropsSkus) => {
      const after = packs.map((pack) => ({
        ...pack,
        id: dropsIds ? pack.id + 100 : pack.id,
        sku: dropsSkus ? null : pack.sku,
      }));
      expect(keptSkus(before, after, owned)).toEqual(packs.map((pack) => pack.sku));
    }),
  );
});

test('no save gives two packs one SKU, or a pack a SKU of another product', () => {
  const pack = fc.record({
    id: fc.integer({ min: 1, max: 8 }),
    sku: fc.constantFrom(null, 'OTHER', ...ownedSkus),
    label: fc.constantFrom('100g', '250g', '500g', '2kg'),
  });
  fc.assert(
    fc.property(fc.array(pack, { maxLength: 8 }), (after) => {
      const kept = keptSkus(before, after, owned).filter(Boolean);
      expect(new Set(kept).size).toBe(kept.length);
      expect(ownedSkus).toEqual(expect.arrayContaining(kept));
    }),
  );
});

test('a pack whose size is corrected keeps its SKU', () => {
  expect(keptSkus(before, [{ ...before[0], label: '200g' }], owned)).toEqual(['SKU-250g']);
});

test('when two rows are retyped to swap places, each SKU stays with its size', () => {
  const after = [
    { ...before[0], label: '500g' },
    { ...before[1], label: '250g' },
  ];
  expect(keptSkus(before, after, owned)).toEqual(['SKU-500g', 'SKU-250g']);
});

test('an order number has eight signs that cannot be misheard', () => {
  fc.assert(
    fc.property(fc.uint8Array({ minLength: 24, maxLength: 24 }), (bytes) => {
      expect(orderNumberOf(readableCode(bytes))).toMatch(/^[2-9A-HJ-NP-Z]{8}$/);
    }),
  );
});

test('a slug is made of a name’s Latin letters and digits', () => {
  expect(['Amma’s Café Mix (No. 2)', 'அல்வா'].map(slugOf)).toEqual(['ammas-cafe-mix-no-2', '']);
});

test.each([
  ['சுசியம் மிட்டாய்', 'susiyam-mittai'],
  ['கடலை மிட்டாய் 250g', 'kadalai-mittai-250g'],
  ['இஞ்சி ஊறுகாய்', 'inji-urugai'],
  ['தேங்காய் எண்ணெய்', 'thengai-ennei'],
  ['பச்சை மிளகு', 'pachai-milagu'],
  ['பத்தமடை பாய்', 'pathamadai-pai'],
  ['கம்பு கொழுக்கட்டை'.normalize('NFD'), 'kambu-kozhukkattai'],
  ['வெற்றிலை', 'vetrilai'],
  ['அல்\u200cவா', 'alva'],
  ['काजू कतली', 'kaju-katali'],
  ['★', 'product'],
])('a name in any script gives an address: %s', (name, slug) => {
  expect(slugFromName(name)).toBe(slug);
});
