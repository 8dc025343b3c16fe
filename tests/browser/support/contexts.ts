// A new browser context has empty caches and a new renderer, which is a quarter of a short test's work.
// So a worker keeps one context for each set of options, and each test gets new pages and empty storage in it.
import { test } from '@playwright/test';
import { recordNotices } from './notices';

/** By options: a page that stays open, so that its renderer does. With `--process-per-site` the tests' pages share that. */
const keepers = new Map();

async function newContext(browser, options) {
  const context = await browser.newContext(options);
  await context.addInitScript(recordNotices);
  return context;
}

/** After a failure Playwright describes only a context's first page, which is the keeper. */
async function closePage(page) {
  if (test.info().errors.length > 0)
    await test.info().attach(page.url(), { body: await page.ariaSnapshot() });
  await page.close();
}

export async function lendNewContext(browser, options, provide) {
  const context = await newContext(browser, options);
  await provide(context);
  await context.close();
}

export async function lendSharedContext(browser, options, provide) {
  const key = JSON.stringify(options);
  let keeper = keepers.get(key);
  keepers.delete(key);
  if (!keeper) {
    keeper = await (await newContext(browser, options)).newPage();
    await keeper.goto('/robots.txt');
    await keeper.evaluate(() => void (window.RealDate = Date));
  }
  const context = keeper.context();
  await keeper.evaluate(() => localStorage.clear());
  await Promise.all([context.clearCookies(), context.clearPermissions(), context.setOffline(false)]);

  await provide(context);

  for (const page of context.pages()) if (page !== keeper) await closePage(page);
  // `page.clock` belongs to the whole context, and can't be taken out again.
  if (await keeper.evaluate(() => Date === window.RealDate)) keepers.set(key, keeper);
  else await context.close();
}
