import { isPhone } from './screens';

/** Opens a page, and waits until its script has taken over. */
export async function visit(page, path) {
  await page.goto(path);
  await page.waitForFunction(
    () =>
      document.querySelector('footer button[type=submit]:enabled:not([aria-disabled=true])') &&
      !document.querySelector('[class*=waiting]'),
  );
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

/** Opens a page with navigation state, as a link inside the shop would. */
export async function arriveWith(page, path, state) {
  await page.goto('/api/health');
  await page.evaluate(
    ([url, usr]) => history.replaceState({ usr, key: 'test', idx: 0 }, '', url),
    [path, state],
  );
  await page.reload();
}

/** Puts these keys in the browser's storage, as an earlier visit would have. */
export async function setStorage(page, keys) {
  await page.goto('/robots.txt');
  await page.evaluate((pairs) => void Object.assign(localStorage, pairs), keys);
}

/** Where the shop's links are: in the header, or on a phone behind its button. */
export async function openMenu(page) {
  if (!isPhone(page)) return page.getByRole('banner');
  await page.getByRole('button', { name: 'Menu' }).click();
  return page.getByRole('dialog', { name: 'Menu' });
}

export function openAccountMenu(page) {
  return page.getByRole('banner').getByLabel('Account').click();
}

/** Opens the panel's menu that has a link of this name. A phone has them all behind one button. */
export async function openPanelMenu(page, name) {
  const nav = page.getByRole('navigation', { name: 'Panel' });
  if (isPhone(page)) await nav.getByRole('button', { name: 'Menu' }).click();
  const menu = nav.locator('details:visible', { has: page.getByRole('link', { name, includeHidden: true }) });
  if ((await menu.getAttribute('open')) === null) await menu.locator('summary').click();
}

export async function followInPanel(page, name) {
  await openPanelMenu(page, name);
  await page.getByRole('navigation', { name: 'Panel' }).getByRole('link', { name }).click();
}
