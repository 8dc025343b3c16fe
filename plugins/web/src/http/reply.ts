import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import zlib from 'node:zlib';
import type { CallName } from '@porunai/domain/api/contract';
import { FILE_TYPES, type FileAnswer } from '@porunai/domain/api/file';
import { logFailure } from '@porunai/kit/host';
import type { Context } from 'koa';

type Encoding = 'br' | 'gzip';

/** What a page was rendered with, as digests. */
export interface MadeFrom {
  calls: { name: CallName; input: object; digest: string }[];
  policy: string;
}

/** An answer as bytes. Each compressed form is made once, when a client first asks for it. */
export interface Reply {
  status: number;
  type: 'json' | 'html' | 'xml' | 'text' | 'svg' | 'png';
  plain: Buffer;
  compressed: Partial<Record<Encoding, Buffer | Promise<Buffer>>>;
  etag?: string;
  headers?: Record<string, string>;
  madeFrom?: MadeFrom;
}

const WORTH_COMPRESSING = 1024;
const brotli = promisify(zlib.brotliCompress);
const BROTLI_PARAMS = {
  // Higher qualities save little more, and take many times as long.
  [zlib.constants.BROTLI_PARAM_QUALITY]: 5,
  // A window of 256 kB spans a whole page. The default 4 MB stays with each thread that has used it.
  [zlib.constants.BROTLI_PARAM_LGWIN]: 18,
};
const compress: Record<Encoding, (bytes: Buffer) => Promise<Buffer>> = {
  br: (bytes) => brotli(bytes, { params: BROTLI_PARAMS }),
  gzip: promisify(zlib.gzip),
};

/** zlib gives a slice of 16 kB or more, and a short text lies in a shared 8 kB. Keeping the slice would keep all of that. */
export function trimmed(bytes: Buffer): Buffer {
  return bytes.length === bytes.buffer.byteLength ? bytes : Buffer.from(new Uint8Array(bytes).buffer);
}

export function replyOf(status: number, type: Reply['type'], content: string | Buffer): Reply {
  return {
    status,
    type,
    plain: typeof content === 'string' ? Buffer.from(content) : content,
    compressed: {},
  };
}

export function jsonReply(status: number, value: unknown): Reply {
  return replyOf(status, 'json', JSON.stringify(value));
}

function encodingFor({ request }: Context, { plain }: Reply): Encoding | undefined {
  if (plain.length < WORTH_COMPRESSING || !request.headers['accept-encoding']) return undefined;
  return (['br', 'gzip'] as const).find((name) => request.acceptsEncodings(name));
}

export async function sendReply(ctx: Context, reply: Reply, audience: 'public' | 'private'): Promise<void> {
  // Every cached answer comes through here, and the context's shorthands for these two are slow.
  const { request, response } = ctx;
  response.status = reply.status;
  if (reply.headers) response.set(reply.headers);
  response.vary('Accept-Encoding');
  // Browsers may keep a public answer but must ask again each time, so a changed price shows at once.
  response.set('Cache-Control', audience === 'public' ? 'no-cache' : 'no-store');
  if (audience === 'public') {
    reply.etag ??= `W/"${createHash('sha1').update(reply.plain).digest('base64url')}"`;
    response.set('ETag', reply.etag);
    if (request.headers['if-none-match'] && request.fresh) {
      response.status = 304;
      return;
    }
  }
  response.type = reply.type;
  const encoding = encodingFor(ctx, reply);
  if (encoding) {
    const bytes = await (reply.compressed[encoding] ??= compress[encoding](reply.plain).then(trimmed));
    response.body = reply.compressed[encoding] = bytes;
    response.set('Content-Encoding', encoding);
  } else {
    response.body = reply.plain;
  }
}

/** The name keeps only what every browser and file system takes as it is. */
export function sendFile(ctx: Context, { name, type, bytes }: FileAnswer): void {
  const safeName = name.replace(/[^\w]+/g, '-').slice(0, 100);
  ctx.status = 200;
  if (bytes instanceof Uint8Array) ctx.body = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  else {
    // The status has gone already, so only a broken connection can say that the file is not whole.
    ctx.body = Readable.from(bytes, { objectMode: false }).on('error', (error) => {
      // Someone who gives up a download is no failure.
      if (!ctx.res.destroyed) logFailure(`Sending ${safeName}`, error);
      ctx.res.destroy();
    });
  }
  ctx.set({
    'Content-Type': FILE_TYPES[type],
    'Content-Disposition': `attachment; filename="${safeName}.${type}"`,
    'Cache-Control': 'private, no-store',
  });
}
