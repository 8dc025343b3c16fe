import { ok } from '../../support/shop/client.js';
import { signInToCms } from '../../support/steps/cms-api.js';
import { addToCart, expectCartCount } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, rowOf } from '../support/locators';
import { openAccountMenu, setStorage } from '../support/navigation';
import { failUntilRetry } from '../support/network';
import { expectNotice } from '../support/notices';
import { signedIn, signInAgain, signInWithCode } from '../support/sign-in';
import { addProduct, lineFor } from '../support/test-data';

const CART_CALLS = /\/api\/cart/;
const quantities = async (shopper) => (await ok(shopper.get('/api/cart'))).map((line) => line.quantity);
const heartOf = (page, name) => button(page, `Wishlist: ${name}`).first();

test('a guest’s lists join the account’s at sign-in, and the next person on the phone sees none of it', async ({
  page,
  shop,
}) => {
  const shopper = await shop.shopper();
  await ok(shopper.post('/api/cart', await lineFor(shop, 'seedai', 4)));
  await ok(shopper.post('/api/wishlist', await lineFor(shop, 'thattai')));
  for (const slug of ['athirasam', 'seedai', 'seedai']) await addToCart(page, slug);
  await expectNotice(page, 'Seedai added to cart!');
  await heartOf(page, 'Seedai').click();
  await page.getByRole('link', { name: 'Cart, items: 3' }).click();
  await button(page, 'Proceed to Checkout').click();
  await expect(page.getByText('Please login to proceed')).toBeVisible();
  await signInAgain(page, shop, shopper);

  await expect(rowOf(page, 'Seedai')).toContainText('× 4');
  await expectCartCount(page, 5);
  expect(await quantities(shopper)).toEqual([4, 1]);
  await page.goto('/wishlist');
  await expect(page.getByRole('heading', { name: 'Your Wishlist (2)' })).toBeVisible();

  // The session ends elsewhere, so this browser never sees a Sign Out.
  await ok(shop.as(await page.evaluate(() => localStorage.authToken)).post('/api/logout', {}));
  await page.reload();
  await expect(page.getByText('Your wishlist is empty')).toBeVisible();
  await inspect(page, 'wishlist-empty');
  await page.goto('/checkout');
  await signInWithCode(page);
  await expect(page.getByText('Add some items to your cart before checking out')).toBeVisible();
  await inspect(page, 'checkout-empty');
  expect(await quantities(shopper)).toEqual([4, 1]);
});

test('a change to the cart shows at once, and is undone with a notice if the server does not take it', async ({
  page,
  shop,
}) => {
  const shopper = await signedIn(page, shop);
  await ok(shopper.post('/api/cart', await lineFor(shop, 'seedai')));
  await page.goto('/cart');
  const row = rowOf(page, 'Seedai');
  await expect(button(row, 'One fewer')).toBeDisabled();
  for (let taps = 0; taps < 4; taps++) await button(row, 'One more').click();
  await expect(button(row, 'One more')).toBeDisabled();
  await expect.poll(() => quantities(shopper)).toEqual([5]);

  const held = [];
  await page.route(CART_CALLS, (route) => void held.push(route));
  const fail = async () => {
    await expect.poll(() => held.length).toBe(1);
    await held.pop().abort();
  };
  await button(row, 'One fewer').click();
  await expect(page.getByText('Total ₹360')).toBeVisible();
  await fail();
  await expectNotice(page, 'Failed to update quantity: The shop could not be reached');
  await expect(page.getByText('Total ₹450')).toBeVisible();

  await button(row, 'Remove').click();
  await expectCartCount(page, 0);
  await fail();
  await expectNotice(page, 'Failed to remove item:');
  await expectCartCount(page, 5);

  await page.unroute(CART_CALLS);
  await failUntilRetry(page, CART_CALLS);
  await page.reload();
  await expect(page.getByText('Failed to load your cart: The shop could not be reached')).toBeVisible();
  await inspect(page, 'cart-error');
  await button(page, 'Retry').click();
  await expect(page.getByText('Failed to load your cart')).toBeHidden();
  await button(row, 'Remove').click();
  await expectNotice(page, 'Seedai removed from cart');
  expect(await quantities(shopper)).toEqual([]);
});

