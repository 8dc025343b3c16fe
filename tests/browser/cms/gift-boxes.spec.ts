import { ok } from '../../support/shop/client.js';
import { save, screenOf } from '../../support/steps/cms-browser.js';
import { expect, expectSaved, test } from '../support/cms';
import { addProduct } from '../support/test-data';

test('an editor makes a pack a fixed box, sees its rate and stock, and then lets shoppers fill it', async ({
  cms,
  shop,
}) => {
  await ok((await shop.admin()).put('/api/products/vagaikulam-brass-lamp', { gstPercent: 18 }));
  const { slug } = await addProduct(shop, 'Wedding Hamper', { quantity: 0 });
  await cms.goto(screenOf('product', (await shop.product(slug))._id));
  await cms.getByRole('button', { name: /^500g/ }).click();
  await cms.getByRole('radio', { name: 'A fixed box' }).click();
  for (const [words, option] of [
    ['seedai 200', 'Seedai (200g)'],
    ['brass lamp', 'Vagaikulam Brass Lamp (1pcs)'],
  ]) {
    await cms.getByRole('combobox', { name: 'Add a pack to the box' }).fill(words);
    await cms.getByRole('option', { name: option }).click();
  }
  await cms.getByLabel('Quantity of Seedai (200g)').fill('4');
  const summary = cms.getByRole('list', { name: 'What follows from these packs' });
  await expect(summary).toContainText(/GST: 18%.*enough for 12 boxes.*Shelf life in days: 45/);
  await summary.scrollIntoViewIfNeeded();
  await cms.screenshot({ path: 'test-results/screens/boxes-cms.png' });
  await save(cms);
  await expectSaved(cms);
  expect(await shop.pack(slug)).toMatchObject({ quantity: 12, contents: [{ quantity: 4 }, { quantity: 1 }] });
  await expect(cms.getByRole('list', { name: 'Stock now' })).toHaveText('500g12');

  await cms.getByRole('radio', { name: 'Fill your own box' }).click();
  await cms.getByLabel('Packs in one box').fill('2');
  await save(cms);
  await expect.poll(() => shop.pack(slug)).toMatchObject({ quantity: 50, fillable: { size: 2 } });
});
