// A process of its own, which turns the picture on its standard input into WebP on its standard output.
import fs from 'node:fs/promises';
import { buffer } from 'node:stream/consumers';
import sharp from 'sharp';
import { encodeWebp } from './encode';

async function main(): Promise<void> {
  // If memory runs out, Linux is to end this process and not the shop. Other systems have no such file.
  await fs.writeFile('/proc/self/oom_score_adj', '1000').catch(() => undefined);
  sharp.concurrency(1);
  process.stdout.write(await encodeWebp(await buffer(process.stdin)));
}

main().catch(() => (process.exitCode = 1));
