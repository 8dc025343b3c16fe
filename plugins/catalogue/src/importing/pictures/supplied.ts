import fs from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import { MAX_PICTURE_BYTES } from '@porunai/domain/catalogue/picture-limits';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { tell } from '../import-sentences';
import type { SuppliedPicture } from './picture';

const MAX_ZIP_FILES = 50_000;
/** A photograph hardly shrinks in a zip, so one that unpacks to many times its size holds something else. */
const MAX_ZIP_GROWTH = 10;
const MB = 1024 * 1024;
const ALWAYS_UNPACKED = 100 * MB;
const PICTURE_NAME = /\.(jpe?g|jfif|png|webp|gif|avif|hei[cf]|tiff?|svg)$/i;
/** What macOS and others put beside the real files. */
const HIDDEN = /(^|\/)(\.|__MACOSX\/)/;

function offer(
  filePath: string,
  size: () => Promise<number> | number,
  read: () => Promise<Buffer>,
): SuppliedPicture[] {
  const tidy = filePath.replaceAll('\\', '/').normalize();
  if (!PICTURE_NAME.test(tidy) || HIDDEN.test(tidy)) return [];
  const tooLarge = (): ApiError =>
    new ApiError(413, 'TOO_LARGE', formatMessage('picture.tooLarge', { name: tidy }));
  return [
    {
      path: tidy,
      read: async () => ((await size()) > MAX_PICTURE_BYTES ? Promise.reject(tooLarge()) : read()),
    },
  ];
}

/** Many zips hold UTF-8 names without saying so. */
function nameOf({ fileName }: Entry): string {
  const bytes = fileName as unknown as Buffer;
  const text = bytes.toString();
  return text.includes('\ufffd') ? bytes.toString('latin1') : text;
}

/** Nothing is written to disk, and yauzl stops an entry that outgrows the size it declares. */
async function inZip(opening: Promise<ZipFile>, name: string): Promise<SuppliedPicture[]> {
  const unreadable = (): never => {
    throw new ApiError(400, 'BAD_ZIP', tell('badZip', { name }));
  };
  const zip = await opening.catch(unreadable);
  const most = Math.max(ALWAYS_UNPACKED, zip.fileSize * MAX_ZIP_GROWTH);
  const tooLarge = new ApiError(
    413,
    'TOO_LARGE',
    tell('bigZip', { name, files: MAX_ZIP_FILES, size: Math.floor(most / MB) }),
  );
  if (zip.entryCount > MAX_ZIP_FILES) throw tooLarge;

  const entries: Entry[] = [];
  await new Promise((resolve, reject) => {
    zip.on('error', reject).on('end', resolve);
    zip.on('entry', (entry: Entry) => entries.push(entry) && zip.readEntry()).readEntry();
  }).catch(unreadable);
  if (entries.reduce((sum, entry) => sum + entry.uncompressedSize, 0) > most) throw tooLarge;

  const open = promisify<Entry, NodeJS.ReadableStream>(zip.openReadStream.bind(zip));
  return entries.flatMap((entry) =>
    offer(
      nameOf(entry),
      () => entry.uncompressedSize,
      () => open(entry).then(buffer).catch(unreadable),
    ),
  );
}

const ZIP_OPTIONS = { lazyEntries: true, autoClose: false, decodeStrings: false };

/** The pictures of a request: zips, or the files of a folder. */
export async function picturesSent(files: File[]): Promise<SuppliedPicture[]> {
  const lists = [];
  for (const file of files) {
    const read = async (): Promise<Buffer> => Buffer.from(await file.arrayBuffer());
    const open = promisify<Buffer, yauzl.Options, ZipFile>(yauzl.fromBuffer);
    lists.push(
      PICTURE_NAME.test(file.name) ||
        !(/\.zip$/i.test(file.name) || (await file.slice(0, 4).text()) === 'PK\x03\x04')
        ? offer(file.name, () => file.size, read)
        : await inZip(open(await read(), ZIP_OPTIONS), file.name),
    );
  }
  return lists.flat();
}

/** The pictures in a folder and its folders, or in a zip. */
export async function picturesAt(place: string): Promise<SuppliedPicture[]> {
  if (!(await fs.stat(place)).isDirectory())
    return inZip(
      promisify<string, yauzl.Options, ZipFile>(yauzl.open)(place, ZIP_OPTIONS),
      path.basename(place),
    );
  const entries = await fs.readdir(place, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => !entry.isDirectory())
    .map((entry) => path.join(entry.parentPath, entry.name))
    .flatMap((file) =>
      offer(
        path.relative(place, file),
        async () => (await fs.stat(file)).size,
        () => fs.readFile(file),
      ),
    );
}
