import path from 'node:path';
import { defineConfig } from 'vitest/config';
import { shortLivedOptions } from './support/runner/node-options.js';

const root = import.meta.dirname;
// Tests that import our packages get their source.
const resolve = {
  alias: [
    { find: /^@porunai\/domain\/(.*)/, replacement: path.join(root, '../domain/src/$1') },
    { find: /^@porunai\/kit\/(.*)/, replacement: path.join(root, '../plugins/kit/src/$1') },
  ],
};
const execArgv = shortLivedOptions();

export default defineConfig({
  root,
  test: {
    // Many tests wait for the shop's jobs, so there is one more than a small machine has cores.
    maxWorkers: 3,
    projects: [
      {
        resolve,
        test: {
          name: 'unit',
          root,
          include: ['unit/**/*.test.ts'],
          isolate: false,
          execArgv,
          setupFiles: 'support/runner/property-seed.js',
          testTimeout: 120_000,
        },
      },
      {
        resolve,
        test: {
          name: 'api',
          root,
          include: ['api/**/*.test.ts'],
          // A worker keeps its modules, and so its shops, from one file to the next.
          isolate: false,
          execArgv,
          globalSetup: 'support/runner/stage.js',
          // These only end a hang. Beside the browser tests, a first start with the sample can take minutes.
          testTimeout: 600_000,
          hookTimeout: 600_000,
        },
      },
    ],
  },
});
