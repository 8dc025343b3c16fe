import { randomUUID } from 'node:crypto';
import fs from 'node:fs';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import zlib from 'node:zlib';
import { Header, Pax } from 'tar';
import { flush } from '../storage/flush';
import { removeTemporary, temporary } from '../storage/temporary';
import { CHECKSUMS, checksumLine, newChecksum } from './format';

export interface Entry {
  name: string;
  bytes: Buffer;
}

const BLOCK = 512;

function* blocksOf({ name, bytes }: Entry): Iterable<Buffer> {
  const header = new Header({ path: name, size: bytes.length, type: 'File', mode: 0o600, mtime: new Date() });
  const block = Buffer.alloc(BLOCK);
  if (header.encode(block)) yield new Pax({ path: name }).encode();
  yield block;
  yield bytes;
  yield Buffer.alloc((BLOCK - (bytes.length % BLOCK)) % BLOCK);
}

async function* tarOf(entries: AsyncIterable<Entry>): AsyncIterable<Buffer> {
  let checksums = '';
  for await (const entry of entries) {
    checksums += checksumLine(entry.name, newChecksum().update(entry.bytes));
    yield* blocksOf(entry);
  }
  yield* blocksOf({ name: CHECKSUMS, bytes: Buffer.from(checksums) });
  yield Buffer.alloc(2 * BLOCK);
}

/** The file appears whole or not at all, and only its owner can read it. */
export async function writeArchive(file: string, entries: AsyncIterable<Entry>): Promise<void> {
  const draft = temporary(`${file}.${randomUUID().slice(0, 8)}.partial`);
  try {
    const fd = fs.openSync(draft, 'wx', 0o600);
    await pipeline(
      tarOf(entries),
      zlib.createGzip({ level: 3, chunkSize: 1 << 18 }),
      fs.createWriteStream(draft, { fd }),
    );
    flush(draft);
    fs.renameSync(draft, file);
    flush(path.dirname(file));
  } finally {
    removeTemporary(draft);
  }
}
