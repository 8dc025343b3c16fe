import { expect, inspect, shopOfTheirOwn, signInWithCode, test as base } from './fixtures';

/** Runs in the page. Notices last only seconds, so this keeps what a screen reader would have heard. */
function listenToLiveRegions() {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { target } of changes) {
      const region = (target instanceof Element ? target : target.parentElement)?.closest('[aria-live]');
      if (region?.checkVisibility()) window.heard.push(region.textContent);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

/** These tests change prices and empty shelves, so they share a shop that no others use. */
export const test = base.extend({
  shop: shopOfTheirOwn(),
  context: async ({ context }, provide) => {
    await context.addInitScript(listenToLiveRegions);
    await provide(context);
  },
});

/** Checks a screen as `inspect` does, and on the narrowest phone too. */
export async function look(page, name) {
  await inspect(page, name);
  const size = page.viewportSize();
  await page.setViewportSize({ width: 320, height: 640 });
  expect(await page.evaluate(() => document.documentElement.scrollWidth), `${name} fits 320 px`).toBe(320);
  await page.setViewportSize(size);
}

/** Puts these keys in the browser's storage, as an earlier visit would have. */
export async function store(page, keys) {
  await page.goto('/api/health');
  await page.evaluate((pairs) => void Object.assign(localStorage, pairs), keys);
}

/** For tests that aren't about signing in. Gives the same shopper as a client of the API. */
export async function signedIn(page, shop) {
  const shopper = await shop.shopper();
  await store(page, {
    authToken: shopper.token,
    user: JSON.stringify(shopper.user),
    isAuthenticated: 'true',
  });
  return shopper;
}

/** One phone gets a second code only after a wait. */
export async function signInAgain(page, shop, { phone }) {
  await shop.process.setClock(Date.now() + 60_000);
  await signInWithCode(page, phone);
  await expect(page).not.toHaveURL('/login');
  await shop.process.setClock(null);
}

export async function lineFor(shop, slug, quantity = 1) {
  return { sku: (await shop.pack(slug)).sku, quantity };
}

/** Opens a page with navigation state, as a link inside the shop would. */
export async function arriveWith(page, path, state) {
  await page.goto('/api/health');
  await page.evaluate(
    ([url, usr]) => history.replaceState({ usr, key: 'test', idx: 0 }, '', url),
    [path, state],
  );
  await page.reload();
}

export function rowOf(page, name) {
  return page.getByRole('main').getByRole('listitem').filter({ hasText: name });
}

export function button(within, name) {
  return within.getByRole('button', { name });
}

export function expectBadge(page, count) {
  return expect(page.getByRole('link', { name: `Cart, items: ${count}` })).toBeVisible();
}

export async function expectNotice(page, text) {
  await expect.poll(() => page.evaluate(() => window.heard.join('\n'))).toContain(text);
  await page.evaluate(() => void (window.heard = []));
}
