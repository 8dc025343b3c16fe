import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { expectCartCount, fillCheckout, placeOrder } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, field, rowOf } from '../support/locators';
import { arriveWith } from '../support/navigation';
import { failUntilRetry } from '../support/network';
import { expectNotice } from '../support/notices';
import { onBothScreens } from '../support/screens';
import { signedIn, signInAgain, signInWithCode } from '../support/sign-in';
import { lineFor } from '../support/test-data';

const NOTICE_MS = 3000;

async function atCheckout(page, shop, before = async () => {}) {
  const shopper = await signedIn(page, shop);
  await ok(shopper.post('/api/cart', await lineFor(shop, 'seedai')));
  await before(shopper);
  await page.goto('/checkout');
  return shopper;
}

onBothScreens(() => {
  test('a whole purchase can be made by keyboard alone', async ({ page, shop }) => {
    const { keyboard } = page;
    async function tabTo(target) {
      await expect(target).toBeEnabled();
      for (let presses = 0; presses < 80; presses++) {
        if (await target.evaluate((element) => element === document.activeElement)) return;
        await keyboard.press('Tab');
      }
      throw new Error(`Tab never reached ${target}`);
    }
    const press = (target) => tabTo(target).then(() => keyboard.press('Enter'));
    const type = (target, text) => tabTo(target).then(() => keyboard.type(text));

    await page.goto('/fooditem/kadambur-poli');
    await press(button(page, 'Add to Cart').first());
    await press(page.getByRole('link', { name: 'Cart, items: 1' }));
    await expect(page.getByRole('heading', { name: 'Your Cart' })).toBeVisible();
    await press(button(page, 'One more'));
    await press(button(page, 'Proceed to Checkout'));
    const phone = newPhone();
    await type(page.getByLabel('Mobile number'), `${phone}\n`);
    await tabTo(page.getByLabel('6-digit code'));
    await keyboard.type(`${(await shop.inbox(phone))[0].code}`);

    await press(button(page, 'Place Order'));
    await expectNotice(page, 'Please fill all required fields correctly.');
    await expect(field(page, 'PIN code')).toBeFocused();
    await keyboard.type('627006');
    await expect(field(page, 'District')).toHaveValue('Tirunelveli');
    const entries = {
      'Full name': 'Test Shopper',
      Address: '12 North Car Street',
      'UPI ID': 'test@bank',
    };
    for (const [label, text] of Object.entries(entries)) await type(field(page, label), text);
    await press(button(page, 'Place Order · ₹200'));
    await expect(page.getByText('Your order is confirmed')).toBeVisible();
    await tabTo(page.getByRole('tab', { name: 'Order Items' }));
    await keyboard.press('ArrowRight');
    await expect(page.getByRole('tabpanel')).toContainText('Total₹200');
  });
});

test('the fields take what people type, a PIN fills in its place and must agree with it, and two ways to pay are off', async ({
  page,
  shop,
}) => {
  await page.clock.install();
  const shopper = await atCheckout(page, shop);
  const kinds = {
    Phone: 'tel-national',
    'Full name': 'name',
    Address: 'street-address',
    'PIN code': 'postal-code',
  };
  for (const [label, kind] of Object.entries(kinds))
    await expect(field(page, label)).toHaveAttribute('autocomplete', kind);
  await expect(field(page, 'PIN code')).toHaveAttribute('inputmode', 'numeric');
  await expect(field(page, 'State').getByRole('option')).toHaveCount(36);
  await expect(field(page, 'District').getByRole('option')).toHaveCount(1 + 38);

  await fillCheckout(page);
  await field(page, 'Phone').clear();
  await field(page, 'Phone').pressSequentially('+91 90000-33333');
  await expect(field(page, 'Phone')).toHaveValue('9000033333');
  await field(page, 'PIN code').fill('௬௯௧ ௦௦௧');
  await expect(field(page, 'State')).toHaveValue('Kerala');
  await expect(field(page, 'District')).toHaveValue('Kollam');
  await expect(button(page, 'Place Order · ₹170')).toBeEnabled();
  await field(page, 'State').selectOption('Tamil Nadu');
  await field(page, 'District').selectOption('Tirunelveli');
  await expect(page.getByRole('alert')).toContainText('PIN 691001 is in Kerala, not in Tamil Nadu.');
  await expect(button(page, 'Place Order')).toBeDisabled();

  for (const method of ['Cash on Delivery', 'Net Banking']) {
    const choice = page.getByRole('radio', { name: method });
    await expect(choice).toBeDisabled();
    await choice.click({ force: true });
    await expectNotice(page, `${method} is not available`);
    await expect(page.getByRole('radio', { name: 'UPI' })).toBeChecked();
  }
  await page.clock.fastForward(NOTICE_MS);
  await expect(page.getByText('Net Banking is not available')).toBeHidden();
  await inspect(page, 'checkout-wrong-pin');
  await field(page, 'PIN code').fill('627006');

  const gate = new Promise((open) => page.route('**/api/orders', open));
  await placeOrder(page, '₹110');
  await expect(page.getByText('Processing your order...')).toBeVisible();
  await expect(button(page, 'Processing...')).toBeDisabled();
  await (await gate).continue();
  await expect(page.getByText('Tirunelveli, Tamil Nadu 627006')).toBeVisible();
  await expectCartCount(page, 0);
  await expect.poll(() => ok(shopper.get('/api/cart'))).toEqual([]);
});

