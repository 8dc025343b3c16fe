import { beforeAll, expect, test } from 'vitest';
import { formOf, photo, productForm } from '../../support/files/pictures.js';
import { ok } from '../../support/shop/client.js';
import { contentPath, signInToCms } from '../../support/steps/cms-api.js';
import { importFile } from '../../support/steps/imports.js';
import { onDefaultDatabase } from '../../support/suite.js';

onDefaultDatabase('addresses', (shop) => {
  let admin, cms;
  beforeAll(async () => void ([admin, cms] = [await shop.admin(), await signInToCms(shop)]));

  test('a product that is named in Tamil gets a romanised address, and keeps it when it is renamed', async () => {
    const name = 'சுசியம் மிட்டாய்';
    await importFile(shop, ['Name,Size,Price', `${name},250 g,90`]);
    const { _id } = await ok(admin.post('/api/products', await productForm({ name })));
    const packs = [{ value: 1, unit: 'kg', price: 300 }];
    await ok(cms.post(contentPath('product'), { name, packs, onSale: false }));
    await ok(cms.save(_id, { name: 'அதிரசம்' }));
    expect(await shop.sql('select slug from products order by id desc limit 3')).toEqual(
      ['susiyam-mittai-3', 'susiyam-mittai-2', 'susiyam-mittai'].map((slug) => ({ slug })),
    );
  });

  test.each([
    ['category', 'categories', 'Spices'],
    ['district', 'districts', 'Theni'],
  ])(
    'every name that a group had leads to it, until another takes that name: %s',
    async (kind, list, first) => {
      const { _id, productCount } = (await ok(shop.get(`/api/${list}`))).find(({ name }) => name === first);
      const rename = (name) => ok(cms.put(contentPath(kind, _id), { name }));
      const total = async (name) => (await ok(shop.get(`/api/search?${kind}=${name}`))).total;
      async function leadsTo(name, prefix = '') {
        const { status, headers } = await shop.page(`${prefix}/shop?${kind}=${name}&sort=newest`);
        return status === 302 ? headers.get('Location') : status;
      }

      expect(await leadsTo(first)).toBe(200);
      await rename('Hills');
      await ok(admin.put(`/api/${list}/${_id}`, { name: 'Hills & Dales' }));
      for (const name of [first, 'hills']) {
        expect(await total(name)).toBe(productCount);
        for (const prefix of ['', '/ta'])
          expect(await leadsTo(name, prefix)).toBe(`${prefix}/shop?${kind}=Hills+%26+Dales&sort=newest`);
      }

      await rename(first);
      expect([await leadsTo(first), await leadsTo('Hills')]).toEqual([
        200,
        `/shop?${kind}=${first}&sort=newest`,
      ]);

      const image = await photo({ width: 150 });
      const other = await ok(admin.post(`/api/${list}`, formOf({ name: 'Hills', image })));
      expect([await leadsTo('Hills'), await total('Hills')]).toEqual([200, 0]);
      await ok(admin.put(`/api/${list}/${other._id}`, { name: 'Peaks' }));
      expect(await leadsTo('Hills')).toContain('=Peaks');
      await ok(admin.delete(`/api/${list}/${other._id}`));
      expect([await total('Hills'), await total('Peaks')]).toEqual([productCount, 0]);
    },
  );
});
