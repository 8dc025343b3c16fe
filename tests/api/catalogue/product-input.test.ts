import { beforeAll, expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { PACK_FAULTS, PRODUCT_FAULTS } from '../../support/content-faults.js';
import { expectFailure, onDefaultDatabase } from '../../support/suite.js';
import { packsOf, productSteps } from './product-steps.js';

onDefaultDatabase('what the admin may send for a product', (shop) => {
  let admin, cms;
  beforeAll(async () => void ([admin, cms] = [await shop.admin(), await signInToCms(shop)]));

  const { create, setPacks } = productSteps(shop);
  const cmsFaults = ({ body }) =>
    body.error.details.errors.map(({ path, message }) => [path.join('.'), message]);

  test('prices, units, rates and places are understood as a price list writes them', async () => {
    const weights = [
      { value: '1,500', unit: 'Gms', price: '₹1,250.50', quantity: '1,000' },
      { value: 1, unit: 'Ltr.', price: 'Rs. 90/-', quantity: 0 },
    ];
    const sent = { district: 'Tuticorin', gstPercent: '5%', diet: 'Non veg', variants: [{ weights }] };
    const product = await ok(create({ name: 'As Typed', ...sent }));
    expect(product).toMatchObject({ district: 'Thoothukudi', gstPercent: 5, diet: 'Non-vegetarian' });
    expect(packsOf(product)).toMatchObject([
      { value: 1500, unit: 'g', price: 1250.5, quantity: 1000 },
      { value: 1, unit: 'l', price: 90, quantity: 0 },
    ]);
  });

  test('a product is added to trending and removed again', async () => {
    const { _id } = await shop.product('seedai');
    for (const isTrending of [true, false]) {
      expect(await ok(admin.put(`/api/products/${_id}/trending`, { isTrending }))).toMatchObject({
        isTrending,
      });
      expect((await ok(shop.get('/products/trending'))).some((record) => record._id === _id)).toBe(
        isTrending,
      );
    }
    expectFailure(await admin.put(`/api/products/${_id}/trending`, {}), 400, 'INVALID');
  });

  test.each([
    [{ images: undefined }, 'Please upload at least one image file.'],
    [{ variants: undefined }, 'At least one variant is required'],
    [{ variants: [] }, 'At least one variant is required'],
    [{ variants: [{ weights: [] }] }, 'At least one weight option is required per variant'],
    [{ variants: '[{' }, 'This must be valid JSON: variants'],
    [{ ratingValue: 'good' }, 'Rating value must be a number between 0 and 5.'],
    [{ diet: 'Vegan' }, 'The mark must be Vegetarian, Non-vegetarian or Not food.'],
    [{ variants: [{ weights: [{ unit: 'lb' }] }] }, 'The unit must be g, kg, ml, l or pcs.'],
    [{ category: 'Toys' }, 'There is no category named Toys.'],
  ])('a new product with %j is told: %s', async (fields, sentence) => {
    expectFailure(await create({ name: 'Never', ...fields }), 400, 'INVALID', sentence);
    expect(await shop.sql("select id from products where name = 'Never'")).toEqual([]);
  });

  test.each(PRODUCT_FAULTS)(
    'saving %j is refused in the same words by the API and the CMS',
    async (fields, sentence) => {
      const before = await shop.product('thattai');
      const [field] = Object.keys(fields);
      const answer = await admin.put(`/api/products/${before._id}`, { nameTa: 'Changed', ...fields });
      expectFailure(answer, 400, 'INVALID', sentence);
      expect(answer.body.fields).toEqual({ [field]: sentence });
      expect(cmsFaults(await cms.save(before._id, { nameTa: 'Changed', ...fields }))).toEqual([
        [field, sentence],
      ]);
      // A later change makes the shop read this product from the database again.
      await ok(admin.put(`/api/products/${before._id}/trending`, { isTrending: false }));
      expect({ ...(await shop.product('thattai')), updatedAt: before.updatedAt }).toEqual(before);
    },
  );

  test.each(PACK_FAULTS)(
    'a pack with %j is refused in the same words by the API and the CMS',
    async (change, field, sentence) => {
      const before = await shop.product('thattai');
      const packs = [1, 2].map((value) => ({
        value,
        unit: 'kg',
        price: 10,
        quantity: 1,
        ...(value === 2 && change),
      }));
      const answer = await setPacks(before, ...packs);
      expectFailure(answer, 400, 'INVALID', sentence);
      expect(answer.body.fields).toEqual({ [`variants.0.weights.1.${field}`]: sentence });
      const inCms = await cms.save(before._id, {
        packs: packs.map(({ quantity, ...pack }) => ({ ...pack, stock: { quantity } })),
      });
      expect(cmsFaults(inCms)).toEqual([[`packs.1.${field.replace('quantity', 'stock')}`, sentence]]);
      expect(await shop.product('thattai')).toEqual(before);
    },
  );

  test('a form that is cut short, or has no boundary, is refused', async () => {
    const send = (type, body) => admin.post('/api/products', body, { 'Content-Type': type });
    const part = '--x\r\nContent-Disposition: form-data; name="images"; filename="a.jpg"\r\n\r\nhalf';
    expectFailure(await send('multipart/form-data; boundary=x', part), 400, 'INVALID');
    expectFailure(await send('multipart/form-data', part), 400, 'INVALID');
  });
});
