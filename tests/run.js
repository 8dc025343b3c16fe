// `npm test`. With --release, it has the whole matrix of databases and widths, and the tests of installing too.
import { installEmulator } from './support/runner/emulator.js';
import { findChromiumAside } from './support/runner/programs.js';
import { checkInTurn, checkScript, phase, run, runPlaywright, runVitest } from './support/runner/runner.js';

const isRelease = process.argv.includes('--release');
if (isRelease) process.env.TEST_MATRIX = 'full';

// They download while the shop installs and builds. If that fails, the tests that need them try again and say why.
const tools = Promise.allSettled([installEmulator(), findChromiumAside()]);

/** Gives the way to clear up, or nothing if the build failed. */
async function buildAndSeed() {
  if (!(await checkScript('build'))) return undefined;
  await tools;
  // Imported only now, since it needs the installed packages.
  const { openStage } = await import('./support/runner/stage.js');
  return openStage();
}

await run(async () => {
  const checks = checkInTurn('typecheck', 'lint', 'imports');
  const clearUp = await phase('Building and seeding', buildAndSeed);
  if (clearUp) {
    // Side by side, each uses the time in which the other waits.
    await Promise.all([
      phase('Unit and API tests', () => runVitest('--config tests/vitest.config.js --maxWorkers 2')),
      phase('Browser tests', runPlaywright),
    ]);
    await clearUp();
  }
  await phase('Finishing lint, types and import rules', () => checks);
  if (isRelease && clearUp)
    await phase('Install tests', () => runVitest('--config tests/release/vitest.config.js', 'release'));
});
