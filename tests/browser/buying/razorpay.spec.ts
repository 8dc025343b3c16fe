import { newPhone, ok } from '../../support/shop/client.js';
import { startRazorpay } from '../../support/services/razorpay.js';
import { choosePayment } from '../support/checkout';
import { expect, test as base } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button } from '../support/locators';
import { arriveAs } from '../support/sign-in';
import { lineFor } from '../support/test-data';

const HOSTED = 'https://checkout.razorpay.com';

/** Plays Razorpay's hosted window. The browser gets it from the test, never from Razorpay. */
const WINDOW = `window.Razorpay = class {
  constructor(options) { this.options = options; }
  on(_, listener) { this.onFailure = listener; }
  leave(fields) {
    const form = Object.assign(document.createElement('form'), { method: 'post', action: this.options.callback_url });
    for (const [name, value] of Object.entries(fields)) form.append(Object.assign(document.createElement('input'), { name, value }));
    document.body.appendChild(form).submit();
  }
  open() {
    const dialog = document.body.appendChild(document.createElement('dialog'));
    const button = (text, onclick) => dialog.append(Object.assign(document.createElement('button'), { textContent: text, onclick }));
    button('Succeed ' + this.options.amount, async () => { dialog.remove(); this.options.handler(await window.payAtGateway(this.options.order_id, this.options.prefill.method)); });
    button('Fail', () => { dialog.remove(); this.onFailure(); this.options.modal.ondismiss(); });
    if (this.options.redirect) {
      dialog.replaceChildren();
      button('Succeed in an app', async () => this.leave({ razorpay_order_id: this.options.order_id, ...(await window.payAtGateway(this.options.order_id, 'upi')) }));
      button('Fail in an app', () => this.leave({ 'error[code]': 'BAD_REQUEST_ERROR' }));
    }
    dialog.showModal();
  }
};`;

const test = base.extend({
  razorpay: async ({ sharedDatabase: _ }, provide) => {
    const razorpay = await startRazorpay();
    await provide(razorpay);
    razorpay.stop();
  },
  shopEnvironment: ({ razorpay }, provide) => provide(razorpay.settings),
  ownContext: true,
  otherOrigins: ({ razorpay: _ }, provide) => provide([HOSTED]),
  context: async ({ context, razorpay }, provide) => {
    await context.route(`${HOSTED}/**`, (route) =>
      route.fulfill({ contentType: 'text/javascript', body: WINDOW }),
    );
    await context.exposeFunction('payAtGateway', (id, method) =>
      razorpay.signed(razorpay.pay(id, { method })),
    );
    await provide(context);
  },
});

test('through Razorpay, a failed payment keeps the cart and is tried again on the same order, which is then cancelled and refunded', async ({
  page,
  shop,
  razorpay,
}) => {
  const { main, place, inCart, order } = await choosePayment(page, shop, 'Card');
  await expect(main.getByLabel('Card number')).toHaveCount(0);
  await place();
  await page.getByRole('button', { name: 'Fail' }).click();
  await expect(main.getByText('The payment failed.')).toBeVisible();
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
});

test('a payment made in another app shows on the order’s page with no word from the browser', async ({
  page,
  shop,
  razorpay,
}) => {
  await page.clock.install();
  const { main, place, inCart } = await choosePayment(page, shop, 'UPI');
  await place();
  await expect(page.getByRole('button', { name: 'Fail' })).toBeVisible();
  await page.reload();
  await expect(main.getByRole('button', { name: 'Pay ₹200' })).toBeVisible();
  await ok(razorpay.webhook(shop, razorpay.pay([...razorpay.orders.keys()].at(-1))));
  await page.clock.fastForward(4000);
  await expect(main.getByText('Thank you! Your order is confirmed')).toBeVisible();
  await expect.poll(inCart).toBe(0);
});

