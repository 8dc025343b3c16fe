import { addToCart, expectCartCount } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { visit } from '../support/navigation';
import { failUntilRetry } from '../support/network';

test('a script or a style that found its way into a page would not run', async ({ browser, shop }) => {
  // A page of its own, since the usual one fails a test on any breach of the policy.
  const page = await browser.newPage();
  const policy = (await page.goto(`${shop.url}/account`)).headers()['content-security-policy'];
  expect(policy).toContain("default-src 'none'; script-src 'self';");
  expect(policy).not.toMatch(/unsafe|\*|google/);
  const blocked = await page.evaluate(
    () =>
      new Promise((resolve) => {
        const seen = new Set();
        document.addEventListener('securitypolicyviolation', ({ effectiveDirective }) => {
          if (seen.add(effectiveDirective).size === 3) resolve([...seen].sort());
        });
        const planted =
          '<script>window.ran = 1</script><style>body{display:none}</style><img src="data:," onerror="window.ran = 1">';
        document.body.append(document.createRange().createContextualFragment(planted));
      }),
  );
  expect(blocked).toEqual(['script-src-attr', 'script-src-elem', 'style-src-elem']);
  expect(await page.evaluate(() => window.ran)).toBeUndefined();
  await page.close();
});

test('a page that cannot load says so, and Retry brings it', async ({ page }) => {
  await page.goto('/cart');
  await expect(page.getByText('Your cart is empty')).toBeVisible();
  await inspect(page, 'cart-empty');
  await failUntilRetry(page, '**/api/search*');
  await page.getByRole('link', { name: 'Start Shopping' }).click();
  await expect(page.getByText('The shop could not be reached')).toBeVisible();
  await inspect(page, 'shop-error');

  await page.getByRole('button', { name: 'Retry' }).click();
  await expect(page.getByRole('link', { name: 'Muscoth Halwa' })).toBeVisible();
});

test('a page or a section that fails leaves the header and the cart, and Back leads away from it', async ({
  browser,
  shop,
}) => {
  // A page of its own, since the usual one fails a test on any error.
  const page = await browser.newPage();
  await visit(page, `${shop.url}/faqs`);
  await page.route('**/assets/cart-page-*.js', (route) => route.abort());
  await page.getByRole('link', { name: 'Cart, items: 0' }).click();
  await expect(page.getByRole('main').getByRole('heading', { name: 'This did not load' })).toBeVisible();
  await expectCartCount(page, 0);
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Frequently Asked Questions' })).toBeVisible();

  await page.route('**/api/home', async (route) =>
    route.fulfill({ json: { ...(await (await route.fetch()).json()), districts: null } }),
  );
  await page.getByRole('banner').locator('a[href="/"]').click();
  await expect(page.getByRole('alert')).toHaveText('This part of the page did not load.');
  await expect(page.locator('#about')).toBeVisible();

  await page.route('**/api/products/udangudi-karupatti', (route) =>
    route.fulfill({ json: { slug: 'udangudi-karupatti' } }),
  );
  await page.getByRole('link', { name: 'Shop Now: Tirunelveli Halwa' }).first().click();
  const halwa = page.getByRole('heading', { name: 'Tirunelveli Halwa', level: 1 });
  await expect(halwa).toBeVisible();
  await page.getByRole('link', { name: 'Udangudi Karupatti' }).click();
  await expect(page.getByRole('heading', { name: 'This did not load' })).toBeVisible();
  await page.goBack();
  await expect(halwa).toBeVisible();
  await page.close();
});

test('a rendered page comes alive without asking for its data again, even over damaged storage', async ({
  page,
}) => {
  await page.addInitScript(() =>
    Object.assign(localStorage, { cartItems: '[null,{"sku":1}]', user: '{broken' }),
  );
  const calls = [];
  page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
  await addToCart(page, 'marthandam-honey');
  await expect(page.getByRole('link', { name: 'Cart, items: 1' })).toBeVisible();
  expect(calls).toEqual([]);
});

test.describe('before any script has run', () => {
  test.use({ javaScriptEnabled: false, ownContext: true });

  test('the shop can be searched and its products read', async ({ page }) => {
    await page.goto('/shop');
    await page.getByRole('searchbox').fill('cardamom');
    await page.getByRole('searchbox').press('Enter');
    await page.getByRole('link', { name: 'Bodi Green Cardamom' }).click();
    await expect(page.getByText('Available: 50 units')).toBeVisible();
  });
});