test('what is added while the server is out of reach is kept, and saved once, even if its answer was lost', async ({
  page,
  shop,
}) => {
  const shopper = await signedIn(page, shop);
  await addToCart(page, 'seedai');
  await expectNotice(page, 'Seedai added to cart (Saved to account)');
  const breakAdding = (how) =>
    page.route('**/api/cart', (route) =>
      route.request().method() === 'POST' ? how(route) : route.continue(),
    );

  await breakAdding((route) => route.abort());
  await addToCart(page, 'thattai');
  await expectNotice(page, 'added to cart locally');
  expect(await quantities(shopper)).toEqual([1]);
  await breakAdding((route) => route.fetch().then(() => route.abort()));
  await addToCart(page, 'seedai');
  await expectNotice(page, 'added to cart locally');

  // The page closes while this one is still on its way.
  await breakAdding(() => {});
  await page.goto('/fooditem/athirasam');
  await button(page, 'Add to Cart').click();
  await expectCartCount(page, 4);

  await page.goto('/checkout');
  await expect(rowOf(page, 'Seedai')).toContainText('× 2');
  expect(await quantities(shopper)).toEqual([2, 1, 1]);
});

test('an answer that arrives after a sign-out in another tab does not bring the cart back', async ({
  page,
  context,
  shop,
}) => {
  await signedIn(page, shop);
  const saved = new Promise((resolve) =>
    page.route('**/api/cart', async (route) =>
      route.request().method() === 'POST'
        ? resolve({ route, response: await route.fetch() })
        : route.continue(),
    ),
  );
  await page.goto('/fooditem/seedai');
  await button(page, 'Add to Cart').click();
  const { route, response } = await saved;

  const other = await context.newPage();
  await other.goto('/cart');
  await expectCartCount(other, 1);
  await openAccountMenu(other);
  await button(other, 'Sign Out').click();
  await expectCartCount(page, 0);
  await route.fulfill({ response });
  await expectNotice(page, 'Saved to account');
  expect(await page.evaluate(() => localStorage.getItem('cartItems'))).toBeNull();
});

test('two tabs show the same cart and wishlist', async ({ page, context }) => {
  await page.goto('/wishlist');
  const other = await context.newPage();
  await addToCart(other, 'seedai');
  await heartOf(other, 'Seedai').click();
  await expectCartCount(page, 1);

  await button(page, 'Add to Cart').click();
  await expectNotice(page, 'Item quantity updated in cart!');
  await expectCartCount(other, 2);
  await button(page, 'Remove Seedai').click();
  await expectNotice(page, 'Removed from wishlist');
  await expect(heartOf(other, 'Seedai')).toHaveAttribute('aria-pressed', 'false');
});

test('a line whose price changed, that ran short, sold out or left the shop says so, also after signing in', async ({
  page,
  shop,
}) => {
  const [admin, cms] = [await shop.admin(), await signInToCms(shop)];
  const dropped = await addProduct(shop, 'Dropped Murukku', { quantity: 50 });
  const dearer = await addProduct(shop, 'Dearer Candy', { quantity: 50, price: 110 });
  for (const slug of ['jackfruit-chips', dropped.slug, dearer.slug, 'ellu-urundai', 'ellu-urundai'])
    await addToCart(page, slug);
  await shop.stock('jackfruit-chips', 0);
  await shop.stock('ellu-urundai', 1);
  await cms.setPrice(dearer.slug, 125);
  await ok(admin.delete(`/api/products/${dropped._id}`));
  const notes = {
    Jackfruit: 'Out of Stock',
    Dropped: 'No longer on sale',
    Dearer: 'Price changed from ₹110 to ₹125',
  };
  const expectNotes = async () => {
    for (const [name, note] of Object.entries(notes)) await expect(rowOf(page, name)).toContainText(note);
    await expect(button(page, 'Proceed to Checkout')).toBeDisabled();
  };

  await page.goto('/cart');
  await expectNotes();
  await expect(rowOf(page, 'Ellu')).toContainText('Only 1 left');
  await inspect(page, 'cart-problems');

  await page.goto('/checkout');
  await signInWithCode(page);
  await expect(page.getByText('No longer on sale, and left out: Dropped')).toBeVisible();
  await expect(rowOf(page, 'Dearer')).toContainText(notes.Dearer);
  await inspect(page, 'checkout-problems');
  await page.getByRole('link', { name: 'Back' }).click();
  await expectNotes();
  for (const name of ['Remove Jackfruit', 'Remove Dropped', 'Remove Ellu']) await button(page, name).click();
  await expect(page.getByText('Total ₹125')).toBeVisible();
  await expect(button(page, 'Proceed to Checkout')).toBeEnabled();
});

