// What the test commands are made of. Every step runs even after one has failed, and `run` ends with a summary.
import { exec, spawn } from 'node:child_process';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { compileServer } from '../../../cli/launch/compile.mjs';
import { install } from '../../../cli/launch/install.mjs';
import { ROOT } from '../../../cli/launch/steps.mjs';
import { shortLivedOptions } from './node-options.js';
import { ofPlaywright, ofVitest, summaryOf, timesOf } from './results.js';

const REPORTS = path.join(ROOT, 'test-results');
const results = [];
const times = [];

/** Does some work, and keeps how long it took for the summary. */
export async function phase(name, work) {
  const startedAt = Date.now();
  console.log(`\n${name}…`);
  try {
    return await work();
  } finally {
    times.push({ name, ms: Date.now() - startedAt });
  }
}

/** A command that counts as one test. Checks run side by side, so each one's output is shown when it ends. */
export function check(command, name = command) {
  return new Promise((resolve) =>
    exec(command, { cwd: ROOT, maxBuffer: Infinity }, (error, stdout, stderr) => {
      console.log(`\n$ ${name}\n${stdout}${stderr}`.trimEnd());
      results.push({ name, hasPassed: !error, why: `${stdout}${stderr}` });
      resolve(!error);
    }),
  );
}

export function checkScript(script) {
  return check(`npm run --silent ${script}`, `npm run ${script}`);
}

export async function checkInTurn(...scripts) {
  for (const script of scripts) await checkScript(script);
}

/** A skipped test counts as failed. So does a runner that fails, or runs nothing, with no failed test to show for it. */
async function runTests(command, report, resultsIn, env) {
  console.log(`$ ${command}`);
  const runner = spawn(command, { cwd: ROOT, shell: true, env: { ...process.env, ...env } });
  // Through pipes, since two runners that share a terminal would redraw each other's lines.
  runner.stdout.pipe(process.stdout);
  runner.stderr.pipe(process.stderr);
  const [status] = await once(runner, 'close');
  const isOk = status === 0;
  const own = fs.existsSync(report) ? resultsIn(JSON.parse(fs.readFileSync(report, 'utf8'))) : [];
  results.push(...own);
  if ((!isOk || own.length === 0) && own.every(({ hasPassed }) => hasPassed))
    results.push({
      name: command,
      hasPassed: false,
      why: 'It failed outside any test. See its output above.',
    });
}

export function runVitest(args, reportName = 'vitest') {
  const report = path.join(REPORTS, `${reportName}.json`);
  const reporters = `--reporter=default --reporter=json --outputFile.json="${report}"`;
  return runTests(`npx vitest run ${args} ${reporters}`, report, ofVitest);
}

export function runPlaywright() {
  const report = path.join(REPORTS, 'playwright.json');
  // Its workers take the options that it was started with.
  const playwright = `node ${shortLivedOptions().join(' ')} node_modules/@playwright/test/cli.js`;
  const command = `${playwright} test --config tests/playwright.config.js --reporter=list,json`;
  return runTests(command, report, ofPlaywright, { PLAYWRIGHT_JSON_OUTPUT_FILE: report });
}

/** Installs the packages, takes the steps, says what failed, and ends the process. */
export async function run(steps) {
  const startedAt = Date.now();
  fs.rmSync(REPORTS, { recursive: true, force: true });
  try {
    await phase('Installing', () => install().then(compileServer));
    await steps();
  } catch (error) {
    console.error(error);
    results.push({ name: 'Setting up', hasPassed: false, why: String(error) });
  }
  times.push({ name: 'In all', ms: Date.now() - startedAt });
  // Output to a pipe is lost if the process ends first.
  process.stdout.write(`\n${timesOf(times)}\n\n${summaryOf(results)}\n`, () =>
    process.exit(results.every(({ hasPassed }) => hasPassed) ? 0 : 1),
  );
}
