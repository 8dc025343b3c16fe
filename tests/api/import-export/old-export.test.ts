import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { beforeAll, expect, test } from 'vitest';
import { ok } from '../../support/shop/client.js';
import { contentPath, signInToCms } from '../../support/steps/cms-api.js';
import { importFile, lastChange, notesOf, samplePicture } from '../../support/steps/imports.js';
import { onPostgres } from '../../support/suite.js';

onPostgres('importing an old export', (shop) => {
  let made = 0;
  let cms;
  beforeAll(async () => {
    cms = await signInToCms(shop);
  });

  /** New products with a 250 g pack at ₹210 and a 500 g pack at ₹400, and their rows of an export. */
  async function exported(count) {
    const slugs = Array.from({ length: count }, () => `poli-${(made += 1)}`);
    const facts = `Flat.,Sweets,Madurai,${await samplePicture(shop)}`;
    const list = slugs.flatMap((slug) => [`${slug},250g,210,9,${facts}`, `${slug},500g,400,9,,,,`]);
    await importFile(shop, ['Item,Pack,Rate,Stock,Description,Category,District,Picture', ...list]);
    const { bytes } = await (await shop.admin()).get('/api/products/export?format=csv');
    const rows = parse(bytes, { columns: true, bom: true }).filter(({ Slug }) => slugs.includes(Slug));
    return { slugs, rows };
  }
  /** `edits` are by the row's place. */
  const send = (rows, edits = {}, choices = {}) =>
    importFile(
      shop,
      stringify(
        rows.map((row, at) => ({ ...row, ...edits[at] })),
        { header: true },
      ),
      choices,
    );
  async function edit(slug, fields, packsOf = (packs) => packs) {
    const { _id } = await shop.product(slug);
    const { packs, revision } = await cms.read(_id);
    await ok(cms.save(_id, { revision, packs: packsOf(packs), ...fields }));
  }
  const editPack = (slug, fields) => edit(slug, {}, ([first, ...rest]) => [{ ...first, ...fields }, ...rest]);
  const remove = async (slug) =>
    ok((await shop.admin()).delete(`/api/products/${(await shop.product(slug))._id}`));
  const priceOf = async (slug) => (await shop.pack(slug)).price;
  const statusOf = async (slug) => (await shop.get(`/api/products/${slug}`)).status;
  const answering = ({ preview }, side) => ({
    answers: JSON.stringify(Object.fromEntries(preview.conflicts.map(({ id }) => [id, side]))),
  });

  test('only the cells that were changed in the file count, until the owner sets everything as the file has it', async () => {
    const {
      slugs: [a, b, c, d],
      rows,
    } = await exported(4);
    await editPack(a, { price: 240, maxQuantity: 3 });
    await edit(a, { name: 'Paal Poli', slug: `paal-${a}`, nameTa: 'பால் போளி', description: 'Rich.' });
    await remove(b);
    await edit(d, { onSale: false }, ([first]) => [first]);

    const report = await send(rows, { 4: { Price: 215 } });
    expect(report).toMatchObject({
      products: 1,
      packs: 1,
      problems: [],
      warnings: [],
      sheet: { isOwnExport: true },
    });
    expect(report.preview).toMatchObject({ conflicts: [], keptNewer: 3, added: { products: 0 } });
    expect(await shop.product(`paal-${a}`)).toMatchObject({ name: 'Paal Poli', description: 'Rich.' });
    expect([await priceOf(`paal-${a}`), await statusOf(b), await priceOf(c), await statusOf(d)]).toEqual([
      240, 404, 215, 404,
    ]);

    await send(rows, {}, { overwrite: true });
    const restored = await shop.product(a);
    expect(restored).toMatchObject({ name: a, slug: a, description: 'Flat.', nameTa: '' });
    expect((await shop.pack(a)).maxQuantity).toBeUndefined();
    expect([await priceOf(a), await priceOf(b), await priceOf(c), (await shop.pack(d, 1)).price]).toEqual([
      210, 210, 210, 400,
    ]);
    expect(await send(rows)).toMatchObject({ products: 0, preview: { conflicts: [], keptNewer: 0 } });
  });

  test('where both have changed a field the shop’s stays, unless the owner chooses the file’s over that very value', async () => {
    const {
      slugs: [a, b],
      rows,
    } = await exported(2);
    await editPack(a, { price: 240 });
    await remove(b);
    const edits = { 0: { Price: 220, Subtitle: 'Thin' }, 2: { Price: 230 } };

    const unanswered = await send(rows, edits);
    expect(unanswered.preview.conflicts).toMatchObject([
      { row: 2, name: a, pack: '250g', field: 'Price', shop: '₹240', file: '₹220' },
      { row: 4, name: b, shop: 'Deleted' },
    ]);
    expect(notesOf(unanswered.warnings)).toEqual([
      expect.stringMatching(/^2 Price: .*the shop has ₹240 and the file has ₹220/),
      expect.stringMatching(/^4 : .*stays deleted/),
    ]);
    expect([await priceOf(a), (await shop.product(a)).subtitle, await statusOf(b)]).toEqual([
      240,
      'Thin',
      404,
    ]);
    expect(await send(rows, edits, answering(unanswered, 'shop'))).toMatchObject({
      products: 0,
      warnings: [],
    });

    await editPack(a, { price: 250 });
    const stale = await send(rows, edits, answering(unanswered, 'file'));
    expect([await priceOf(a), await priceOf(b)]).toEqual([250, 230]);
    await send(rows, edits, answering(stale, 'file'));
    expect(await priceOf(a)).toBe(220);
  });

  test('a file can be corrected and imported again, but does not undo what an editor did in between', async () => {
    const {
      slugs: [a],
      rows,
    } = await exported(1);
    await send(rows, { 0: { Price: 2200 } });
    expect(await send(rows, { 0: { Price: 220 } })).toMatchObject({
      products: 1,
      preview: { conflicts: [] },
    });
    const before = await lastChange(shop);
    expect((await send(rows)).preview.conflicts).toMatchObject([{ shop: '₹220', file: '₹210' }]);
    expect(await lastChange(shop)).toEqual(before);
    // Also when the editor goes back to the exported price.
    for (const price of [225, 210]) {
      await editPack(a, { price });
      await send(rows, { 0: { Price: 220 } });
      expect(await priceOf(a)).toBe(price);
    }
  });

  test('a new price for a pack whose size has since changed is asked about, and a copied row is a new product', async () => {
    const {
      slugs: [a],
      rows,
    } = await exported(1);
    await editPack(a, { value: 300 });
    const copy = { ...rows[0], SKU: '', Slug: '', Name: `Copy of ${a}` };
    const { preview } = await send([...rows, copy], { 0: { Price: 215 } });
    expect(preview.conflicts).toMatchObject([{ shop: '300g – ₹210', file: '250g – ₹215' }]);
    expect([await shop.pack(a), await priceOf(`copy-of-${a}`)]).toMatchObject([
      { value: 300, price: 210 },
      210,
    ]);
  });

  test('without its export code the file still undoes nothing unasked, and with another shop’s every cell counts', async () => {
    const {
      slugs: [a, b],
      rows,
    } = await exported(2);
    await editPack(a, { price: 240 });
    const bare = rows.map(({ 'Export code': _code, ...row }) => row);
    expect((await send(bare, { 2: { Price: 215 } })).preview.conflicts).toMatchObject([
      { name: a, file: '₹210' },
    ]);
    expect([await priceOf(a), await priceOf(b)]).toEqual([240, 215]);

    const foreign = await send(rows.map((row) => ({ ...row, 'Export code': 'X0123456789ABCDX' })));
    expect(foreign).toMatchObject({ products: 2, warnings: [], sheet: { isOwnExport: false } });
    expect([await priceOf(a), await priceOf(b)]).toEqual([210, 210]);
  });

  test('rows that were added to an export undo no later edit, and bring nothing back unasked', async () => {
    const {
      slugs: [a],
      rows,
    } = await exported(1);
    const blank = Object.fromEntries(Object.keys(rows[0]).map((heading) => [heading, '']));
    const [b, c] = [`${a}-b`, `${a}-c`];
    const file = [
      ...rows,
      { ...blank, Name: a, 'Pack size': '1 kg', Price: 750 },
      { ...rows[0], SKU: '', Slug: '', Name: b },
      { ...rows[0], SKU: `own ${c}`, Slug: '', Name: c, 'Pack size': '', 'Export code': '' },
    ];
    const kilo = async () => (await shop.pack(a, 2))?.price;
    await send(file);
    expect(await send(file)).toMatchObject({ products: 0, preview: { conflicts: [], keptNewer: 0 } });
    await edit(a, {}, (packs) => packs.with(2, { ...packs[2], price: 780 }));
    await editPack(b, { price: 240 });
    await edit(b, { name: 'Renamed Poli', description: 'Rich.' });
    await editPack(c, { price: 260 });

    const again = await send(file);
    expect(again).toMatchObject({ products: 0, problems: [], preview: { conflicts: [], keptNewer: 3 } });
    const edits = { 2: { Price: 760 }, 3: { 'Limit per order': 2 }, 4: { Subtitle: 'Thin' } };
    for (const products of [2, 0])
      expect(await send(file, edits)).toMatchObject({
        products,
        preview: { conflicts: [{ name: a, pack: '1kg', shop: '₹780', file: '₹760' }] },
      });
    expect([await kilo(), await shop.pack(b), await shop.product(b), await priceOf(c)]).toMatchObject([
      780,
      { price: 240, maxQuantity: 2 },
      { name: 'Renamed Poli', description: 'Rich.' },
      260,
    ]);

    await edit(a, {}, (packs) => packs.slice(0, 2));
    await remove(b);
    const asked = await send(file.slice(0, 4));
    expect(asked.preview.conflicts).toMatchObject([{ shop: 'Deleted' }, { shop: 'Deleted' }]);
    expect([await kilo(), await statusOf(b)]).toEqual([undefined, 404]);
    await send(file.slice(0, 4), {}, answering(asked, 'file'));
    expect([await kilo(), await priceOf(b)]).toEqual([750, 210]);
    await editPack(b, { price: 245 });
    // Also without the rows that the export had.
    expect(await send(file.slice(3, 4))).toMatchObject({ products: 0, preview: { conflicts: [] } });
    await send(file, {}, { overwrite: true });
    expect([await priceOf(b), await priceOf(c)]).toEqual([210, 210]);
  });

  test('a category that was renamed keeps its products, whichever file still has its old name', async () => {
    const {
      slugs: [a],
      rows,
    } = await exported(1);
    const { _id } = (await ok(shop.get('/api/categories'))).find(({ name }) => name === 'Sweets');
    await ok(cms.put(contentPath('category', _id), { name: 'Mithai' }));
    expect(await send(rows)).toMatchObject({ products: 0, warnings: [] });
    const { preview } = await importFile(shop, ['Item,Category', `${a},Sweets`]);
    expect([preview.newCategories, (await shop.product(a)).category]).toEqual([[], 'Mithai']);
  });
});
