import fs from 'node:fs/promises';
import { formatMessage } from '@porunai/domain/i18n/messages';
import { environment } from '@porunai/kit/config/environment';
import { diskFull } from '@porunai/kit/db/outage';
import { host, logFailure } from '@porunai/kit/host';
import { ApiError } from '@porunai/kit/http/errors';
import { toWebp } from './convert';

/** A temporary file, as Strapi's upload service takes it. */
interface Incoming {
  filepath: string;
  originalFilename: string | null;
  /** How much was sent. */
  size?: number;
}

interface Details {
  fileInfo?: { name?: string | null } | { name?: string | null }[];
}

function webpName(name: string): string {
  const stem = name.replace(/\.\w{2,5}$/, '').replace(/[<>:"/\\|?*\p{Cc}]/gu, ' ');
  return `${stem.trim().slice(0, 100) || 'picture'}.webp`;
}

/** Turns temporary files into WebP where they lie. All are checked before Strapi stores any. */
async function convert(files: Incoming[], { fileInfo = [] }: Details): Promise<void> {
  for (const file of files) {
    const name = file.originalFilename ?? 'picture';
    // The CMS's form parser doesn't say when it had no room for the whole file.
    if ((await fs.stat(file.filepath)).size < (file.size ?? 0)) throw diskFull();
    const webp = await toWebp(file.filepath, name);
    await fs.writeFile(file.filepath, webp);
    const type = 'image/webp';
    Object.assign(file, {
      originalFilename: webpName(name),
      mimetype: type,
      detectedMimeType: type,
      size: webp.length,
    });
  }
  for (const info of [fileInfo].flat()) info.name &&= webpName(info.name);
}

function explainFailure(error: unknown): never {
  if (!environment().cloudinary || !String(error).includes('cloudinary')) throw error;
  logFailure('Storing a picture', error);
  throw new ApiError(503, 'PICTURE_STORE', formatMessage('picture.storeDown'));
}

/** Puts the shop's checks in front of Strapi's upload service, which the CMS, the API and the sample all use. */
export async function guardUploads(): Promise<void> {
  const uploads = host().plugin('upload').service('upload');
  const { upload, replace } = uploads;
  uploads.upload = async (sent: { data: Details; files: Incoming | Incoming[] }, options: unknown) => {
    await convert([sent.files].flat(), sent.data);
    return upload(sent, options).catch(explainFailure);
  };
  uploads.replace = async (id: unknown, sent: { data: Details; file: Incoming }, options: unknown) => {
    await convert([sent.file], sent.data);
    return replace(id, sent, options).catch(explainFailure);
  };

  // The file was just decoded and encoded. Strapi would do both again, and lose quality by it.
  Object.assign(host().plugin('upload').service('image-manipulation'), {
    isFaultyImage: async () => false,
    optimize: async (file: unknown) => file,
  });
  const settings: { responsiveDimensions?: boolean } = await uploads.getSettings();
  if (!settings.responsiveDimensions) await uploads.setSettings({ ...settings, responsiveDimensions: true });
}
