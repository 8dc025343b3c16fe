import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { libraries, parts } from '../../../cli/launch/package.mjs';
import { ROOT } from '../../../cli/launch/steps.mjs';

const read = (file) => fs.readFileSync(path.join(ROOT, file), 'utf8');
const manifest = JSON.parse(read('package.json'));

function run(script, args, env = {}) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [script, ...args], {
    env,
    encoding: 'utf8',
  });
  return [status, stdout + stderr];
}

test('the package depends on every library that its server loads, at the locked version', () => {
  expect(manifest.dependencies).toEqual(libraries().shared);
});

test('every part has the package’s version', () => {
  const versions = parts().map((part) => JSON.parse(read(`${part}/package.json`)).version);
  expect(new Set(versions)).toEqual(new Set([manifest.version]));
});

test('the lockfile names no registry', () => {
  expect(read('package-lock.json')).not.toMatch(/"resolved": "https?:/);
});

test('installing in a checkout builds and prints nothing', () => {
  expect(run(path.join(ROOT, 'cli/launch/prepare.mjs'), [])).toEqual([0, '']);
});

test('the help of a checkout lists each command by the name of its script', () => {
  const [, help] = run(path.join(ROOT, manifest.bin.porunai), ['--help']);
  const listed = [...help.matchAll(/^ {2}(\S+)/gm)].map(([, name]) => name);
  const scripts = Object.keys(manifest.scripts).filter((name) =>
    /main\.mjs|lean\.sh/.test(manifest.scripts[name]),
  );
  expect(listed.sort()).toEqual(scripts.sort());
});

describe('the command of a package that was never built', () => {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-launcher-'));
  const porunai = (args, env) => run(path.join(folder, manifest.bin.porunai), args, env);
  beforeAll(() => {
    for (const file of ['package.json', 'cli/launch'])
      fs.cpSync(path.join(ROOT, file), path.join(folder, file), { recursive: true });
  });
  afterAll(() => fs.rmSync(folder, { recursive: true }));

  test.each([
    [['--version'], 0, `${manifest.version}\n`],
    [[], 0, 'Usage: porunai COMMAND'],
    [['start', '--help'], 0, 'admin-password'],
    [['strat'], 1, 'There is no command "strat".'],
    [['constructor'], 1, 'There is no command "constructor".'],
    [['start', '--port', '80'], 1, '"start" takes no arguments.'],
    [['dev'], 1, 'built already: run porunai start'],
    [['start'], 1, 'it was never built'],
  ])('%j', (args, code, words) => {
    expect(porunai(args)).toEqual([code, expect.stringContaining(words)]);
  });

  test('is named as it was typed, and offers nothing that needs the source', () => {
    const [, help] = porunai(['--help'], { npm_command: 'exec' });
    expect(help).toContain('Usage: npx porunai COMMAND');
    expect(help).not.toMatch(/npm run|^ {2}(dev|build)/m);
  });
});
