import { ok } from '../../support/shop/client.js';
import { addRow, choose, fillPack, save, screenOf } from '../../support/steps/cms-browser.js';
import { expect, expectSaved, test } from '../support/cms';

test('an editor picks and orders a collection’s products, and one made in the pop-up joins the others', async ({
  cms,
  shop,
}) => {
  const admin = await shop.admin();
  const { _id } = await ok(
    admin.post('/api/collections', { name: 'Deepavali', productIds: ['thattai', 'seedai'] }),
  );
  await cms.goto(screenOf('collection', _id));
  await cms.getByRole('combobox', { name: 'Chosen products' }).pressSequentially('athir');
  await cms.getByRole('option', { name: 'Athirasam' }).click();
  await cms
    .getByRole('listitem')
    .filter({ hasText: 'Athirasam' })
    .getByRole('button', { name: 'Drag' })
    .focus();
  for (const key of ['Space', 'ArrowUp', 'Space']) await cms.keyboard.press(key);

  await choose(cms, 'Chosen products', 'Add a new one');
  const popUp = cms.getByRole('dialog');
  await popUp.getByLabel('Name *').fill('Gift Box');
  await popUp.locator('input[name=onSale]').click();
  await addRow(popUp);
  await fillPack(popUp, 0, { value: '500', price: '400', stock: '5' });
  await save(popUp);
  await expect(popUp).toBeHidden();
  await expect(cms.getByRole('button', { name: 'Gift Box' })).toBeVisible();
  await save(cms);
  await expectSaved(cms);

  const chosen = () =>
    shop.sql(
      'select slug from collections_products_lnk join products on products.id = product_id order by product_ord',
    );
  await expect
    .poll(async () => (await chosen()).map(({ slug }) => slug))
    .toEqual(['thattai', 'athirasam', 'seedai', 'gift-box']);
});
