// A process of its own, which prints a picture as WebP. It reads the file that it is given, or else its standard input.
import fs from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import { becomeExpendable } from '@porunai/kit/jobs/expendable';
import sharp from 'sharp';
import { encodeWebp } from './encode';

async function main(): Promise<void> {
  await becomeExpendable();
  sharp.concurrency(1);
  const [file] = process.argv.slice(2);
  process.stdout.write(await encodeWebp(await (file ? fs.readFile(file) : buffer(process.stdin))));
}

main().catch(() => (process.exitCode = 1));
