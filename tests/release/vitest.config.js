import { defineConfig } from 'vitest/config';

export default defineConfig({
  root: import.meta.dirname,
  // An install from git installs twice, and builds in between.
  test: { testTimeout: 300_000, hookTimeout: 1_800_000, reporters: 'verbose' },
});
