import { expect as base } from '@playwright/test';

export const expect = base.extend({
  /**
   * The same test as Playwright's own. That one describes the whole page each time it finds nothing, in case it is its
   * last try, and so holds up the page that it waits for. A failed test still gets that description.
   */
  async toBeVisible(locator, { timeout = this.timeout } = {}) {
    const state = this.isNot ? 'hidden' : 'visible';
    const failure = await locator.waitFor({ state, timeout }).catch((error) => error);
    return { pass: this.isNot === Boolean(failure), message: () => failure.message };
  },
});