test('the buyer of a phone order pays through Razorpay from its private link', async ({ page, shop }) => {
  const admin = await shop.admin();
  const { order, link } = await ok(
    admin.post('/api/admin/orders', {
      items: [{ sku: (await shop.pack('seedai')).sku, quantity: 2 }],
      buyer: { name: 'Test Shopper', phone: newPhone() },
      channel: 'phone',
    }),
  );
  await page.goto(link);
  await page.getByRole('radio', { name: 'Card' }).check();
  await page.getByRole('button', { name: 'Pay ₹180' }).click();
  await page.getByRole('button', { name: 'Succeed 18000' }).click();
  await expect(page.getByText('Thank you! Your order is confirmed')).toBeVisible();
  expect((await ok(admin.get(`/api/orders/${order._id}`))).order).toMatchObject({
    paymentStatus: 'paid',
    paymentProvider: 'razorpay',
    paymentMethod: 'card',
  });
});

test.describe('inside Instagram', () => {
  test.use({
    userAgent: 'Mozilla/5.0 (Linux; Android 13; wv) Chrome/120.0 Mobile Safari/537.36 Instagram 310.0',
  });

  test('Razorpay’s form leads back to the order, after a failure and after the payment', async ({
    page,
    shop,
  }) => {
    const { main, place, inCart } = await choosePayment(page, shop, 'UPI');
    await place();
    await button(page, 'Fail in an app').click();
    await expect(main.getByText('The payment failed.')).toBeVisible();
    await button(page, 'Pay ₹200').click();
    await button(page, 'Succeed in an app').click();
    await expect(main.getByText('Thank you! Your order is confirmed')).toBeVisible();
    await expect.poll(inCart).toBe(0);
  });
});

test('the owner compares with Razorpay, and attaches, refunds and closes the money to check', async ({
  page,
  shop,
  razorpay,
}) => {
  page.on('dialog', (dialog) => dialog.accept());
  const [shopper, items] = [await shop.shopper(), [await lineFor(shop, 'seedai', 2)]];
  const [disputed, waiting] = [await ok(shopper.order(items)), await ok(shopper.order(items))];
  razorpay.payments.clear();
  razorpay.refunds.clear();
  const made = razorpay.pay(disputed.payment.providerOrderId, { amount: 21_227 });
  await ok(razorpay.tell(shop, razorpay.dispute(made, { amount: 20_000 })));
  await shop.process.runJobs('Comparing');
  const stray = razorpay.pay(null, { amount: 25_000 });

  await arriveAs(page, await shop.admin(), '/admin');
  await page.getByRole('link', { name: 'Money to check 2' }).click();
  await button(page, 'Compare with Razorpay').click();
  await expect(page.getByText('Open entries: 3')).toBeVisible();
  await inspect(page, 'panel-money-to-check');

  const row = (text) => page.getByRole('row').filter({ hasText: text });
  await button(row('does not have'), 'Attach to an order').click();
  await page.getByLabel('Order number').fill(disputed.order.orderNumber);
  await button(page, 'Attach it').click();
  await expect(page.getByText('has no balance to pay').first()).toBeVisible();
  await inspect(page, 'panel-attach');
  await page.getByLabel('Order number').fill(waiting.order.orderNumber);
  await button(page, 'Attach it').dblclick();
  await expect(row(stray.id)).toContainText('₹50');
  await button(row(stray.id), 'Refund').click();
  await expect.poll(() => razorpay.refundedOf(stray.id)).toBe(5000);

  await button(row('₹12.27'), 'Close').click();
  await page.getByLabel('Note', { exact: true }).fill('The buyer paid the fee');
  await button(page, 'Close with this note').click();
  await expect(row('₹12.27')).toHaveCount(0);
  await page.getByRole('link', { name: 'Show closed entries' }).click();
  await expect(row('₹12.27')).toContainText('Closed: The buyer paid the fee');

  await page.goto(`/adminorders?search=${disputed.order.orderNumber}`);
  await expect(page.getByText('Disputed')).toBeVisible();
  await button(page, disputed.order.orderNumber).click();
  await expect(
    page.getByText(/disputes ₹200 with their bank. Answer in Razorpay’s dashboard by \d/),
  ).toBeVisible();
  await inspect(page, 'panel-order-disputed');
});
