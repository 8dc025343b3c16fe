import { ok } from '../../support/shop/client.js';
import { fillCheckout, openCheckout, placeOrder } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, card, field } from '../support/locators';
import { visit } from '../support/navigation';
import { arriveAs } from '../support/sign-in';
import { addProduct, lineFor, setClocks } from '../support/test-data';

const WEDNESDAY = '2018-01-10T10:00+05:30';

test('a four-day sweet says where it goes, gives the same dates from page to order, and arrives by a chosen day', async ({
  page,
  shop,
}) => {
  await setClocks(page, shop, WEDNESDAY);
  const main = page.getByRole('main');
  const pin = main.getByLabel('Check delivery to your PIN');
  await visit(page, '/fooditem/kadambur-poli');
  await expect(main).toContainText(
    'Kadambur Poli does not keep long, so it is delivered only within Tirunelveli district.',
  );
  await expect(main.getByText('These travel anywhere in India').getByRole('link')).toHaveCount(3);
  await pin.fill('682001');
  await expect(main).toContainText('would not arrive fresh at this address.');
  await inspect(page, 'fresh-product');
  await pin.fill('627006');
  await expect(main).toContainText('Should arrive 16 Jan – 17 Jan');

  await openCheckout(page, await shop.shopper(), [await lineFor(shop, 'kadambur-poli')], '/cart');
  await expect(main).toContainText('Leaves the shop on Mon, 15 JanShould arrive 16 Jan – 17 Jan');
  await inspect(page, 'fresh-cart');
  await button(page, 'Proceed to Checkout').click();
  await fillCheckout(page);
  await expect(main).toContainText('Leaves the shop on Mon, 15 Jan Should arrive 16 Jan – 17 Jan');
  await inspect(page, 'fresh-checkout');
  await button(page, 'Need it by a certain day?').click();
  await field(page, 'Arrive by').fill('2018-01-16');
  await placeOrder(page, '₹110');
  await expect(field(page, 'Arrive by')).toHaveAccessibleDescription(/we can promise is 17 Jan/);
  await field(page, 'Arrive by').fill('2018-01-28');
  await expect(main).toContainText('Leaves the shop on Wed, 24 Jan Should arrive 25 Jan – 26 Jan');
  await inspect(page, 'fresh-arrive-by');
  await placeOrder(page, '₹110');
  await expect(card(page, 'Order Status')).toContainText('Estimated delivery: 25 Jan – 26 Jan');
  await expect(card(page, 'Order Status')).toContainText('You asked for it by 28 Jan.');
});

test('the owner sees whose reach has shrunk, adds a batch, and takes out one that is too old', async ({
  page,
  shop,
}) => {
  await setClocks(page, shop, WEDNESDAY);
  const admin = await shop.admin();
  await shop.sql('insert into catalogue_reach_notices select distinct product_id from catalogue_skus');
  await arriveAs(page, admin, '/admin');
  await expect(page.getByRole('row', { name: /Kadambur Poli/ })).toContainText(
    'Only within Tirunelveli district',
  );
  await inspect(page, 'fresh-home');
  await button(page, 'Dismiss').click();
  await expect(page.getByText('Products whose delivery area is now smaller')).toBeHidden();

  const { slug } = await addProduct(shop, 'Jangiri', { quantity: 0 }, { shelfLifeDays: 60 });
  const { sku } = await shop.pack(slug);
  await ok(
    admin.post(`/api/stock/${sku}`, {
      change: 3,
      reason: 'Made',
      batch: { code: 'J-OLD', madeOn: '2017-11-16' },
    }),
  );
  await page.goto('/admin/batches');
  await button(page, 'Add a batch').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByRole('combobox').fill('jangiri');
  await dialog.getByRole('option', { name: /Jangiri/ }).click();
  await dialog.getByLabel('Number of packs').fill('12');
  await button(dialog, 'Add to stock').click();
  await expect(dialog.getByLabel('Batch code')).toBeFocused();
  await dialog.getByLabel('Batch code').fill('J-NEW');
  await inspect(page, 'fresh-add-batch');
  await button(dialog, 'Add to stock').click();
  await expect(page.getByRole('row', { name: /J-NEW/ })).toContainText(/10 Jan 2018.*11 Mar 2018.*12/);
  const old = page.getByRole('row', { name: /J-OLD/ });
  await expect(old).toContainText('Too old to send');
  await inspect(page, 'fresh-batches');
  await button(old, 'Write off').click();
  await dialog.getByLabel('Reason').fill('Stale');
  await button(dialog, 'Write off').click();
  await expect(old).toHaveCount(0);
  expect((await ok(admin.get(`/api/stock/${sku}`))).quantity).toBe(12);
});
