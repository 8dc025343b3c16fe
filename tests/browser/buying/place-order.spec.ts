import { signInToCms } from '../../support/steps/cms-api.js';
import { addToCart, fillCheckout, openCheckout, placeOrder } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { signInWithCode } from '../support/sign-in';
import { addProduct, lineFor } from '../support/test-data';

async function atCheckoutWith(page, shop, slug) {
  await openCheckout(page, await shop.shopper(), [await lineFor(shop, slug)]);
  await expect(page.getByRole('heading', { name: 'Checkout' })).toBeVisible();
}

test('a faulty form says what is wrong, and a declined card or a reload loses nothing', async ({
  page,
  shop,
}) => {
  await atCheckoutWith(page, shop, 'seedai');
  await page.getByRole('button', { name: 'Place Order' }).click();
  await expect(page.getByText('Please fill all required fields correctly.')).toBeVisible();
  await expect(page.getByText('6 digit PIN required')).toBeVisible();
  await expect(page.getByLabel('PIN code')).toBeFocused();
  await inspect(page, 'checkout-faults');

  await fillCheckout(page);
  await expect(page.getByText('6 digit PIN required')).toBeHidden();
  await page.reload();
  await expect(page.getByLabel('Full name')).toHaveValue('Test Shopper');

  const sent = [];
  page.on('request', (request) => sent.push(request.postData() ?? ''));
  await page.getByRole('radio', { name: 'Card' }).check();
  const card = {
    'Name on card': 'Test',
    'Card number': '4000 0000 0000 0002',
    Month: '12',
    Year: '2035',
    CVV: '123',
  };
  for (const [label, value] of Object.entries(card)) await page.getByLabel(label).fill(value);
  await placeOrder(page, '₹110');
  await expect(page.getByText('Your payment was declined')).toBeVisible();
  await page.getByLabel('Card number').fill('4000 0000 0000 4242');
  await placeOrder(page, '₹110');
  await expect(page.getByText('Card ending in 4242')).toBeVisible();
  expect(sent.join()).not.toMatch(/4000 ?0000|cvv/);
});

test('a new address or a new price is shown before it is charged', async ({ page, shop }) => {
  const { slug } = await addProduct(shop, 'Repriced Thattai', { price: 85, quantity: 50 });
  await atCheckoutWith(page, shop, slug);
  await fillCheckout(page);
  await expect(page.getByRole('button', { name: 'Place Order · ₹105' })).toBeEnabled();
  await page.getByLabel('State').selectOption('Kerala');
  await expect(page.getByLabel('District')).toHaveValue('');
  await page.getByLabel('PIN code').fill('691001');
  await expect(page.getByRole('button', { name: 'Place Order · ₹165' })).toBeEnabled();

  await (await signInToCms(shop)).setPrice(slug, 90);
  await placeOrder(page, '₹165');
  await expect(page.getByText('The total is now ₹170.')).toBeVisible();
  await placeOrder(page, '₹170');
  await expect(page.getByText('Kollam, Kerala')).toBeVisible();
  expect(await shop.stockOf(slug)).toBe(49);
});

test('when the answer is lost, placing the order again gives the same order', async ({ page, shop }) => {
  await shop.stock('athirasam', 1);
  await atCheckoutWith(page, shop, 'athirasam');
  await fillCheckout(page);
  await page.route('**/api/orders', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await placeOrder(page, '₹110');
  await expect(page.getByText('you will not be charged twice')).toBeVisible();
  await placeOrder(page, '₹110');
  await page.getByRole('link', { name: 'View Your Orders' }).click();
  await expect(page.getByRole('link', { name: 'Details' })).toHaveCount(1);
});

test('after a lost answer, another tab or other details lead to the order, not to a second one', async ({
  page,
  shop,
}) => {
  await atCheckoutWith(page, shop, 'then-nellikai');
  await fillCheckout(page);
  await page.route('**/api/orders', (route) => route.fetch().then(() => route.abort()), { times: 1 });
  await placeOrder(page, '₹190');
  await expect(page.getByText('you will not be charged twice')).toBeVisible();
  await page.getByLabel('UPI ID').fill('other@bank');
  await placeOrder(page, '₹190');
  await expect(page.getByRole('heading', { name: /earlier order .* was placed/ })).toBeVisible();
  await inspect(page, 'earlier-order');

  const otherTab = await page.context().newPage();
  await otherTab.goto('/checkout');
  await expect(otherTab.getByRole('heading', { name: /earlier order .* was placed/ })).toBeVisible();
  expect(await shop.stockOf('then-nellikai')).toBe(49);

  await otherTab.getByRole('button', { name: 'Place another order' }).click();
  await fillCheckout(otherTab);
  await placeOrder(otherTab, '₹190');
  await expect(otherTab.getByText('Your order is confirmed')).toBeVisible();
  expect(await shop.stockOf('then-nellikai')).toBe(48);
});

test('Buy Now survives the sign-in, and leaves the cart alone', async ({ page }) => {
  await addToCart(page, 'kai-murukku');
  await page.goto('/fooditem/pathamadai-mat');
  await page.getByRole('button', { name: 'Buy Now' }).click();
  await signInWithCode(page);
  await fillCheckout(page);
  await placeOrder(page, '₹1,470');
  await expect(page.getByText('Your order is confirmed')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Cart, items: 1' })).toBeVisible();
});

test('after a sign-out, the next person on the phone sees nothing of the last', async ({ page }) => {
  await addToCart(page, 'kadambur-poli');
  await page.goto('/checkout');
  await signInWithCode(page);
  await expect(page.getByRole('heading', { name: 'Checkout' })).toBeVisible();
  await fillCheckout(page, 'First Person');
  await placeOrder(page, '₹110');
  await expect(page.getByText('Your order is confirmed')).toBeVisible();
  const orderAddress = page.url();
  await addToCart(page, 'kadambur-poli');
  await page.getByLabel('Account').click();
  await page.getByRole('button', { name: 'Sign Out' }).click();
  await page.waitForURL('/');
  expect(await page.evaluate(() => [localStorage.length, sessionStorage.getItem('checkoutDraft')])).toEqual([
    0,
    null,
  ]);

  await page.goto(orderAddress);
  await signInWithCode(page);
  await expect(page.getByText('Order Not Found')).toBeVisible();
  await page.goto('/adminorders');
  await expect(page.getByText('Access denied')).toBeVisible();
  await inspect(page, 'access-denied');
  await page.getByRole('link', { name: 'Shop All' }).click();
  await page.waitForURL('/shop');
});
