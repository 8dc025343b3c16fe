// Lighthouse, as a phone, on the home, shop and product pages of a real demo shop: `npm run bench:web`.
// RUNS sets how often each page is measured. The exit code is 1 if a median misses its target.
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright';
import { ROOT, runQuietly, step } from '../cli/launch/steps.mjs';
import { findChromium } from '../tests/support/runner/programs.js';
import { startShop } from '../tests/support/shop/shop.js';
import { freePort } from '../tests/support/waiting.js';

const PAGES = { home: '/', shop: '/shop', product: '/fooditem/tirunelveli-halwa' };
const RUNS = Number(process.env.RUNS) || 5;
const SETTLE_MS = 2000;
const REPORTS = path.join(ROOT, 'test-results/lighthouse');

const score = (name) => ({
  of: ({ categories }) => Math.round(categories[name].score * 100),
  holds: (value) => value >= 95,
});
const audit = (name, below = Infinity, digits = 0) => ({
  of: ({ audits }) => Number(audits[name].numericValue.toFixed(digits)),
  holds: (value) => value < below,
});
const kilobytes = (type) => ({
  of: ({ audits }) =>
    Math.round(
      audits['resource-summary'].details.items.find((item) => item.resourceType === type).transferSize / 1000,
    ),
  holds: () => true,
});

const FIGURES = {
  Performance: score('performance'),
  Accessibility: score('accessibility'),
  'Best practices': score('best-practices'),
  SEO: score('seo'),
  'First paint (ms)': audit('first-contentful-paint'),
  'LCP (ms)': audit('largest-contentful-paint', 2000),
  'Blocking (ms)': audit('total-blocking-time'),
  CLS: audit('cumulative-layout-shift', 0.02, 3),
  'Script (kB)': kilobytes('script'),
  'All (kB)': kilobytes('total'),
  // Lighthouse's own measure of the processor. It falls when the machine is busy, and blocking time rises with that.
  'CPU index': { of: ({ environment }) => Math.round(environment.benchmarkIndex), holds: () => true },
};

async function loadLighthouse() {
  if (!fs.existsSync(path.join(import.meta.dirname, 'node_modules/.package-lock.json'))) {
    await step('Installing Lighthouse', () =>
      runQuietly('npm', ['ci', '--no-audit', '--no-fund'], { cwd: import.meta.dirname }),
    );
  }
  return (await import('lighthouse')).default;
}

/** Each run has a browser of its own, so nothing is cached. */
async function measure(lighthouse, url) {
  const port = await freePort();
  const args = [`--remote-debugging-port=${port}`];
  const browser = await chromium.launch({ executablePath: await findChromium({ whole: true }), args });
  try {
    // A browser that has just started is busy with its own pages, and would slow ours.
    await sleep(SETTLE_MS);
    const result = await lighthouse(url, { port, output: 'html', logLevel: 'error' });
    if (result.lhr.runtimeError) throw new Error(result.lhr.runtimeError.message);
    return result;
  } finally {
    await browser.close();
  }
}

function spreadOf(values) {
  const sorted = values.toSorted((a, b) => a - b);
  const [least, median, most] = [sorted[0], sorted[Math.floor(sorted.length / 2)], sorted.at(-1)];
  return { median, text: least === most ? String(median) : `${median} (${least}-${most})` };
}

const lighthouse = await loadLighthouse();
const DATA_DIR = fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-bench-'));
const shop = await startShop({ DATA_DIR });
const table = Object.fromEntries(Object.keys(FIGURES).map((name) => [name, {}]));
const misses = [];
try {
  fs.mkdirSync(REPORTS, { recursive: true });
  for (const [page, address] of Object.entries(PAGES)) {
    const runs = [];
    await step(`Measuring ${address}`, async () => {
      while (runs.length < RUNS) runs.push(await measure(lighthouse, shop.url + address));
    });
    fs.writeFileSync(path.join(REPORTS, `${page}.html`), runs.at(-1).report);
    for (const [name, { of, holds }] of Object.entries(FIGURES)) {
      const { median, text } = spreadOf(runs.map(({ lhr }) => of(lhr)));
      table[name][page] = text;
      if (!holds(median)) misses.push(`${page}: ${name} is ${median}`);
    }
  }
} finally {
  await shop.process.stop();
  fs.rmSync(DATA_DIR, { recursive: true, force: true });
}

console.table(table);
console.log(
  `Medians of ${RUNS} runs, with their range. The last reports are in ${path.relative(ROOT, REPORTS)}.`,
);
console.log(`${os.cpus().length} × ${os.cpus()[0].model}, load ${os.loadavg()[1].toFixed(1)}`);
console.log(misses.length > 0 ? `Missed:\n${misses.join('\n')}` : 'Every target holds.');
process.exitCode = misses.length > 0 ? 1 : 0;
