import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { FormFiles } from '../../../plugins/web/src/api/form-files';

const FIVE_MB = Buffer.alloc(5e6, 'halwa');
let folder;
beforeEach(() => void (folder = fs.mkdtempSync(path.join(os.tmpdir(), 'porunai-form-files-'))));
afterEach(() => {
  vi.unstubAllEnvs();
  fs.rmSync(folder, { recursive: true });
});

const isWhole = async (file) => FIVE_MB.equals(Buffer.from(await file.arrayBuffer()));

test('a form’s first files stay in memory, and the rest are on the disk until they are removed', async () => {
  vi.stubEnv('TMPDIR', folder);
  const files = new FormFiles();
  await files.keep([FIVE_MB], 'first.jpg');
  expect(fs.readdirSync(folder)).toEqual([]);
  const second = await files.keep([FIVE_MB.subarray(0, 7), FIVE_MB.subarray(7)], '../second.jpg');
  expect([second.name, await isWhole(second)]).toEqual(['../second.jpg', true]);
  expect(fs.readdirSync(folder, { recursive: true })).toHaveLength(2);
  void files.keep([FIVE_MB], 'still being written.jpg');
  await files.remove();
  expect(fs.readdirSync(folder)).toEqual([]);
});

test('without a temporary folder, they all stay in memory', async () => {
  vi.stubEnv('TMPDIR', path.join(folder, 'missing'));
  const files = new FormFiles();
  await files.keep([FIVE_MB], 'first.jpg');
  expect(await isWhole(await files.keep([FIVE_MB], 'second.jpg'))).toBe(true);
  await files.remove();
});
