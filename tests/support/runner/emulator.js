import { execFile } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { promisify } from 'node:util';
import { ROOT } from '../../../cli/launch/steps.mjs';

export const EMULATOR_DIR = path.join(ROOT, 'tests/emulator');

/** Firebase's emulator weighs 240 MB, so it has a package of its own that only the tests install. */
export async function installEmulator() {
  const wanted = fs.readFileSync(path.join(EMULATOR_DIR, 'package-lock.json'), 'utf8');
  const installed = path.join(EMULATOR_DIR, 'node_modules/.installed-lock.json');
  if (fs.existsSync(installed) && fs.readFileSync(installed, 'utf8') === wanted) return;
  await promisify(execFile)('npm', ['ci', '--no-audit', '--no-fund'], { cwd: EMULATOR_DIR });
  fs.writeFileSync(installed, wanted);
}
