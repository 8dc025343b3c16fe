// `npm test`: sets everything up, runs every check even after one has failed, and ends with what failed and a count.
import { exec, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { compileServer } from '../cli/launch/compile.mjs';
import { install } from '../cli/launch/install.mjs';
import { ROOT } from '../cli/launch/steps.mjs';
import { installEmulator } from './support/emulator.js';
import { findChromiumAside } from './support/programs.js';
import { ofPlaywright, ofVitest, summaryOf } from './support/results.js';

const REPORTS = path.join(ROOT, 'test-results');
const results = [];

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
      results.push({ name: `npm run ${script}`, hasPassed: !error, why: `${stdout}${stderr}` });
      resolve(!error);
    }),
  );
}

async function checkInTurn(...scripts) {
  for (const script of scripts) await check(script);
}

/** A skipped test counts as failed. So does a runner that fails, or runs nothing, with no failed test to show for it. */
function runTests(command, report, resultsIn, env) {
  const isOk = succeeds(command, env);
  const own = fs.existsSync(report) ? resultsIn(JSON.parse(fs.readFileSync(report, 'utf8'))) : [];
  results.push(...own);
  if ((!isOk || own.length === 0) && own.every(({ hasPassed }) => hasPassed))
    results.push({
      name: command,
      hasPassed: false,
      why: 'It failed outside any test. See its output above.',
    });
}

async function runSuites() {
  // Imported only now, since it needs the installed packages.
  const { default: setStage } = await import('./support/stage.js');
  console.log('\nStarting PostgreSQL and loading the sample shop on both databases…');
  process.env.PORUNAI_QUICK_START = path.join(REPORTS, 'quick-start.bin');
  fs.mkdirSync(REPORTS, { recursive: true });
  const clearUp = await setStage();

  const vitest = path.join(REPORTS, 'vitest.json');
  runTests(
    `npx vitest run --config tests/vitest.config.js --reporter=default --reporter=json --outputFile.json="${vitest}"`,
    vitest,
    ofVitest,
  );

  const playwright = path.join(REPORTS, 'playwright.json');
  runTests(
    'npx playwright test --config tests/playwright.config.js --reporter=list,json',
    playwright,
    ofPlaywright,
    { PLAYWRIGHT_JSON_OUTPUT_FILE: playwright },
  );
  await clearUp();
}

fs.rmSync(REPORTS, { recursive: true, force: true });
// They download while the shop installs and builds. If that fails, the tests that need them try again and say why.
const tools = Promise.allSettled([installEmulator(), findChromiumAside()]);
try {
  await install();
  await compileServer();
  console.log('\nBuilding the shop, and checking its source…');
  const [isBuilt] = await Promise.all([
    check('build').finally(() => checkInTurn('typecheck', 'imports')),
    check('lint'),
    tools,
  ]);
  if (isBuilt) await runSuites();
} catch (error) {
  console.error(error);
  results.push({ name: 'Setting up', hasPassed: false, why: String(error) });
}
// Output to a pipe is lost if the process ends first.
process.stdout.write(`\n${summaryOf(results)}\n`, () =>
  process.exit(results.every(({ hasPassed }) => hasPassed) ? 0 : 1),
);
