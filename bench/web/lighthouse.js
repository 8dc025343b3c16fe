// Lighthouse's figures for one page, as a phone on its first visit.
import fs from 'node:fs';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright';
import { runQuietly, step } from '../../cli/launch/steps.mjs';
import { findChromium } from '../../tests/support/runner/programs.js';
import { freePort } from '../../tests/support/waiting.js';

const BENCH = path.dirname(import.meta.dirname);
const SETTLE_MS = 2000;

const score = (name) => ({
  of: ({ categories }) => Math.round(categories[name].score * 100),
  holds: (value) => value >= 95,
});
const audit = (name, below = Infinity, digits = 0) => ({
  of: ({ audits }) => Number(audits[name].numericValue.toFixed(digits)),
  // The cart and the checkout are personal, so they are drawn only after their script has asked for the data.
  holds: (value, { isPersonal }) => isPersonal || value < below,
});
const kilobytes = (type) => ({
  of: ({ audits }) =>
    Math.round(
      audits['resource-summary'].details.items.find((item) => item.resourceType === type).transferSize / 1000,
    ),
  holds: () => true,
});

export const FIGURES = {
  Performance: score('performance'),
  Accessibility: score('accessibility'),
  'Best practices': score('best-practices'),
  // Personal pages are closed to crawlers.
  SEO: { ...score('seo'), holds: (value, { isPersonal }) => isPersonal || value >= 95 },
  'First paint (ms)': audit('first-contentful-paint'),
  'LCP (ms)': audit('largest-contentful-paint', 2000),
  'Blocking (ms)': audit('total-blocking-time'),
  CLS: audit('cumulative-layout-shift', 0.02, 3),
  'Script (kB)': kilobytes('script'),
  'All (kB)': kilobytes('total'),
  // Lighthouse's own measure of the processor. It falls when the machine is busy, and blocking time rises with that.
  'CPU index': { of: ({ environment }) => Math.round(environment.benchmarkIndex), holds: () => true },
};

export async function loadLighthouse() {
  if (!fs.existsSync(path.join(BENCH, 'node_modules/.package-lock.json')))
    await step('Installing Lighthouse', () =>
      runQuietly('npm', ['ci', '--no-audit', '--no-fund'], { cwd: BENCH }),
    );
  return (await import('lighthouse')).default;
}

/** Each run has a browser of its own, so nothing is cached. `storage` is what an earlier visit left in it. */
export async function runLighthouse(lighthouse, url, storage) {
  const port = await freePort();
  const browser = await chromium.launchPersistentContext('', {
    executablePath: await findChromium({ whole: true }),
    args: [`--remote-debugging-port=${port}`],
    viewport: null,
  });
  try {
    if (storage) {
      const [page] = browser.pages();
      await page.goto(new URL('/robots.txt', url).href);
      await page.evaluate((pairs) => void Object.assign(localStorage, pairs), storage);
    }
    // A browser that has just started is busy with its own pages, and would slow ours.
    await sleep(SETTLE_MS);
    const result = await lighthouse(url, { port, output: 'html', logLevel: 'error' });
    if (result.lhr.runtimeError) throw new Error(result.lhr.runtimeError.message);
    return result;
  } finally {
    await browser.close();
  }
}
