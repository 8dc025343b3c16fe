import { ok } from '../../support/shop/client.js';
import { choosePayment, expectCartCount } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, field } from '../support/locators';
import { preferWideScreen } from '../support/screens';
import { arriveAs } from '../support/sign-in';
import { changeSettings, lineFor } from '../support/test-data';

async function inPanel(browser, shop, path) {
  const page = await browser.newPage();
  page.on('dialog', (dialog) => dialog.accept());
  await arriveAs(page, await shop.admin(), path);
  return page;
}

// A wide screen has only the QR code to pay by. The order link’s test pays by UPI on a phone.
preferWideScreen();

test('by direct UPI the shopper gives a reference, and the admin confirms it, refunds a part and marks that paid', async ({
  page,
  shop,
  browser,
}) => {
  const panel = await inPanel(browser, shop, '/admin/settings');
  await panel.getByLabel('Your UPI ID').fill('sweets@bank');
  await panel.getByRole('button', { name: 'Save settings' }).click();
  await expect(panel.getByText('Settings saved.')).toBeVisible();

  const { main, place, inCart, order } = await choosePayment(page, shop, 'UPI');
  await place();
  await expect(main.getByRole('img', { name: 'QR code for this payment' })).toBeVisible();
  await expect(main.locator('a[href^="upi://pay?pa=sweets@bank&"]')).toHaveAttribute('href', /&am=200\.00&/);
  await inspect(page, 'payment-upi');
  await main.getByLabel('UPI reference (UTR)').fill('1234');
  await main.getByRole('button', { name: 'I have paid' }).click();
  await expect(main.getByLabel('UPI reference (UTR)')).toHaveAccessibleDescription(
    /Enter the 12-digit reference/,
  );
  await main.getByLabel('UPI reference (UTR)').fill('1234 5678 9012');
  await main.getByRole('button', { name: 'I have paid' }).click();
  await expect(main.getByText('We are checking reference 123456789012')).toBeVisible();
  await expect.poll(inCart).toBe(0);

  const { orderNumber } = await order();
  await panel.goto('/admin');
  await panel.getByRole('link', { name: 'UPI payments to confirm' }).click();
  await panel.getByRole('button', { name: orderNumber }).click();
  await inspect(panel, 'panel-confirm');
  await panel.getByRole('button', { name: 'Payment received' }).click();
  await expect(panel.getByText('No orders found')).toBeVisible();

  await panel.goto(`/adminorders?search=${orderNumber}`);
  await panel.getByRole('button', { name: orderNumber }).click();
  await panel.getByText('Make a refund').click();
  await panel.getByLabel('Amount (₹)').fill('₹50');
  await panel.getByRole('button', { name: 'Refund', exact: true }).click();
  await expect(panel.getByText('₹50 owed')).toBeVisible();
  await inspect(panel, 'panel-refund');
  await panel.getByRole('button', { name: 'Mark as paid' }).click();
  await expect(panel.getByText('₹50 was refunded.')).toBeVisible();
  await panel.context().close();
  await page.reload();
  await expect(main.getByText('Refunded: ₹50')).toBeVisible();
});

test('a reference takes the goods out of the cart, though it is late, the signal is weak, or another phone ordered', async ({
  page,
  shop,
}) => {
  async function giveReference(reference) {
    await field(page, 'UPI reference (UTR)').fill(reference);
    await button(page, 'I have paid').click();
    await expect(page.getByText(`We are checking reference ${reference}`)).toBeInViewport();
  }
  await changeSettings(shop, { upiAddress: 'shop@bank' });
  const { place, inCart, order, shopper } = await choosePayment(page, shop, 'UPI');
  await place();
  await expect(page.getByText('We are waiting for your payment of ₹200.')).toBeVisible();
  await shop.process.setClock(Date.now() + 3 * 3_600_000);
  await expect.poll(async () => (await order()).paymentStatus, { timeout: 15_000 }).toBe('expired');
  await page.reload();
  await expect(page.getByText('The payment did not come in time')).toBeVisible();
  await page.route('**/api/cart', (route) => route.abort());
  const lost = page.waitForEvent('requestfailed', (request) => request.method() === 'DELETE');
  await giveReference('423456789012');
  await lost;
  await page.goto('/robots.txt');
  await page.unroute('**/api/cart');
  expect(await inCart()).toBe(1);
  await page.goto('/cart');
  await expect.poll(inCart).toBe(0);
  // Until the page has the answer, it would ask again with the next load.
  await page.waitForFunction(() => !localStorage.getItem('unpaidOrder'));

  const lines = [await lineFor(shop, 'seedai'), await lineFor(shop, 'thattai')];
  for (const line of lines) await ok(shopper.post('/api/cart', line));
  const other = await ok(shopper.order([lines[0]], { paymentDetails: {} }));
  await page.goto(`/order-confirmation/${other.order._id}`);
  await expectCartCount(page, 2);
  await giveReference('523456789012');
  await expect.poll(inCart).toBe(1);
});

test('cash on delivery and net banking work once they are switched on', async ({ page, shop }) => {
  await changeSettings(shop, { cashOnDelivery: true, netBanking: true });
  const { main, place, inCart, order } = await choosePayment(page, shop, 'Cash on Delivery');
  await place();
  await expect(main.getByText('Thank you! Your order is confirmed')).toBeVisible();
  await expect.poll(inCart).toBe(0);
  expect(await order()).toMatchObject({ paymentMethod: 'cod', paymentStatus: 'awaiting' });

  await page.goto('/fooditem/thattai');
  await main.getByRole('button', { name: 'Buy Now' }).click();
  await main.getByRole('radio', { name: 'Net Banking' }).check();
  await main.getByLabel('Bank', { exact: true }).selectOption('hdfc');
  await main.getByRole('button', { name: /^Place Order · / }).click();
  await expect(main.getByText('Net Banking · HDFC Bank')).toBeVisible();
});

test.describe('on an iPhone', () => {
  test.use({
    userAgent:
      'Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X) Version/17.0 Mobile/15E148 Safari/604.1',
    hasTouch: true,
    permissions: ['clipboard-read', 'clipboard-write'],
    ownContext: true,
  });

  test('direct UPI offers each app’s own link, and the ID to copy', async ({ page, shop }) => {
    await changeSettings(shop, { upiAddress: 'shop@bank' });
    await (await choosePayment(page, shop, 'UPI')).place();
    await expect(page.getByRole('link', { name: 'Google Pay' })).toHaveAttribute(
      'href',
      /^gpay:\/\/upi\/pay\?pa=shop@bank&.*am=200\.00/,
    );
    await expect(page.locator('a[href^="upi:"]')).toHaveCount(0);
    await page.getByRole('button', { name: 'Copy the UPI ID' }).click();
    await expect(page.getByText('Copied.')).toBeVisible();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toBe('shop@bank');
    await inspect(page, 'upi-iphone');
  });
});
