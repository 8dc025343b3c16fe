// How long a tap takes to show its result, on a phone whose processor is four times slower than the machine's.
import assert from 'node:assert/strict';
import { setTimeout as sleep } from 'node:timers/promises';

const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const SLOWDOWN = 4;
/** About as soon as a person can find the button on a page that has just come alive. */
const LOOKING_MS = 500;

const button = (name) => (page) => page.getByRole('button', { name });
const text = (words) => `//*[not(self::script)][text()[contains(., "${words}")]]`;
const DIALOG = '//dialog[@open]';
const PRODUCT = '/fooditem/tirunelveli-halwa';

/** Each is the first tap of a first visit. `shows` is the XPath of its result. */
export const TAPS = {
  'Add to Cart, on a product’s page': {
    at: PRODUCT,
    on: button('Add to Cart'),
    shows: text('added to cart'),
  },
  'Add, on a card of one pack': {
    at: '/shop?q=sungudi',
    on: (page) => page.locator('main button[aria-label^=Add]:not([aria-haspopup])'),
    shows: text('added to cart'),
  },
  'Add, on a card of several packs': {
    at: '/shop',
    on: (page) => page.locator('main button[aria-label^=Add][aria-haspopup]'),
    shows: DIALOG,
  },
  'A product’s card': {
    at: '/shop?q=seedai',
    on: (page) => page.getByRole('main').getByRole('link', { name: 'Seedai', exact: true }),
    shows: '//article//h1',
  },
  Filters: { at: '/shop', on: button('Filters'), shows: DIALOG },
  Menu: { at: '/', on: button('Menu'), shows: DIALOG },
  Search: { at: '/', on: (page) => page.getByRole('link', { name: 'Find a product' }), shows: DIALOG },
  'One more, in the cart': {
    at: '/cart',
    isPersonal: true,
    on: button('One more'),
    shows: '//a[@aria-label="Cart, items: 4"]',
  },
};

/** Runs in the page. The clock goes from the lifted finger to the end of the frame that has the result. */
function watchFor(xpath) {
  const isShown = () =>
    document.evaluate(`boolean(${xpath})`, document, null, XPathResult.BOOLEAN_TYPE).booleanValue;
  window.tapTime = new Promise((resolve) => {
    const look = (from) =>
      requestAnimationFrame(() =>
        isShown() ? setTimeout(() => resolve(performance.now() - from)) : look(from),
      );
    addEventListener('pointerup', ({ timeStamp }) => look(timeStamp), { once: true, capture: true });
  });
  return isShown();
}

export async function timeTap(browser, baseURL, { at, on, shows }, storage) {
  const context = await browser.newContext({ ...PHONE, baseURL });
  try {
    const page = await context.newPage();
    await page.goto('/robots.txt');
    await page.evaluate((pairs) => void Object.assign(localStorage, pairs), storage);
    await (await context.newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: SLOWDOWN });
    await page.goto(at, { waitUntil: 'networkidle' });
    const target = on(page).first();
    await target.tap({ trial: true });
    const { x, y, width, height } = await target.boundingBox();
    assert.equal(await page.evaluate(watchFor, shows), false, `${shows} was there before the tap`);
    await sleep(LOOKING_MS);
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    const never = sleep(15_000, undefined, { ref: false }).then(() => assert.fail(`${shows} never came`));
    return Math.round(await Promise.race([page.evaluate(() => window.tapTime), never]));
  } finally {
    await context.close();
  }
}
