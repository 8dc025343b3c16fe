import fs from 'node:fs/promises';
import path from 'node:path';
import { buffer } from 'node:stream/consumers';
import { MAX_PICTURE_BYTES } from '@porunai/domain/catalogue/picture-limits';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { importMessage } from '../import/messages';
import { entriesOf, unpackedSize } from '../zip';
import type { UploadedPicture } from './picture';

const MAX_ZIP_FILES = 50_000;
/** A photograph hardly shrinks in a zip, so one that unpacks to many times its size holds something else. */
const MAX_ZIP_GROWTH = 10;
const UTF8_FLAG = 0x800;
const MB = 1024 * 1024;
const ALWAYS_UNPACKED = 100 * MB;
const PICTURE_NAME = /\.(jpe?g|jfif|png|webp|gif|avif|hei[cf]|tiff?|svg)$/i;
/** What macOS and others put beside the real files. */
const HIDDEN = /(^|\/)(\.|__MACOSX\/)/;

function offer(
  filePath: string,
  size: () => Promise<number> | number,
  read: () => Promise<Buffer>,
): UploadedPicture[] {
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

/** macOS and many other programs write UTF-8 names without setting the flag that says so. */
function nameOf({ fileNameRaw, extraFields }: Entry): string {
  return yauzl.getFileNameLowLevel(UTF8_FLAG, fileNameRaw, extraFields, false);
}

/** Nothing is written to disk, and yauzl stops an entry that outgrows the size it declares. */
async function inZip(opening: Promise<ZipFile>, name: string): Promise<UploadedPicture[]> {
  const unreadable = (): never => {
    throw new ApiError(400, 'BAD_ZIP', importMessage('badZip', { name }));
  };
  const zip = await opening.catch(unreadable);
  const most = Math.max(ALWAYS_UNPACKED, zip.fileSize * MAX_ZIP_GROWTH);
  const tooLarge = new ApiError(
    413,
    'TOO_LARGE',
    importMessage('bigZip', { name, files: MAX_ZIP_FILES, size: Math.floor(most / MB) }),
  );
  if (zip.entryCount > MAX_ZIP_FILES) throw tooLarge;

  const entries = await entriesOf(zip).catch(unreadable);
  if (unpackedSize(entries) > most) throw tooLarge;

  return entries.flatMap((entry) =>
    offer(
      nameOf(entry),
      () => entry.uncompressedSize,
      () => zip.openReadStreamPromise(entry).then(buffer).catch(unreadable),
    ),
  );
}

const ZIP_OPTIONS = { autoClose: false, decodeStrings: false };

/** The pictures of a request: zips, or the files of a folder. */
export async function uploadedPictures(files: File[]): Promise<UploadedPicture[]> {
  const lists = [];
  for (const file of files) {
    const read = async (): Promise<Buffer> => Buffer.from(await file.arrayBuffer());
    lists.push(
      PICTURE_NAME.test(file.name) ||
        !(/\.zip$/i.test(file.name) || (await file.slice(0, 4).text()) === 'PK\x03\x04')
        ? offer(file.name, () => file.size, read)
        : await inZip(yauzl.fromBufferPromise(await read(), ZIP_OPTIONS), file.name),
    );
  }
  return lists.flat();
}

/** The pictures in a folder and its folders, or in a zip. */
export async function picturesAt(place: string): Promise<UploadedPicture[]> {
  if (!(await fs.stat(place)).isDirectory())
    return inZip(yauzl.openPromise(place, ZIP_OPTIONS), path.basename(place));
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
