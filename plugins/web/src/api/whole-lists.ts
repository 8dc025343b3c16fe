import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import zlib from 'node:zlib';
import { language } from '@porunai/domain/i18n/locale';
import type { Context } from 'koa';

// A list of every pack is 35 MB of JSON at 10,000 products. So it is written piece by piece, between other requests,
// and only its compressed form is ever held: once for each language, whatever the query and however many ask at once.

interface Packed {
  gzip: Buffer;
  etag: string;
}
type Pieces = () => Promise<Iterable<string>>;

const PIECE_LENGTH = 64 * 1024;

/** Each is fresh, or has yet to be started. */
const kept = new Map<string, { packed: Promise<Packed>; isStarted: boolean }>();
let latestPacking: Promise<unknown> = Promise.resolve();

export function* jsonPieces(records: Iterable<unknown>): Generator<string> {
  let comma = '';
  yield '[';
  for (const record of records) {
    yield comma + JSON.stringify(record);
    comma = ',';
  }
  yield ']';
}

async function pack(pieces: Iterable<string>): Promise<Packed> {
  const zipper = zlib.createGzip();
  const zipped = buffer(zipper);
  let text = '';
  for (const piece of pieces) {
    text += piece;
    if (text.length < PIECE_LENGTH) continue;
    await new Promise((resolve) => zipper.write(text, resolve));
    text = '';
  }
  zipper.end(text);
  const gzip = await zipped;
  return { gzip, etag: `W/"${createHash('sha1').update(gzip).digest('base64url')}"` };
}

/** One list is packed at a time, and those who wait for their turn share it. */
function packedList(key: string, pieces: Pieces): Promise<Packed> {
  const known = kept.get(key);
  if (known) return known.packed;
  const entry = {
    isStarted: false,
    packed: latestPacking.then(async (): Promise<Packed> => {
      entry.isStarted = true;
      return pack(await pieces());
    }),
  };
  kept.set(key, entry);
  latestPacking = entry.packed.catch(() => kept.delete(key));
  return entry.packed;
}

/** Any change at all is in a list of everything. */
export function dropWholeLists(): void {
  for (const [key, { isStarted }] of kept) if (isStarted) kept.delete(key);
}

export async function sendWholeList(
  ctx: Context,
  name: string,
  type: 'json' | 'xml' | 'csv',
  pieces: Pieces,
): Promise<void> {
  const { gzip, etag } = await packedList(`${name} ${language()}`, pieces);
  ctx.status = 200;
  ctx.vary('Accept-Encoding');
  ctx.set('Cache-Control', 'no-cache');
  ctx.etag = etag;
  if (ctx.fresh) {
    ctx.status = 304;
    return;
  }
  ctx.type = type;
  const takesGzip = ctx.acceptsEncodings('gzip');
  if (takesGzip) ctx.set('Content-Encoding', 'gzip');
  ctx.body = takesGzip ? gzip : Readable.from(gzip).pipe(zlib.createGunzip());
}
