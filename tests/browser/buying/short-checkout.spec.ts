import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { addToCart, expectCartCount, fillCheckout, placeOrder } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, field } from '../support/locators';
import { visit } from '../support/navigation';
import { signedIn, signInWithCode } from '../support/sign-in';
import { changeSettings } from '../support/test-data';

/** The page itself counts the taps and the keys. Text goes only where the cursor is, as on a phone. */
async function countingInput(page) {
  const counts = { taps: 0, keys: 0 };
  await page.exposeFunction('count', (kind) => counts[kind]++);
  await page.addInitScript(() => {
    addEventListener('pointerdown', () => window.count('taps'), true);
    addEventListener('keydown', () => window.count('keys'), true);
  });
  async function typeInto(box, text, { tap = true } = {}) {
    if (tap) await box.click();
    await expect(box).toBeFocused();
    await page.keyboard.type(text);
  }
  return { counts, typeInto };
}

test(
  'a new buyer pays in at most 7 taps, and the next time in 3',
  { tag: '@phone' },
  async ({ page, shop }) => {
    const { counts, typeInto } = await countingInput(page);
    const phone = newPhone();
    // As Chrome on Android reads the SMS.
    await page.exposeFunction('readSms', async () => (await shop.inbox(phone))[0].code);
    await page.addInitScript(() => {
      window.OTPCredential = class {};
      navigator.credentials.get = async () => ({ code: await window.readSms() });
    });
    await visit(page, '/fooditem/seedai');
    await button(page, 'Buy Now').click();
    await typeInto(field(page, 'Mobile number'), phone, { tap: false });
    await button(page, 'Send OTP').click();
    await typeInto(field(page, 'PIN code'), '625001', { tap: false });
    await expect(field(page, 'District')).toHaveValue('Madurai');
    await expect(field(page, 'Phone')).toHaveValue(phone);
    await typeInto(field(page, 'Full name'), 'Kavin Raj');
    await typeInto(field(page, 'Address'), '12 North Car Street');
    await typeInto(field(page, 'UPI ID'), 'kavin@bank');
    await inspect(page, 'checkout-short');
    await placeOrder(page, '₹155');
    await expect(page.getByText('Your order is confirmed')).toBeVisible();
    expect(counts).toEqual({ taps: 6, keys: 54 });

    Object.assign(counts, { taps: 0, keys: 0 });
    await visit(page, '/fooditem/seedai');
    await button(page, 'Buy Now').click();
    await typeInto(field(page, 'UPI ID'), 'kavin@bank');
    await placeOrder(page, '₹155');
    await expect(page.getByText('Your order is confirmed')).toBeVisible();
    expect(counts).toEqual({ taps: 3, keys: 10 });
  },
);

test('a link brings a coupon, which follows the cart, and one that is used up meanwhile costs no surprise', async ({
  page,
  shop,
}) => {
  const admin = await shop.admin();
  const { _id } = await ok(admin.post('/api/coupons', { code: 'FIRST5', percent: 10, minSubtotal: 150 }));
  await ok(admin.post('/api/coupons', { code: 'SHIP', freeDelivery: true }));
  const shopper = await signedIn(page, shop);
  await page.goto('/fooditem/seedai?coupon=first5');
  await expect(page.getByText('We will use the coupon FIRST5 at checkout.')).toBeVisible();
  await field(page, 'Check delivery to your PIN').fill('627006');
  await button(page, 'Buy Now').click();
  await expect(field(page, 'District')).toHaveValue('Tirunelveli');
  await expect(page.getByText('needs goods of ₹150 or more. Add ₹60 more')).toBeVisible();
  await expect(button(page, 'Place Order · ₹110')).toBeEnabled();

  await page.goBack();
  await button(page, 'One more').click();
  await button(page, 'Buy Now').click();
  await fillCheckout(page);
  await expect(page.getByText('FIRST5 saves you ₹18.')).toBeVisible();
  await inspect(page, 'checkout-coupon');
  await ok(admin.put(`/api/coupons/${_id}`, { endDate: '2020-01-01' }));
  await placeOrder(page, '₹182');
  await expect(page.getByRole('main').getByText('The coupon FIRST5 has expired.')).toBeVisible();
  await expect(button(page, 'Place Order · ₹200')).toBeEnabled();

  await field(page, 'Coupon code').fill('shipp');
  await field(page, 'Coupon code').press('Enter');
  await expect(page.getByText('There is no coupon with this code.')).toBeVisible();
  await field(page, 'Coupon code').fill(' ship ');
  await placeOrder(page, '₹200');
  await expect(page.getByText('With SHIP, delivery is free.')).toBeVisible();
  expect((await ok(shopper.get('/api/orders'))).orders).toEqual([]);
  await placeOrder(page, '₹180');
  await expect(page.getByText('Your order is confirmed')).toBeVisible();
  await expect(page.getByRole('tabpanel')).toContainText('Seedai');
  expect(await page.evaluate(() => localStorage.getItem('couponCode'))).toBeNull();
});

