// `npm run test:quick`: lint and types of what changed, the unit tests, and one order through the API.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../cli/launch/steps.mjs';
import { check, checkScript, phase, run, runVitest } from './support/runner/runner.js';

/** More names than this would not fit on a command line, and the whole check is then no slower. */
const MOST_NAMED = 300;

function git(...args) {
  const { status, stdout } = spawnSync('git', args, { cwd: ROOT, encoding: 'utf8' });
  return status === 0 ? stdout : undefined;
}

/** All that differs from where this branch left main, committed or not. */
function changedFiles() {
  const base = git('merge-base', 'HEAD', 'main')?.trim() ?? 'HEAD';
  const lists = [
    git('diff', '-z', '--name-only', '--no-renames', base),
    git('ls-files', '-z', '--others', '--exclude-standard'),
  ];
  if (lists.includes(undefined)) throw new Error('test:quick asks git what changed, so it needs a checkout.');
  return lists.join('').split('\0').filter(Boolean);
}

async function lint(changed) {
  const files = changed.filter((file) => fs.existsSync(path.join(ROOT, file)));
  if (files.length > MOST_NAMED) return checkScript('lint');
  const quoted = (names) => names.map((name) => `'./${name.replaceAll("'", "'\\''")}'`).join(' ');
  const code = files.filter((file) => /\.([cm]?js|tsx?)$/.test(file));
  if (code.length > 0) await check(`npx oxlint ${quoted(code)}`, 'oxlint');
  if (files.length > 0)
    await check(`npx prettier --check --ignore-unknown --log-level warn ${quoted(files)}`, 'prettier');
}

/** The compiler itself checks only what a change can reach. */
async function checkTypes(changed) {
  const isTyped = (file) => /\.(mjs|tsx?|json)$/.test(file) && !file.startsWith('tests/');
  if (changed.some(isTyped)) await checkScript('typecheck');
}

async function buildAndSeed() {
  if (!(await checkScript('build'))) return undefined;
  // Imported only now, since it needs the installed packages.
  const { openStage } = await import('./support/runner/stage.js');
  return openStage({ onlySqlite: true });
}

await run(async () => {
  const changed = changedFiles();
  const [clearUp] = await phase('Building, checking what changed and seeding', () =>
    Promise.all([buildAndSeed(), lint(changed), checkTypes(changed)]),
  );
  if (!clearUp) return;
  delete process.env.TEST_MATRIX;
  await phase('Unit tests and one order', () =>
    runVitest('--config tests/vitest.config.js tests/unit/ smoke.test.ts'),
  );
  await clearUp();
});
