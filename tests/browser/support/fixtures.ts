import { test as base } from '@playwright/test';
import { stage } from '../../support/runner/stage.js';
import { sharedShop } from '../../support/shop/shared-shop.js';
import { lendNewContext, lendSharedContext } from './contexts';
import { expect } from './expect';
import { watchForFaults } from './faults';

export { expect };

// A test's page lives for seconds, so V8's optimising compilers and a software GPU cost more than they save.
const CHROMIUM_ARGS = ['--disable-quic', '--disable-gpu', '--js-flags=--max-opt=1', '--process-per-site'];

// Playwright starts a new worker, and so a new shop, for a spec that adds or replaces a worker-scoped fixture.
export const test = base.extend({
  sharedDatabase: ['sqlite', { option: true, scope: 'worker' }],
  ownDatabase: ['postgres', { option: true, scope: 'worker' }],
  launchOptions: [
    ({ sharedDatabase: _ }, provide) => provide({ executablePath: stage().chromium, args: CHROMIUM_ARGS }),
    { scope: 'worker' },
  ],
  /** Added to the environment of the worker's shop. */
  shopEnvironment: {},
  shop: async ({ sharedDatabase, shopEnvironment }, provide) => {
    const shop = await sharedShop(sharedDatabase, shopEnvironment);
    await provide(shop);
    await shop.release();
  },
  baseURL: ({ shop }, provide) => provide(shop.url),

  /** Local stand-ins that a page may call. */
  otherOrigins: [[], { option: true }],
  /** For a test that needs empty caches, adds a route or a script to its whole context, or sets an option not named below. */
  ownContext: [false, { option: true }],
  context: ({ browser, ownContext, baseURL, viewport, isMobile, hasTouch, userAgent }, provide) => {
    const lend = ownContext ? lendNewContext : lendSharedContext;
    return lend(browser, { baseURL, viewport, isMobile, hasTouch, userAgent }, provide);
  },
  page: async ({ page, baseURL, otherOrigins }, provide) => {
    const faults = watchForFaults(page, baseURL, ...otherOrigins);
    await provide(page);
    expect(faults).toEqual([]);
  },
});
