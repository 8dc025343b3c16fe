import { ok } from '../../support/shop/client.js';
import { addRow, choose, fillPack, save, screenOf, uploadPicture } from '../../support/steps/cms-browser.js';
import { expect, expectText, switchScreen, test } from '../support/cms';
import { addProduct } from '../support/test-data';

const SAVES = /\/cms\/content-manager\/collection-types\//;

/** Gives the next save's request, which waits until the test lets it go on. */
async function catchSave(cms, start) {
  const caught = new Promise((hold) => {
    void cms.route(SAVES, (route) => (route.request().method() === 'GET' ? route.continue() : hold(route)));
  });
  await start();
  return caught;
}

async function typeOver(box, text) {
  await box.selectText();
  await box.pressSequentially(text);
}

test('a form saves the numbers that were meant, keeps what is typed during a save, and is not saved by a pop-up', async ({
  cms,
  shop,
}) => {
  const { _id, slug } = await addProduct(shop, 'Typed Laddu', { value: 250, price: 75, quantity: 8 });
  const [price, stock, subtitle] = ['Price (₹)', 'In stock', 'Subtitle *'].map((name) =>
    cms.getByLabel(name),
  );
  const saveButton = cms.getByRole('button', { name: 'Save', exact: true });
  const [question, popUp] = [cms.getByRole('alertdialog'), cms.getByRole('dialog')];
  await cms.goto(screenOf('product', _id));
  await cms.getByRole('button', { name: '250g – ₹75' }).click();

  await test.step('numbers', async () => {
    await typeOver(price, '8,0');
    await typeOver(stock, '2,5');
    await save(cms);
    await expectText(cms, 'The shop can’t read “8,0” as a number');
    await typeOver(price, 'Rs. 1,250/-');
    await price.press('Control+Enter');
    await expect(question).toContainText('250g: from ₹75 to ₹1,250');
    await question.getByRole('button', { name: 'No, go back' }).click();
    await typeOver(price, '₹80');
    await price.press('Enter');
    await expectText(cms, 'Quantity must be a whole number');
    expect(await shop.pack(slug)).toMatchObject({ price: 75, quantity: 8 });
  });

  await test.step('typing during a save', async () => {
    await typeOver(stock, '20');
    const slow = await catchSave(cms, () => save(cms));
    await subtitle.fill('Typed meanwhile');
    await typeOver(stock, '3');
    await slow.continue();
    await expect(cms.getByRole('list', { name: 'Stock now' })).toHaveText('250g20');
    await cms.unrouteAll();
    await cms.keyboard.type('0');
    await expect(stock).toHaveValue('30');
    expect(await shop.product(slug)).toMatchObject({ subtitle: 'New' });
    await save(cms);
    await expect(cms.getByRole('list', { name: 'Stock now' })).toHaveText('250g30');
    expect(await shop.product(slug)).toMatchObject({ subtitle: 'Typed meanwhile' });
    expect((await shop.pack(slug)).price).toBe(80);

    await stock.selectText();
    await ok((await shop.shopper()).order([{ sku: (await shop.pack(slug)).sku, quantity: 2 }]));
    await cms.evaluate(() => window.dispatchEvent(new Event('online')));
    await expect(stock).toHaveValue('28');
    await expect(saveButton).toBeDisabled();
    await cms.keyboard.type('40');
    await expect(stock).toHaveValue('40');
  });

  await test.step('pop-ups', async () => {
    await typeOver(price, '800');
    await cms.getByRole('button', { name: 'Madurai', exact: true }).click();
    await popUp.getByLabel('Position').fill('9');
    await cms.keyboard.press('Control+Enter');
    await expect
      .poll(() => shop.sql("select position from districts where name = 'Madurai'"))
      .toEqual([{ position: 9 }]);
    await expect(popUp.getByRole('button', { name: 'Save' })).toBeDisabled();
    await popUp.getByRole('button', { name: 'Close modal' }).click();

    await choose(cms, 'Category', 'Add a new one');
    await popUp.getByLabel('Name *').fill('Laddus');
    await uploadPicture(cms);
    await cms.getByRole('button', { name: 'Finish' }).click();
    await popUp.getByRole('button', { name: 'Save' }).dblclick();
    await expect(cms.getByRole('button', { name: 'Laddus' })).toBeVisible();
    await expect(cms.getByRole('button', { name: 'Sweets' })).toBeHidden();
    await expect(price).toHaveValue('800');
    expect(await shop.product(slug)).toMatchObject({ category: 'Sweets' });
    expect((await shop.pack(slug)).price).toBe(80);

    await save(cms);
    await question.getByRole('button', { name: 'Yes, save' }).click();
    await expect(cms.getByRole('list', { name: 'Stock now' })).toHaveText('250g40');
    expect(await shop.product(slug)).toMatchObject({ category: 'Laddus' });
    expect((await shop.pack(slug)).price).toBe(800);
  });

  await test.step('an MRP and a barcode', async () => {
    await typeOver(cms.getByLabel('MRP (₹)'), 'Rs. 850/-');
    await cms.getByLabel('Barcode').fill('8 901234 567890');
    await save(cms);
    await expect(cms.getByLabel('Barcode')).toHaveValue('8901234567890');
    await typeOver(cms.getByLabel('Size *'), '200');
    await save(cms);
    await expect(question).toContainText('200g still has the MRP of ₹850 and the barcode 8901234567890.');
    await question.getByRole('button', { name: 'Yes, save' }).click();
    await expect(cms.getByRole('list', { name: 'Stock now' })).toHaveText('200g40');
    expect(await shop.pack(slug)).toMatchObject({ value: 200, mrp: 850 });
  });

  await test.step('a new entry whose answer is lost', async () => {
    await switchScreen(cms, screenOf('product', 'create'));
    await cms.getByLabel('Name *').fill('Only Once');
    await cms.getByRole('checkbox', { name: 'On sale' }).uncheck();
    await addRow(cms);
    await fillPack(cms, 0, { value: '1', price: '10' });
    const lost = await catchSave(cms, () => saveButton.dblclick());
    await cms.keyboard.press('Control+Enter');
    await subtitle.fill('Typed meanwhile');
    await lost.fetch();
    await lost.abort();
    await cms.unrouteAll();
    await expect(cms.getByText('The shop did not answer').first()).toBeVisible();
    await save(cms);
    await expect(cms.getByRole('heading', { name: 'Only Once' })).toBeVisible();
    await expect(subtitle).toHaveValue('Typed meanwhile');
    await save(cms);
    await expect
      .poll(() => shop.sql("select subtitle from products where name = 'Only Once'"))
      .toEqual([{ subtitle: 'Typed meanwhile' }]);
  });

  await test.step('a picture in use', async () => {
    const copies = () => shop.sql("select id from files where name = 'river.webp'");
    const confirm = () => question.getByRole('button', { name: 'Confirm' }).click();
    await switchScreen(cms, '/cms/admin/plugins/upload');
    await cms.getByRole('checkbox', { name: 'Select river.webp' }).click();
    await cms.getByRole('button', { name: 'Delete', exact: true }).click();
    await confirm();
    await expect(question).toContainText('river.webp is used by About Us.');
    await question.getByRole('button', { name: 'Keep' }).click();
    await question.getByRole('button', { name: 'Cancel' }).click();
    expect(await copies()).toHaveLength(1);

    await cms.getByRole('button', { name: 'river.webp' }).click();
    await cms.getByRole('button', { name: 'Delete this file' }).click();
    await confirm();
    await question.getByRole('button', { name: 'Delete anyway' }).click();
    await expect(cms.getByText('river.webp', { exact: true })).toHaveCount(0);
    expect(await copies()).toEqual([]);
  });
});
