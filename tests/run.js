// `npm test`: sets everything up, runs every check even after one has failed, and counts them.
import { exec, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { compileServer } from '../cli/launch/compile.mjs';
import { install } from '../cli/launch/install.mjs';
import { ROOT } from '../cli/launch/steps.mjs';
import { installEmulator } from './support/emulator.js';

const REPORTS = path.join(ROOT, 'test-results');
const total = { passed: 0, failed: 0 };

function succeeds(command, env) {
  console.log(`\n$ ${command}`);
  return (
    spawnSync(command, { cwd: ROOT, shell: true, stdio: 'inherit', env: { ...process.env, ...env } })
      .status === 0
  );
}

/** Checks run side by side, so each one's output is shown when it ends. */
function check(script) {
  return new Promise((resolve) =>
    exec(`npm run --silent ${script}`, { cwd: ROOT, maxBuffer: Infinity }, (error, stdout, stderr) => {
      console.log(`\n$ npm run ${script}\n${stdout}${stderr}`);
      total[error ? 'failed' : 'passed']++;
      resolve(!error);
    }),
  );
}

async function checkInTurn(...scripts) {
  for (const script of scripts) await check(script);
}

/** A skipped test counts as failed. So does a runner that fails, or runs nothing, with no failed test to show for it. */
function runTests(command, report, count, env) {
  const isOk = succeeds(command, env);
  const { passed, all } = fs.existsSync(report)
    ? count(JSON.parse(fs.readFileSync(report, 'utf8')))
    : { passed: 0, all: 0 };
  total.passed += passed;
  total.failed += Math.max(all - passed, isOk && all > 0 ? 0 : 1);
}

async function runSuites() {
  // Imported only now, since it needs the installed packages.
  const { default: setStage } = await import('./support/stage.js');
  console.log('\nStarting PostgreSQL and loading the sample shop on both databases…');
  const clearUp = await setStage();

  const vitest = path.join(REPORTS, 'vitest.json');
  runTests(
    `npx vitest run --config tests/vitest.config.js --reporter=default --reporter=json --outputFile.json="${vitest}"`,
    vitest,
    (report) => ({
      passed: report.numPassedTests,
      all: report.numTotalTests,
    }),
  );

  const playwright = path.join(REPORTS, 'playwright.json');
  runTests(
    'npx playwright test --config tests/playwright.config.js --reporter=list,json',
    playwright,
    ({ stats }) => ({
      passed: stats.expected,
      all: stats.expected + stats.unexpected + stats.flaky + stats.skipped,
    }),
    { PLAYWRIGHT_JSON_OUTPUT_FILE: playwright },
  );
  await clearUp();
}

fs.rmSync(REPORTS, { recursive: true, force: true });
// It downloads while the shop installs and builds. If that fails, the tests that need it try again and say why.
const emulator = installEmulator().catch(() => undefined);
try {
  await install();
  await compileServer();
  console.log('\nBuilding the shop, and checking its source…');
  const [isBuilt] = await Promise.all([
    check('build').finally(() => checkInTurn('typecheck', 'imports')),
    check('lint'),
    emulator,
  ]);
  if (isBuilt) await runSuites();
} catch (error) {
  console.error(error);
  total.failed++;
}
console.log(`\n${total.passed} passed, ${total.failed} failed`);
process.exit(total.failed === 0 ? 0 : 1);
