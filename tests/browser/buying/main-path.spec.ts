import { openCms } from '../../support/steps/cms-browser.js';
import { EDITOR, inviteEditor, signInToCms } from '../../support/steps/cms-api.js';
import { fillCheckout, placeOrder } from '../support/checkout';
import { CMS_TIMEOUT } from '../support/cms';
import { watchForFaults } from '../support/faults';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { ownShop } from '../support/shops';
import { signInAsAdmin, signInWithCode } from '../support/sign-in';

const expectInCms = expect.configure({ timeout: CMS_TIMEOUT });

async function editorChangesPrice(page, shop) {
  const faults = watchForFaults(page, shop.url);
  page.setDefaultTimeout(CMS_TIMEOUT);
  await openCms(page, EDITOR);

  await page.getByRole('link', { name: 'Change a price or stock' }).click();
  await page.getByText('Tirunelveli Halwa').click();
  await page.getByRole('button', { name: '500g – ₹300' }).click();
  await expectInCms(page.getByLabel('SKU')).toBeDisabled();
  await page.getByLabel('Price (₹)').fill('0');
  await page.getByRole('button', { name: 'Save' }).click();
  await expectInCms(page.getByText('Price must be greater than 0').first()).toBeVisible();

  await page.getByLabel('Price (₹)').fill('325.5');
  await page.getByRole('button', { name: 'Save' }).click();
  await expectInCms(page.getByText('Saved successfully!')).toBeVisible();

  // The same form can save again.
  const saveSubtitle = async (subtitle) => {
    await page.getByLabel('Subtitle *').fill(subtitle);
    await page.getByRole('button', { name: 'Save' }).click();
  };
  await saveSubtitle('Saved twice');
  await expectInCms.poll(async () => (await shop.product('tirunelveli-halwa')).subtitle).toBe('Saved twice');

  // It can't once someone else has saved.
  await page.reload();
  await expectInCms(page.getByLabel('Subtitle *')).toHaveValue(/Saved twice/);
  await (await signInToCms(shop)).setPrice('tirunelveli-halwa', 165);
  await saveSubtitle('From a stale form');
  await expectInCms(page.getByText('saved by someone else')).toBeVisible();
  expect(faults.filter((fault) => fault.startsWith('Asked for'))).toEqual([]);
}

async function adminShips(page, shop, orderNumber) {
  const faults = watchForFaults(page, shop.url);
  await page.goto('/admin');
  await signInAsAdmin(page);
  await expect(page.getByRole('link', { name: 'Products Total: 44' })).toBeVisible();
  await inspect(page, 'panel-home');

  await page.getByRole('link', { name: 'Orders to pack' }).click();
  await page.getByRole('button', { name: orderNumber }).click();
  await expect(page.getByText('12 North Car Street, Town')).toBeVisible();
  await page.getByLabel('New status').selectOption('Shipped');
  await page.getByLabel('Tracking number').fill('ET123456789IN');
  await inspect(page, 'panel-orders');
  await page.getByRole('button', { name: 'Update' }).click();
  await expect(page.getByText(`Order ${orderNumber}: Shipped`)).toBeVisible();
  await expect(page.getByRole('button', { name: orderNumber })).toBeHidden();
  expect(faults).toEqual([]);
}

// In a shop of its own, so that the whole path runs on PostgreSQL.
test.use({ shop: ownShop, ownContext: true });

test('an editor changes a price, a shopper buys at it, the admin ships, and the shopper sees Shipped', async ({
  page,
  browser,
  shop,
}) => {
  await test.step('the shopper finds the halwa', async () => {
    // The banners then stand still, so the first is there to click however long the page takes to inspect.
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await page.goto('/');
    await expect(page.getByText('Demo shop')).toBeVisible();
    await inspect(page, 'home');
    await page.getByRole('link', { name: 'Shop Now', exact: true }).click();
    await expect(page.getByRole('heading', { name: 'Shop All' })).toBeVisible();
    await page.getByRole('link', { name: 'Sweets', exact: true }).click();
    await expect(page.getByRole('heading', { name: 'Sweets', level: 1 })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Sattur Kara Sevu' })).toBeHidden();
    await inspect(page, 'shop');
    await page.getByRole('link', { name: 'Tirunelveli Halwa' }).click();
    await page.getByRole('radio', { name: '500g ₹300' }).check();
  });

  await test.step('an editor changes its price in the CMS', async () => {
    await inviteEditor(shop);
    const editor = await browser.newPage();
    await editorChangesPrice(editor, shop);
    await editor.close();
  });

  await test.step('the shopper sees the new price and fills the cart', async () => {
    await page.reload();
    await expect(page.getByRole('radio', { name: '500g ₹325.50' })).toBeChecked();
    await expect(page.getByRole('button', { name: 'Add to Cart' })).toBeEnabled();
    await page.getByRole('button', { name: 'One more' }).click();
    await inspect(page, 'product');
    await page.getByRole('button', { name: 'Add to Cart' }).click();
    await page.getByRole('link', { name: 'Cart, items: 2' }).click();
    await expect(page.getByText('Total ₹651')).toBeVisible();
    await inspect(page, 'cart');
    await page.getByRole('button', { name: 'Proceed to Checkout' }).click();
  });

  await test.step('signs in with a code, and pays', async () => {
    await expect(page.getByText('Please login to proceed')).toBeVisible();
    await inspect(page, 'sign-in');
    await signInWithCode(page, '+91 90000 11111');
    await expect(page.getByLabel('Phone')).toHaveValue('9000011111');
    await fillCheckout(page, 'கோமதி');
    await expect(page.getByRole('button', { name: 'Place Order · ₹671' })).toBeEnabled();
    await inspect(page, 'checkout');
    await placeOrder(page, '₹671');
    await expect(page.getByText('Your order is confirmed')).toBeVisible();
    await expect(page.getByText('Paid', { exact: true })).toBeVisible();
    await expect(page.getByRole('link', { name: 'Cart, items: 0' })).toBeVisible();
    await inspect(page, 'confirmation');
  });

  const orderNumber = (await page.getByRole('heading', { level: 1 }).textContent()).replace('Order ', '');
  const card = page.getByRole('listitem').filter({ hasText: orderNumber });
  await page.getByRole('link', { name: 'View Your Orders' }).click();
  await expect(card).toContainText('Paid. We are getting it ready.');
  await expect(card).toContainText('₹671');
  expect(await shop.stockOf('tirunelveli-halwa', 1)).toBe(48);

  await test.step('the admin ships it', async () => {
    const admin = await (await browser.newContext()).newPage();
    await adminShips(admin, shop, orderNumber);
    await admin.context().close();
  });

  await page.reload();
  await expect(card).toContainText('Shipped');
  await inspect(page, 'my-orders');
  await card.getByRole('link', { name: 'Details' }).click();
  await expect(page.getByText('Tracking number: ET123456789IN')).toBeVisible();
  await inspect(page, 'order');
});
