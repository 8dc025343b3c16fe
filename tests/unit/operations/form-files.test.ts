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
  vi.restoreAllMocks();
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

const TEN_MB = Buffer.concat([FIVE_MB, Buffer.alloc(5e6, 'murukku')]);
const inMegabytes = () => Array.from({ length: 10 }, (_, at) => TEN_MB.subarray(at * 1e6, (at + 1) * 1e6));

test('a large file reaches the disk before it has all come, and is removed if the rest never does', async () => {
  vi.stubEnv('TMPDIR', folder);
  const files = new FormFiles();
  let written;
  function* cutOff() {
    yield* inMegabytes();
    written = fs.statSync(path.join(folder, fs.readdirSync(folder)[0], '0')).size;
    throw new Error('The sender has gone');
  }
  await expect(files.keep(cutOff(), 'cut.jpg')).rejects.toThrow('The sender has gone');
  await files.remove();
  expect([written, fs.readdirSync(folder)]).toEqual([TEN_MB.length, []]);
});

test('a file is whole even if the disk fills in the middle of a write', async () => {
  vi.stubEnv('TMPDIR', folder);
  const { writeFile } = fs.promises;
  const writes = vi
    .spyOn(fs.promises, 'writeFile')
    .mockImplementationOnce(writeFile)
    .mockImplementationOnce(async (file, [chunk], options) => {
      await writeFile(file, chunk.subarray(0, 100), options);
      throw new Error('ENOSPC');
    });
  const file = await new FormFiles().keep(inMegabytes(), 'photo.jpg');
  expect([writes.mock.calls.length, TEN_MB.equals(Buffer.from(await file.arrayBuffer()))]).toEqual([2, true]);
});