test('checkout starts with the last address, and offers the others', async ({ page, shop }) => {
  const kollam = {
    ...ADDRESS,
    name: 'Test Recipient',
    state: 'Kerala',
    district: 'Kollam',
    postalCode: '691001',
  };
  await atCheckout(page, shop, async (shopper) => {
    for (const shippingAddress of [kollam, ADDRESS])
      await ok(shopper.order([await lineFor(shop, 'thattai')], { shippingAddress }));
  });
  await expect(field(page, 'Address')).toHaveValue(ADDRESS.street);
  await expect(button(page, 'Place Order · ₹110')).toBeEnabled();
  await inspect(page, 'checkout-saved');

  await page.getByRole('radio', { name: 'Somewhere else' }).check();
  await expect(field(page, 'Address')).toHaveValue('');
  await page.getByRole('radio', { name: 'Test Recipient' }).check();
  await field(page, 'UPI ID').fill('test@bank');
  await placeOrder(page, '₹170');
  await expect(page.getByText('Kollam, Kerala 691001')).toBeVisible();
});

test('neither a lost connection nor a session that ends loses what was typed', async ({ page, shop }) => {
  await failUntilRetry(page, '**/api/cart');
  const shopper = await atCheckout(page, shop);
  await expect(page.getByText('Failed to load your cart. Please try again.')).toBeVisible();
  await inspect(page, 'checkout-error');
  await button(page, 'Retry').click();

  await fillCheckout(page, 'Patient Shopper');
  await page.route('**/api/orders', (route) => route.abort(), { times: 1 });
  await placeOrder(page, '₹110');
  await expectNotice(page, 'Failed to place order');
  await expect(field(page, 'UPI ID')).toHaveValue('test@bank');

  await ok(shopper.post('/api/logout', {}));
  await placeOrder(page, '₹110');
  await expectNotice(page, 'Authentication failed. Please log in again.');
  await expect(page.getByText('Please sign in to complete your order')).toBeVisible();
  await signInAgain(page, shop, shopper);
  await expect(field(page, 'Full name')).toHaveValue('Patient Shopper');
  await expect(button(page, 'Place Order · ₹110')).toBeEnabled();
});

test('a direct checkout survives a reload during sign-in, and its items can be removed or cut to the stock', async ({
  page,
  shop,
}) => {
  const byPlace = {
    productId: (await shop.product('thattai'))._id,
    variantIndex: 0,
    weightIndex: 0,
    quantity: 1,
    price: 85,
  };
  const scarce = { ...(await shop.stock('pathamadai-mat', 1)), quantity: 2 };
  await arriveWith(page, '/checkout', {
    directCheckout: true,
    cartItems: [byPlace, scarce, await lineFor(shop, 'seedai')],
  });
  await expect(page.getByLabel('Mobile number')).toBeVisible();
  await page.reload();
  await signInWithCode(page);

  await expect(rowOf(page, 'Pathamadai')).toContainText('Only 1 left');
  await inspect(page, 'checkout-direct');
  await button(page, 'Take 1').click();
  await expect(rowOf(page, 'Pathamadai')).toContainText('× 1');
  await button(page, 'Remove Seedai').click();
  await expect(rowOf(page, 'Seedai')).toBeHidden();
  await page.reload();
  await fillCheckout(page);
  await placeOrder(page, '₹1,555');
  await expect(page.getByRole('tabpanel').getByRole('listitem')).toHaveText([/Thattai/, /Pathamadai/]);
});
