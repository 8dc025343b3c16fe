import { defineConfig } from '@playwright/test';
import { PHONE, WIDE } from './browser/support/screens';

/** Each journey runs once: on a phone, in a shared shop on SQLite, unless its spec asks for something else. */
const ONCE = [
  {
    name: 'default',
    use: { ...PHONE, sharedDatabase: 'sqlite', ownDatabase: 'postgres' },
    // No shop depends on it, and it takes as long as twenty journeys.
    testIgnore: 'dev-server.spec.ts',
  },
];

const FULL_MATRIX = ['sqlite', 'postgres'].flatMap((database) => {
  const databases = { sharedDatabase: database, ownDatabase: database };
  return [
    {
      name: `phone-${database}`,
      use: { ...PHONE, ...databases },
      grepInvert: /@wide/,
      testIgnore: ['cms/**', 'dev-server.spec.ts'],
    },
    { name: `wide-${database}`, use: { ...WIDE, ...databases }, grepInvert: /@phone/ },
  ];
});

export default defineConfig({
  testDir: 'browser',
  outputDir: '../test-results/browser',
  globalSetup: './support/runner/stage.js',
  workers: 2,
  forbidOnly: true,
  timeout: 360_000,
  expect: { timeout: 15_000 },
  use: { screenshot: 'only-on-failure', actionTimeout: 15_000, navigationTimeout: 30_000 },
  projects: process.env.TEST_MATRIX === 'full' ? FULL_MATRIX : ONCE,
});
