import { ok } from '../../support/shop/client.js';
import { expectCartCount, fillCheckout, placeOrder } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, rowOf } from '../support/locators';
import { visit } from '../support/navigation';
import { arriveAs, signedIn } from '../support/sign-in';

const [SEVU, MIXTURE] = ['Sattur Kara Sevu (250g)', 'Madurai Mixture (250g)'];

async function putIn(page, ...names) {
  for (const name of names) await button(page.getByRole('dialog'), `Put in ${name}`).click();
}

test('a shopper fills boxes in two ways, buys them and orders them again, and staff fill one too', async ({
  page,
  shop,
}) => {
  const main = page.getByRole('main');
  const sheet = page.getByRole('dialog');
  await visit(page, '/fooditem/festival-gift-box');
  await expect(main.getByRole('link', { name: '2 × Kovilpatti Kadalai Mittai (200g)' })).toBeVisible();
  await inspect(page, 'boxes-fixed');

  await visit(page, '/shop?q=fill+your+own');
  await main.getByRole('button', { name: /^Add.*Fill Your Own Box/ }).click();
  await button(main, 'Fill your box').click();
  await putIn(page, SEVU, MIXTURE, SEVU);
  await expect(sheet.getByRole('status')).toHaveText('3 of 4 packs chosen');
  await expect(button(sheet, 'Add to Cart')).toBeDisabled();
  await inspect(page, 'boxes-filling');
  await putIn(page, SEVU);
  await expect(button(sheet, `Put in ${MIXTURE}`)).toBeDisabled();
  await button(sheet, 'Add to Cart').click();
  for (const packs of [[MIXTURE, SEVU, SEVU, SEVU], Array(4).fill(MIXTURE)]) {
    await button(main, 'Fill your box').click();
    await putIn(page, ...packs);
    await button(sheet, 'Add to Cart').click();
  }
  await expectCartCount(page, 3);

  const shopper = await signedIn(page, shop);
  const saved = async () => (await ok(shopper.get('/api/cart'))).map(({ quantity }) => quantity);
  await page.goto('/cart');
  await expect.poll(saved).toEqual([2, 1]);
  await expect(rowOf(page, `In each box: 4 × ${MIXTURE}`)).toContainText('₹349');
  await inspect(page, 'boxes-cart');
  await main.getByRole('button', { name: /Checkout/ }).click();
  await fillCheckout(page);
  await placeOrder(page, '₹1,067');
  await expect(page).not.toHaveURL('/checkout');
  await expect(main.getByText(`3 × ${SEVU}`)).toBeVisible();
  await expect.poll(saved).toEqual([]);
  expect([await shop.stockOf('sattur-kara-sevu'), await shop.stockOf('madurai-mixture')]).toEqual([44, 44]);
  await page.goto('/orders');
  await main.getByRole('button', { name: /^Buy Again/ }).click();
  await expect.poll(saved).toEqual([2, 1]);

  await arriveAs(page, await shop.admin(), '/admin/new-order');
  await page.getByLabel('Add a pack').fill('fill your own');
  await page.getByRole('option', { name: /^Fill Your Own Box/ }).click();
  await putIn(page, ...Array(4).fill(SEVU));
  await button(sheet, 'Add this box').click();
  await expect(rowOf(page, `[4 × ${SEVU}]`)).toContainText('₹349 each · 11 in stock');
  await inspect(page, 'boxes-new-order');
});
