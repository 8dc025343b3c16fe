import { execFile } from 'node:child_process';
import fs from 'node:fs/promises';
import { promisify } from 'node:util';
import { MAX_PICTURE_BYTES, MAX_PICTURE_MEGAPIXELS } from '@porunai/domain/catalogue/picture-limits';
import { formatMessage, type MessageKey } from '@porunai/domain/i18n/messages';
import { oneAtATime } from '@porunai/domain/one-at-a-time';
import { ApiError } from '@porunai/kit/http/errors';
import sharp from 'sharp';
import { encodeWebp, READING } from './encode';

/** A smaller picture is not worth starting a process for. */
const MOST_PIXELS_IN_PROCESS = 4e6;
const CHILD_TIMEOUT_MS = 60_000;
const READABLE = ['jpeg', 'png', 'webp', 'gif', 'heif', 'tiff', 'svg'];
/** A drawing can be made to take any time to draw, so a shopper may send only these. */
const PHOTO_FORMATS = ['jpeg', 'png', 'webp'];
const SCRIPT = /<([\w-]+:)?(script|foreignObject)\b|[\s"']on[a-z]+\s*=|javascript\s*:|<!ENTITY/i;

function refuse(key: MessageKey, name: string): ApiError {
  const isSize = key === 'picture.tooLarge';
  return new ApiError(isSize ? 413 : 400, isSize ? 'TOO_LARGE' : 'BAD_PICTURE', formatMessage(key, { name }));
}

/** Refuses what is no picture, without decoding it. The content decides what a file is, whatever its name says. */
export async function checkPicture(
  bytes: Buffer,
  name: string,
  formats = READABLE,
): Promise<{ pixels: number }> {
  if (bytes.length > MAX_PICTURE_BYTES) throw refuse('picture.tooLarge', name);
  if (/^ftyphe[iv][cx]/.test(bytes.toString('latin1', 4, 12))) throw refuse('picture.heic', name);
  const start = bytes.toString('utf8', 0, 4096);
  const isSvg = /^\s*</.test(start) && /<([\w-]+:)?svg\b/.test(start);
  if (isSvg && SCRIPT.test(bytes.toString())) throw refuse('picture.script', name);

  const unreadable = (): never => {
    throw refuse('picture.notImage', name);
  };
  if (bytes.length === 0) unreadable();
  const { format, width, height } = await sharp(bytes, READING).metadata().catch(unreadable);
  // A compressed SVG would get past the look for scripts.
  if (!formats.includes(format) || (format === 'svg' && !isSvg)) unreadable();
  if (width * height > MAX_PICTURE_MEGAPIXELS * 1e6) throw refuse('picture.tooManyPixels', name);
  return { pixels: width * height };
}

/** A file's path, or its bytes. */
type Source = string | Buffer;

async function bytesOf(source: Source): Promise<Buffer> {
  return typeof source === 'string' ? fs.readFile(source) : source;
}

/** Decoding can take many times the picture's size, and only a process that ends gives all of that back. */
async function encodeInChildProcess(source: Source): Promise<Buffer> {
  const [file, bytes] = typeof source === 'string' ? [[source]] : [[], source];
  const running = promisify(execFile)(process.execPath, [require.resolve('./encode-process'), ...file], {
    encoding: 'buffer',
    maxBuffer: Infinity,
    timeout: CHILD_TIMEOUT_MS,
    killSignal: 'SIGKILL',
  });
  // If it ends before it has read everything, its exit says why.
  running.child.stdin?.on('error', () => undefined).end(bytes);
  return (await running).stdout;
}

/** A large file is held only while it is checked, and not for the seconds that it takes to encode. */
async function convert(source: Source, name: string, formats?: string[]): Promise<Buffer> {
  const { pixels } = await bytesOf(source).then((bytes) => checkPicture(bytes, name, formats));
  const webp =
    pixels > MOST_PIXELS_IN_PROCESS ? encodeInChildProcess(source) : bytesOf(source).then(encodeWebp);
  return webp.catch((error: { signal?: string }) => {
    throw refuse(error.signal ? 'picture.tooHeavy' : 'picture.notImage', name);
  });
}

/** Pictures take turns, so many need no more memory than one. */
const inTurn = oneAtATime();

/** A file as the WebP that the shop keeps. */
export function toWebp(file: string, name: string): Promise<Buffer> {
  return inTurn(() => convert(file, name));
}

/** The same checks, for a shopper's photo, which stays out of the library. Neither of its sides is longer than `side`. */
export function toSmallWebp(file: File, side: number): Promise<Buffer> {
  return inTurn(async () =>
    sharp(await convert(Buffer.from(await file.arrayBuffer()), file.name, PHOTO_FORMATS))
      .resize(side, side, { fit: 'inside', withoutEnlargement: true })
      .webp({ quality: 72 })
      .toBuffer(),
  );
}
