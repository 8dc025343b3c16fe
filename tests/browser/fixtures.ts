import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';
import { newPhone } from '../support/client.js';
import { openShop } from '../support/shop.js';
import { ADMIN, stage } from '../support/stage.js';

export { expect };

/** What a page must never do: throw, fail to hydrate, break its content security policy, or call another site. */
export function watchForFaults(page, ...origins) {
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => {
    if (message.type() === 'error' && !message.text().startsWith('Failed to load resource'))
      faults.push(message.text());
  });
  page.on('request', (request) => {
    if (/^https?:/.test(request.url()) && !origins.some((origin) => request.url().startsWith(origin)))
      faults.push(`Asked for ${request.url()}`);
  });
  return faults;
}

/** A `shop` fixture. Each call gives another, which only the tests that use it share. */
export function shopOfTheirOwn(prepare) {
  const fixture = async ({ database }, provide) => {
    const shop = await openShop(database);
    await prepare?.(shop);
    await provide(shop);
    await shop.process.stop();
  };
  return [fixture, { scope: 'worker' }];
}

export const test = base.extend({
  database: ['sqlite', { option: true, scope: 'worker' }],
  /** Local stand-ins that a page may call. */
  otherOrigins: [[], { option: true }],
  launchOptions: [
    ({ database: _ }, provide) => provide({ executablePath: stage().chromium, args: ['--disable-quic'] }),
    { scope: 'worker' },
  ],
  shop: shopOfTheirOwn(),
  baseURL: ({ shop }, provide) => provide(shop.url),
  page: async ({ page, baseURL, otherOrigins }, provide) => {
    const faults = watchForFaults(page, baseURL, ...otherOrigins);
    await provide(page);
    expect(faults).toEqual([]);
  },
});

/** Checks the screen for sideways scrolling and accessibility faults, and keeps a picture of it in test-results/screens. */
export async function inspect(page, name) {
  // Until a long page's lower parts are laid out, their text has no true place, and axe takes the wrong background for it.
  await expect(page.locator('[class*=waiting]')).toHaveCount(0);
  await page.evaluate(() => document.fonts.ready.then(() => window.scrollTo(0, 0)));
  const width = page.viewportSize().width;
  expect(await page.evaluate(() => document.documentElement.scrollWidth), `${name} fits the screen`).toBe(
    width,
  );
  const { violations } = await new AxeBuilder({ page }).analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${name}, ${id}: ${html}`))).toEqual(
    [],
  );
  await page.screenshot({ path: `test-results/screens/${name}-${width}.png`, fullPage: true });
}

export async function signInWithCode(page, phone = newPhone()) {
  await page.getByLabel('Mobile number').fill(phone);
  await page.getByRole('button', { name: 'Send OTP' }).click();
  const sms = await page.getByText(/\d{6} is your Porunai sign-in code/).textContent();
  await page.getByLabel('6-digit code').fill(sms.slice(0, 6));
  await page.getByRole('button', { name: 'Verify OTP' }).click();
}

export async function signInWithPassword(page, { email, password }) {
  await page.getByLabel('Email', { exact: true }).fill(email);
  await page.getByLabel('Password', { exact: true }).fill(password);
  await page.getByRole('button', { name: 'Sign In', exact: true }).click();
}

export function openAccountMenu(page) {
  return page.getByRole('banner').getByLabel('Account').click();
}

export async function signInAsAdmin(page) {
  await signInWithPassword(page, ADMIN);
}

/** A phone has all of the panel's menus behind one button. */
export function openPanelMenu(page, menu) {
  const nav = page.getByRole('navigation', { name: 'Panel' });
  const isPhone = page.viewportSize().width < 900;
  return (isPhone ? nav.getByRole('button', { name: 'Menu' }) : nav.getByText(menu, { exact: true })).click();
}

export async function followInPanel(page, name, menu) {
  await openPanelMenu(page, menu);
  await page.getByRole('navigation', { name: 'Panel' }).getByRole('link', { name }).click();
}

export async function addToCart(page, slug) {
  await page.goto(`/fooditem/${slug}`);
  await page.getByRole('button', { name: 'Add to Cart' }).click();
  await expect(page.getByText('added to cart')).toBeVisible();
}

export async function fillCheckout(page, name = 'Test Shopper') {
  const form = page.getByRole('main');
  await form.getByLabel('Full name').fill(name);
  await form.getByLabel('Address', { exact: true }).fill('12 North Car Street, Town');
  await form.getByLabel('District').selectOption('Tirunelveli');
  await form.getByLabel('PIN code').fill('627 006');
  await form.getByLabel('UPI ID').fill('test@bank');
}

export function placeOrder(page, total) {
  return page.getByRole('button', { name: `Place Order · ${total}`, exact: true }).click();
}

/** Opens a page as someone who signed in earlier. */
export async function arriveAs(page, shopper, path) {
  await page.goto('/robots.txt');
  await page.evaluate(
    ({ token, user }) => Object.assign(localStorage, { authToken: token, user: JSON.stringify(user) }),
    { token: shopper.token, user: shopper.user },
  );
  await page.goto(path);
}

/** Fails some calls until Retry is tapped. A page also tries again by itself, which would take the button away first. */
export async function failUntilRetry(page, pattern) {
  const listen = () =>
    document.addEventListener('click', ({ target }) => (window.lastTap = target.textContent), true);
  await page.addInitScript(listen);
  await page.evaluate(listen);
  let hasRetried = false;
  await page.route(pattern, async (route) => {
    hasRetried ||= (await page.evaluate(() => window.lastTap).catch(() => '')) === 'Retry';
    await (hasRetried ? route.continue() : route.abort());
  });
}
