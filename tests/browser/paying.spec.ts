import { ok } from '../support/client.js';
import { startRazorpay } from '../support/razorpay.js';
import { openShop } from '../support/shop.js';
import { ADMIN } from '../support/stage.js';
import { arriveAs, test as base, expect, inspect } from './fixtures';

const HOSTED = 'https://checkout.razorpay.com';

/** Plays Razorpay's hosted window. The browser gets it from the test, never from Razorpay. */
const WINDOW = `window.Razorpay = class {
  constructor(options) { this.options = options; }
  on(_, listener) { this.onFailure = listener; }
  open() {
    const dialog = document.body.appendChild(document.createElement('dialog'));
    const button = (text, onclick) => dialog.append(Object.assign(document.createElement('button'), { textContent: text, onclick }));
    button('Succeed ' + this.options.amount, async () => { dialog.remove(); this.options.handler(await window.payAtGateway(this.options.order_id)); });
    button('Fail', () => { dialog.remove(); this.onFailure(); this.options.modal.ondismiss(); });
    dialog.showModal();
  }
};`;

async function checkOut(page, shop, method) {
  const [shopper, main] = [await shop.shopper(), page.getByRole('main')];
  const address = {
    name: 'Test Shopper',
    phone: shopper.phone,
    street: '12 North Car Street',
    district: 'Tirunelveli',
    state: 'Tamil Nadu',
    postalCode: '627006',
  };
  await ok(shopper.post('/api/account/addresses', { address }));
  await ok(shopper.post('/api/cart', { sku: (await shop.pack('seedai')).sku, quantity: 2 }));
  page.on('dialog', (dialog) => dialog.accept());
  await arriveAs(page, shopper, '/checkout');
  await main.getByRole('radio', { name: method, exact: true }).check();
  return {
    main,
    place: () => main.getByRole('button', { name: 'Place Order · ₹200' }).click(),
    inCart: async () => (await ok(shopper.get('/api/cart'))).length,
    order: async () => (await ok(shopper.get('/api/orders'))).orders[0],
  };
}

async function inPanel(browser, shop, path, viewport) {
  const page = await (await browser.newContext({ baseURL: shop.url, viewport })).newPage();
  page.on('dialog', (dialog) => dialog.accept());
  await arriveAs(page, await shop.signIn(ADMIN), path);
  return page;
}

const withGateway = base.extend({
  razorpay: [
    async ({ database: _ }, provide) => {
      const razorpay = await startRazorpay();
      await provide(razorpay);
      razorpay.stop();
    },
    { scope: 'worker' },
  ],
  shop: [
    async ({ database, razorpay }, provide) => {
      const shop = await openShop(database, razorpay.settings);
      await provide(shop);
      await shop.process.stop();
    },
    { scope: 'worker' },
  ],
  otherOrigins: ({ razorpay: _ }, provide) => provide([HOSTED]),
  context: async ({ context, razorpay }, provide) => {
    await context.route(`${HOSTED}/**`, (route) =>
      route.fulfill({ contentType: 'text/javascript', body: WINDOW }),
    );
    await context.exposeFunction('payAtGateway', (id) => razorpay.signed(razorpay.pay(id)));
    await provide(context);
  },
});

withGateway(
  'through Razorpay, a failed payment keeps the cart and is tried again on the same order, which is then cancelled and refunded',
  async ({ page, shop, razorpay }) => {
    const { main, place, inCart, order } = await checkOut(page, shop, 'Card');
    await expect(main.getByLabel('Card number')).toHaveCount(0);
    await place();
    await page.getByRole('button', { name: 'Fail' }).click();
    await expect(main.getByText('The payment did not go through.')).toBeVisible();
    await expect(main.getByText('Thank you!')).toHaveCount(0);
    await inspect(page, 'payment-failed');
    const { _id, orderNumber } = await order();

    await page.goto('/checkout');
    await expect(main.getByText(`Your order ${orderNumber} is waiting for payment`)).toBeVisible();
    expect(await inCart()).toBe(1);
    await main.getByRole('button', { name: 'Pay for that order' }).click();
    await main.getByRole('button', { name: 'Pay ₹200' }).click();
    await page.getByRole('button', { name: 'Succeed 20000' }).click();
    await expect(main.getByText('Thank you! Your order is confirmed')).toBeVisible();
    await expect.poll(inCart).toBe(0);
    expect([await order(), razorpay.orders.size]).toMatchObject([{ _id, paymentStatus: 'paid' }, 1]);

    await main.getByRole('button', { name: 'Cancel order' }).click();
    await expect(main.getByText('Refunded: ₹200')).toBeVisible();
    await inspect(page, 'order-refunded');
  },
);

withGateway(
  'a payment made in another app shows on the order’s page with no word from the browser',
  async ({ page, shop, razorpay }) => {
    const { main, place, inCart } = await checkOut(page, shop, 'UPI');
    await place();
    await expect(page.getByRole('button', { name: 'Fail' })).toBeVisible();
    await page.reload();
    await expect(main.getByRole('button', { name: 'Pay ₹200' })).toBeVisible();
    await ok(razorpay.webhook(shop, razorpay.pay([...razorpay.orders.keys()].at(-1))));
    await expect(main.getByText('Thank you! Your order is confirmed')).toBeVisible();
    await expect.poll(inCart).toBe(0);
  },
);

const byHand = base.extend({
  shop: [
    async ({ database }, provide) => {
      const shop = await openShop(database);
      await provide(shop);
      await shop.process.stop();
    },
    { scope: 'worker' },
  ],
});

byHand(
  'by direct UPI the shopper gives a reference, and the admin confirms it, refunds a part and marks that paid',
  async ({ page, shop, browser, viewport }) => {
    const panel = await inPanel(browser, shop, '/admin/settings', viewport);
    await panel.getByLabel('Your UPI ID').fill('sweets@bank');
    await panel.getByRole('button', { name: 'Save settings' }).click();
    await expect(panel.getByText('Settings saved.')).toBeVisible();

    const { main, place, inCart, order } = await checkOut(page, shop, 'UPI');
    await place();
    await expect(main.getByRole('img', { name: 'QR code for this payment' })).toBeVisible();
    await expect(main.locator('a[href^="upi://pay?pa=sweets@bank&"]')).toHaveAttribute(
      'href',
      /&am=200\.00&/,
    );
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
  },
);

byHand('cash on delivery and net banking work once they are switched on', async ({ page, shop }) => {
  await ok((await shop.admin()).put('/api/settings', { cashOnDelivery: true, netBanking: true }));
  const { main, place, inCart, order } = await checkOut(page, shop, 'Cash on Delivery');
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