test('the wishlist shows today’s price and stock, fills the cart, and undoes a heart that was not saved', async ({
  page,
  shop,
}) => {
  const shopper = await signedIn(page, shop);
  for (const slug of ['tirunelveli-halwa', 'then-nellikai', 'kai-murukku'])
    await ok(shopper.post('/api/wishlist', await lineFor(shop, slug)));
  for (const { index } of (await shop.product('then-nellikai')).variants[0].weights)
    await shop.stock('then-nellikai', 0, index);

  await page.goto('/fooditem/seedai');
  await page.route('**/api/wishlist', (route) => route.abort(), { times: 1 });
  await heartOf(page, 'Seedai').click();
  await expectNotice(page, 'Failed to add');
  await expect(heartOf(page, 'Seedai')).toHaveAttribute('aria-pressed', 'false');
  await heartOf(page, 'Seedai').click();
  await expectNotice(page, 'Added to wishlist');

  await page.goto('/wishlist');
  await expect(page.getByRole('heading', { name: 'Your Wishlist (4)' })).toBeVisible();
  await expect(rowOf(page, 'Nellikai')).toContainText('Out of Stock');
  await expect(rowOf(page, 'Tirunelveli Halwa')).toContainText('₹160250g');
  await inspect(page, 'wishlist');
  await button(page, 'Add to Cart: Tirunelveli Halwa').click();
  await expectNotice(page, 'Item added to cart!');
  expect(await quantities(shopper)).toEqual([1]);

  await page.route('**/api/wishlist/*/*', (route) => route.abort(), { times: 1 });
  await button(page, 'Remove Seedai').click();
  await expectNotice(page, 'Failed to remove');
  await expect(rowOf(page, 'Seedai')).toBeVisible();
  await page.getByRole('link', { name: 'Back to Shopping' }).click();
  await expect(page).toHaveURL('/shop');
  await expectNotice(page, 'Your wishlist is saved');
});

test('damaged or full storage breaks neither list', async ({ page, shop }) => {
  const sound = {
    ...(await lineFor(shop, 'thattai', 2)),
    productId: 'p',
    slug: 's',
    name: 'n',
    weight: 'w',
    image: '',
    price: 85,
  };
  const flaws = [
    { sku: 1 },
    { quantity: -1 },
    { price: 'free' },
    { name: {} },
    { district: {} },
    { originalPrice: {}, available: 'x' },
  ];
  const cartItems = JSON.stringify([null, 7, sound, ...flaws.map((flaw) => ({ ...sound, ...flaw }))]);
  await setStorage(page, { cartItems, wishlistItems: '{"broken' });
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('Full', 'QuotaExceededError');
    };
  });

  await addToCart(page, 'seedai');
  await heartOf(page, 'Seedai').click();
  await expect(heartOf(page, 'Seedai')).toHaveAttribute('aria-pressed', 'true');
  await page.getByRole('link', { name: 'Cart, items: 3' }).click();
  await expect(page.getByText('Total ₹260')).toBeVisible();
  await button(page, 'Proceed to Checkout').click();
  await signInWithCode(page);
  await expect(rowOf(page, 'Thattai')).toContainText('× 2');
});