test('a guest who signs in gets their saved address, and an order of ₹0 asks for no payment', async ({
  page,
  shop,
}) => {
  await changeSettings(shop, { guestCheckout: true, freeDeliveryAbove: 0 });
  await ok((await shop.admin()).post('/api/coupons', { code: 'GIFT', percent: 100 }));
  const shopper = await shop.shopper();
  await ok(shopper.post('/api/account/addresses', { address: ADDRESS }));
  await visit(page, '/fooditem/seedai?coupon=GIFT');
  await field(page, 'Check delivery to your PIN').fill('625001');
  await expect(page.getByText('We deliver this to Madurai 625001. Delivery is free.')).toBeVisible();
  await button(page, 'Buy Now').click();
  await expect(field(page, 'District')).toHaveValue('Madurai');
  await page.getByRole('link', { name: 'Sign in instead' }).click();
  await shop.process.setClock(Date.now() + 60_000);
  await signInWithCode(page, shopper.phone);
  await expect(field(page, 'Address')).toHaveValue(ADDRESS.street);
  await expect(field(page, 'UPI ID')).toBeHidden();
  await placeOrder(page, '₹0');
  await expect(page.getByText('Your order is confirmed')).toBeVisible();
  await expect(page.getByText('There is nothing to pay for this order.')).toBeVisible();
});

test('a guest orders to collect at the shop, starts afresh, and after a lost answer finds the order', async ({
  page,
  shop,
}) => {
  const settings = {
    guestCheckout: true,
    collectAtShop: true,
    collectHours: '9 am to 8 pm',
    upiAddress: 'shop@bank',
  };
  await changeSettings(shop, settings);
  await addToCart(page, 'seedai');
  await page.goto('/checkout');
  await field(page, 'Full name').fill('Kavin Raj');
  await field(page, 'Phone').fill(newPhone());
  await page.getByRole('radio', { name: 'Collect at the shop' }).check();
  await expect(field(page, 'Your name')).toHaveValue('Kavin Raj');
  await expect(page.getByText('Hours: 9 am to 8 pm')).toBeVisible();
  await inspect(page, 'checkout-guest');
  await placeOrder(page, '₹90');
  await page.waitForURL(/\/order\/\w+-\w+$/);
  await expect(page.getByText('shop@bank').first()).toBeVisible();
  await expect(page.getByText('Hours: 9 am to 8 pm')).toBeVisible();
  await inspect(page, 'order-guest');

  await page.goto('/checkout');
  await button(page, 'start again').click();
  await page.route('**/api/orders', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await placeOrder(page, '₹90');
  await expect(page.getByText('you will not be charged twice')).toBeVisible();
  await field(page, 'Your name').fill('Kavin');
  await placeOrder(page, '₹90');
  await expect(button(page, 'start again')).toBeVisible();
  const { orders } = await ok((await shop.admin()).get('/api/orders?all=true'));
  expect(orders.map(({ status, isCollected }) => [status, isCollected])).toEqual([
    ['pending', true],
    ['cancelled', true],
  ]);
  await expectCartCount(page, 1);
});
