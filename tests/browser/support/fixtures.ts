import { test as base, expect } from '@playwright/test';
import { stage } from '../../support/runner/stage.js';
import { sharedShop } from '../../support/shop/shared-shop.js';
import { watchForFaults } from './faults';
import { recordNotices } from './notices';

export { expect };

// A test's page lives for seconds, so V8's optimising compilers and a software GPU cost more than they save.
const CHROMIUM_ARGS = ['--disable-quic', '--disable-gpu', '--js-flags=--max-opt=1'];

// Playwright starts a new worker, and so a new shop, for a spec that adds or replaces a worker-scoped fixture.
export const test = base.extend({
  sharedDatabase: ['sqlite', { option: true, scope: 'worker' }],
  ownDatabase: ['postgres', { option: true, scope: 'worker' }],
  launchOptions: [
    ({ sharedDatabase: _ }, provide) => provide({ executablePath: stage().chromium, args: CHROMIUM_ARGS }),
    { scope: 'worker' },
  ],
  /** Added to the environment of the worker's shop. */
  shopEnvironment: [{}, { scope: 'worker' }],
  shop: async ({ sharedDatabase, shopEnvironment }, provide) =>
    provide(await sharedShop(sharedDatabase, shopEnvironment)),
  baseURL: ({ shop }, provide) => provide(shop.url),

  /** Local stand-ins that a page may call. */
  otherOrigins: [[], { option: true }],
  context: async ({ context }, provide) => {
    await context.addInitScript(recordNotices);
    await provide(context);
  },
  page: async ({ page, baseURL, otherOrigins }, provide) => {
    const faults = watchForFaults(page, baseURL, ...otherOrigins);
    await provide(page);
    expect(faults).toEqual([]);
  },
});
