import { ok } from '../../support/shop/client.js';
import { save, screenOf } from '../../support/steps/cms-browser.js';
import { expect, expectText, switchScreen, test } from '../support/cms';

test('the rules of categories, districts, testimonials and About Us are told in their own words', async ({
  cms,
  shop,
}) => {
  await cms.goto('/cms/admin');
  await expect(cms.getByRole('link', { name: 'Add a product' })).toBeVisible();
  for (const [type, list] of [
    ['category', '/categories'],
    ['district', '/districts'],
  ]) {
    await switchScreen(cms, screenOf(type, 'create'));
    await cms.getByLabel('Name *').fill('New');
    await save(cms);
    await expectText(cms, 'Please provide both name and image.');

    await switchScreen(cms, screenOf(type, (await ok(shop.get(list)))[0]._id), { discard: true });
    await cms.getByRole('button', { name: 'More actions' }).click();
    await cms.getByRole('menuitem', { name: /Delete entry/ }).click();
    await expect(cms.getByText(`Are you sure you want to delete this ${type}?`)).toBeVisible();
    await cms.getByRole('button', { name: 'Confirm' }).click();
    await expect(
      cms.getByText(/cannot be deleted while products use it: Tirunelveli Halwa/).first(),
    ).toBeVisible();
  }

  await switchScreen(cms, screenOf('testimonial', 'create'));
  await cms.getByRole('combobox', { name: /product/i }).pressSequentially('halwa musc');
  await expect(cms.getByRole('option')).toHaveText(['Muscoth Halwa', 'Add a new one']);
  await expect(cms.getByRole('option', { name: 'Add a new one' })).not.toHaveAttribute('data-highlighted');
  await cms.getByRole('option', { name: 'Muscoth Halwa' }).click();
  await expect(cms.getByRole('button', { name: 'Muscoth Halwa' })).toBeVisible();
  await cms.getByLabel('Rating').fill('6');
  await save(cms);
  await expect(cms.getByRole('main').getByText('Please fill all fields')).toHaveCount(4);
  await expectText(cms, 'Rating must be a whole number from 1 to 5');

  await cms.goto('/about-us');
  await cms.getByLabel('Subtitle *').fill('');
  await save(cms);
  await expectText(cms, 'Please fill all fields');
});
