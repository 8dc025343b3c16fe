import { ok } from '../../support/shop/client.js';
import { addRow, choose, fillPack, pickPack, save, screenOf } from '../../support/steps/cms-browser.js';
import { expect, expectSaved, expectText, switchScreen, test } from '../support/cms';
import { lineFor } from '../support/test-data';

test('an editor makes a deal by picking packs, types over one price and pastes a video', async ({
  cms,
  shop,
}) => {
  await cms.goto('/cms/admin');
  await cms.getByRole('link', { name: 'Start a deal' }).click();
  const ends = Date.parse(
    `${await cms.getByLabel('Ends').and(cms.locator(':not([value=""])')).inputValue()}+05:30`,
  );
  expect(Math.round((ends - Date.now()) / 3_600_000)).toBe(24);
  const price = cms.getByLabel('Deal price');

  await addRow(cms);
  await pickPack(cms, 0, 'muscoth 250', 'Muscoth Halwa (250g)');
  await expect(price).toHaveValue('70');
  await cms.getByLabel('Discount (%)').fill('25');
  await expect(price).toHaveValue('105');
  await addRow(cms);
  await pickPack(cms, 1, 'halwa 1kg', 'Tirunelveli Halwa (1kg)');
  await cms.locator('input[name="items.1.discountedPrice"]').fill('49');
  await save(cms);
  await expect(cms.getByRole('alertdialog')).toContainText('Tirunelveli Halwa (1kg): from ₹580 to ₹49');
  await cms.getByRole('button', { name: 'No, go back' }).click();
  await cms.locator('input[name="items.1.discountedPrice"]').fill('Rs. 499/-');
  await expect(cms.getByRole('button', { name: 'Use ₹435' })).toBeVisible();
  await cms.getByLabel('YouTube video').fill('https://www.youtube.com/watch?v=abcDEF12_-3&t=9s');
  await save(cms);
  await expectSaved(cms);

  await expect(cms.getByLabel('YouTube video')).toHaveValue('abcDEF12_-3');
  expect(await ok(shop.get('/deals/active'))).toMatchObject({
    endDate: new Date(ends).toISOString(),
    items: [
      { productName: 'Muscoth Halwa', discountedPrice: 105 },
      { productName: 'Tirunelveli Halwa', discountedPrice: 499 },
    ],
  });

  // The kilo becomes two kilos.
  const dealScreen = new URL(cms.url()).pathname;
  await switchScreen(cms, screenOf('product', (await shop.product('tirunelveli-halwa'))._id));
  const deals = cms.getByRole('list', { name: 'Deals' });
  await expect(deals).toContainText('1kg costs ₹499.');
  await cms.getByRole('button', { name: /^1kg/ }).click();
  await fillPack(cms, 2, { value: '2' });
  await expect(deals).toContainText('₹499 was set for 1 kg. As 2 kg, the pack is out of this deal');
  await save(cms);
  await expect.poll(() => shop.pack('tirunelveli-halwa', 2)).toMatchObject({ value: 2, price: 580 });
  await expect(cms.getByRole('button', { name: 'Save', exact: true })).toBeDisabled();
  await switchScreen(cms, dealScreen);
  await expectText(cms, 'A pack needs a new price');
  await cms.getByRole('button', { name: /^Tirunelveli Halwa/ }).click();
  await cms.getByRole('button', { name: 'Keep ₹499 for 2 kg' }).click();
  await save(cms);
  await expect(cms.getByText('A pack needs a new price')).toBeHidden();
  expect((await shop.pack('tirunelveli-halwa', 2)).price).toBe(499);

  await cms.getByLabel('Starts').fill('2099-01-01T09:00');
  await cms.getByLabel('Ends').fill('2099-01-02T23:59');
  await save(cms);
  await expectText(cms, 'Not started');
  await switchScreen(cms, screenOf('deal'));
  await expect(cms.getByRole('row', { name: 'Deal of the Day' })).toContainText(
    /2 Jan 2099, 11:59\spm.*Not started/,
  );
});

test('each of a deal’s rules is told in its own words', async ({ cms }) => {
  await cms.goto(screenOf('deal', 'create'));
  await cms.getByLabel('Discount (%)').fill('100');
  await cms.getByLabel('Ends').fill('2020-01-01T10:00');
  await cms.getByLabel('YouTube video').fill('my video');
  await save(cms);
  await expectText(cms, 'Discount percentage must be between 1 and 99');
  await expectText(cms, 'End date cannot be in the past');
  await expectText(cms, 'Please add at least one item to the deal before saving!');
  await expectText(cms, 'Paste the link of a YouTube video');

  await cms.getByLabel('Ends').fill('');
  for (const index of [0, 1]) {
    await addRow(cms);
    await pickPack(cms, index, 'thattai', 'Thattai (200g)');
  }
  await cms.locator('input[name="items.1.discountedPrice"]').fill('0');
  await save(cms);
  await expectText(cms, 'End date is required');
  await expectText(cms, 'This product with the same weight is already added to the deal!');
  await expectText(cms, 'Discounted price must be at least 1');

  await pickPack(cms, 1, '250 muscoth', 'Muscoth Halwa (250g)');
  await expect(
    cms.locator('input[name="items.1.discountedPrice"]'),
    'a typed price goes with its pack',
  ).not.toHaveValue('0');
});

test('an editor makes a coupon and copies it, and is told what is wrong', async ({ cms, shop }) => {
  const quote = async (couponCode) => {
    const items = await Promise.all(['seedai', 'thattai'].map((slug) => lineFor(shop, slug)));
    return (await ok(shop.post('/api/quote', { items, couponCode }))).discountTotal;
  };
  await cms.goto(screenOf('coupon', 'create'));
  await cms.getByLabel('Code *').fill('pongal 10');
  await cms.getByLabel('Percentage off').fill('10%');
  await cms.getByRole('combobox', { name: 'Chosen products' }).pressSequentially('seedai');
  await cms.getByRole('option', { name: 'Seedai', exact: true }).click();
  await save(cms);
  await expect(cms.getByText('Make the coupon only for those, or remove them').first()).toBeVisible();
  await choose(cms, 'It is for', 'Only the chosen products and collections');
  await save(cms);
  await expectSaved(cms);
  await expect(cms.getByLabel('Code *')).toHaveValue('PONGAL10');
  expect(await quote('pongal10')).toBe(9);

  const [{ _id }] = (await ok((await shop.admin()).get('/api/coupons'))).coupons;
  await cms.goto(screenOf('coupon', `clone/${_id}`));
  await cms.getByLabel('Code *').fill('PONGAL20');
  await cms.getByLabel('Percentage off').fill('20');
  await save(cms);
  await expect(cms).not.toHaveURL(/clone/);
  expect(await quote('pongal20')).toBe(18);
});
