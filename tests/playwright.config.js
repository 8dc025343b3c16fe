import { defineConfig } from '@playwright/test';

const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
const desktop = { viewport: { width: 1280, height: 800 } };

/** These are about behaviour more than layout, and a second run at 1280 px would add minutes. */
const PHONE_ONLY = [
  'accounts',
  'cart',
  'firebase',
  'going-back',
  'importing',
  'invoices',
  'light',
  'opening',
  'order-list',
  'packs',
  'paying',
  'search',
  'selling',
  'shopping',
  'taking',
  'tamil',
].map((name) => `${name}.spec.ts`);

export default defineConfig({
  testDir: 'browser',
  outputDir: '../test-results/browser',
  globalSetup: './support/stage.js',
  workers: 2,
  forbidOnly: true,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  use: { screenshot: 'only-on-failure', actionTimeout: 60_000 },
  projects: [
    { name: 'phone', use: { ...phone, database: 'sqlite' }, testIgnore: ['dev.spec.ts', 'cms.spec.ts'] },
    { name: 'desktop', use: { ...desktop, database: 'postgres' }, testIgnore: PHONE_ONLY },
  ],
});
