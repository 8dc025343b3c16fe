import { expect, shopOfTheirOwn, test as base } from './fixtures';

/** These tests quote the sample's prices and stock, so they share a shop in which no others buy or edit. */
export const test = base.extend({
  shop: shopOfTheirOwn(),
});

export function isPhone(page) {
  return page.viewportSize().width < 860;
}

/** Opens a page, and waits until its script has taken over. */
export async function visit(page, path) {
  await page.goto(path);
  await expect(page.getByRole('button', { name: /Send Message|செய்தியை அனுப்புக/ })).toBeEnabled();
  await expect(page.locator('[class*=waiting]')).toHaveCount(0);
}

/** Where the shop's links are: in the header, or on a phone behind its button. */
export async function openMenu(page) {
  if (!isPhone(page)) return page.getByRole('banner');
  await page.getByRole('button', { name: 'Menu' }).click();
  return page.getByRole('dialog', { name: 'Menu' });
}

/** Goes to a path as code inside the shop would, with navigation state. */
export function navigate(page, path, state) {
  return page.evaluate(
    ([path, usr]) => {
      history.pushState({ usr, key: path, idx: history.state.idx + 1 }, '', path);
      dispatchEvent(new PopStateEvent('popstate'));
    },
    [path, state],
  );
}

export function namesOnCards(place) {
  return place.getByRole('listitem').getByRole('heading', { level: 3 });
}

/** Keeps the answers to some requests back, and gives the way to let them go or to fail them. */
export async function holdBack(page, pattern) {
  let release;
  const verdict = new Promise((resolve) => (release = resolve));
  await page.route(pattern, async (route) => route[await verdict]());
  return release;
}
