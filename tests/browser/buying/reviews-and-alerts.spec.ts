import { photo } from '../../support/files/pictures.js';
import { ok } from '../../support/shop/client.js';
import { deliveredPhoneOrder, storeReviews } from '../../support/steps/reviews.js';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button } from '../support/locators';
import { visit } from '../support/navigation';
import { arriveAs } from '../support/sign-in';

test('a buyer reviews by their private link, the owner replies and hides abuse, and the product’s page shows it', async ({
  page,
  shop,
}) => {
  const slugs = ['tirunelveli-halwa', 'seedai'];
  const { link } = await deliveredPhoneOrder(shop, { slugs, name: 'R. Meena Raman' });
  await storeReviews(shop, slugs[0], 10);
  await page.goto(link);
  await button(page, 'Write a review: Tirunelveli Halwa').click();
  await page.getByLabel('Your words').fill('Soft, and <b>full</b> of ghee.');
  await button(page, 'Post review').click();
  await expect(page.getByRole('radiogroup', { name: 'Your rating' })).toBeFocused();
  await page.getByRole('radio', { name: '4 out of 5 stars' }).check();
  const choose = (buffer) =>
    page.getByLabel('Add a photo').setInputFiles({ name: 'halwa.jpg', mimeType: 'image/jpeg', buffer });
  await choose(Buffer.from('No picture'));
  await button(page, 'Post review').click();
  await expect(page.getByText('Choose a JPEG or PNG photo')).toBeVisible();
  await inspect(page, 'review-form');
  await choose(Buffer.from(await (await photo({ width: 300 })).arrayBuffer()));
  await button(page, 'Post review').click();
  await expect(page.getByText('Thank you for your review.')).toBeVisible();

  await ok((await deliveredPhoneOrder(shop, { slugs })).review({ comment: 'Visit my own shop' }));
  await arriveAs(page, await shop.admin(), '/admin/reviews');
  const row = (words) => page.getByRole('row').filter({ hasText: words });
  await button(row('Meena'), 'Reply').click();
  await page.getByLabel('Your reply').fill('Thank you, Meena.');
  await button(page, 'Save reply').click();
  await button(row('Visit my own shop'), 'Hide').click();
  await page.getByLabel('Kind of abuse').selectOption('Advertising or spam');
  await page.getByLabel('What is abusive in it').fill('Another shop');
  await button(page, 'Hide review').click();
  await expect(row('Visit my own shop')).toContainText(/Advertising or spam: Another shop.*Show again/);
  await inspect(page, 'panel-reviews');

  await visit(page, '/ta/fooditem/tirunelveli-halwa');
  await page.getByRole('tab', { name: 'கருத்து' }).click();
  const tab = page.getByRole('tabpanel');
  await expect(tab).toContainText(
    /5க்கு 4\. கருத்துகள்: 11.*Meena.*<b>full<\/b>.*Thank you, Meena\..*மறைத்தவை: 1.*கடை தேர்ந்தெடுத்தவை/,
  );
  const picture = tab.getByRole('img', { name: 'வாங்கியவர் எடுத்த படம்' });
  await picture.scrollIntoViewIfNeeded();
  await expect(picture).toHaveJSProperty('naturalWidth', 300);
  await inspect(page, 'product-buyer-reviews');
  await button(tab, 'மேலும் கருத்துகள்').click();
  await expect(tab.getByText('வாங்கியவர் ·')).toHaveCount(11);
  await expect(button(tab, 'மேலும் கருத்துகள்')).toHaveCount(0);
});

test('a guest asks to be told about a sold-out pack and withdraws, and a shopper needs no address', async ({
  page,
  shop,
}) => {
  const { sku } = await shop.stock('muscoth-halwa', 0);
  const open = button(page, /^Tell me when 250.?g is back$/);
  const ask = page.getByRole('button', { name: 'Tell me', exact: true });
  await visit(page, '/fooditem/muscoth-halwa');
  await open.click();
  await page.getByLabel('Your email').fill('meena@example.com');
  await inspect(page, 'stock-alert');
  await ask.click();
  await expect(page.getByText('We will tell you once at meena@example.com')).toBeVisible();
  await page.reload();
  await open.click();
  await button(page, 'Do not tell me').click();
  await expect(ask).toBeVisible();

  const shopper = await shop.shopper();
  await arriveAs(page, shopper, `/ta/fooditem/muscoth-halwa?pack=${sku}`);
  await button(page, 'மீண்டும் வந்ததும் சொல்லுங்கள்').click();
  await button(page, 'எனக்குச் சொல்லுங்கள்').click();
  await expect(page.getByRole('status').filter({ hasText: shopper.phone })).toBeVisible();
  await arriveAs(page, await shop.admin(), '/admin/low-stock');
  await expect(page.getByRole('row', { name: /Muscoth/ })).toContainText('1 waiting to be told');
});
