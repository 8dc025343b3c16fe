import { MAX_PICTURE_BYTES, MAX_PICTURE_MEGAPIXELS } from '@porunai/domain/catalogue/picture-limits';
import { formatMessage, type MessageKey } from '@porunai/domain/i18n/messages';
import { ApiError } from '@porunai/kit/http/errors';
import sharp from 'sharp';

/** The longest side that is kept. It is twice what any page shows. */
const MAX_SIDE = 2000;
const READABLE = ['jpeg', 'png', 'webp', 'gif', 'heif', 'tiff', 'svg'];
const SCRIPT = /<([\w-]+:)?(script|foreignObject)\b|[\s"']on[a-z]+\s*=|javascript\s*:|<!ENTITY/i;

function refuse(key: MessageKey, name: string): ApiError {
  const isSize = key === 'picture.tooLarge';
  return new ApiError(isSize ? 413 : 400, isSize ? 'TOO_LARGE' : 'BAD_PICTURE', formatMessage(key, { name }));
}

/** Refuses what is no picture, without decoding it. The content decides what a file is, whatever its name says. */
export async function openPicture(bytes: Buffer, name: string): Promise<ReturnType<typeof sharp>> {
  if (bytes.length > MAX_PICTURE_BYTES) throw refuse('picture.tooLarge', name);
  if (/^ftyphe[iv][cx]/.test(bytes.toString('latin1', 4, 12))) throw refuse('picture.heic', name);
  const start = bytes.toString('utf8', 0, 4096);
  const isSvg = /^\s*</.test(start) && /<([\w-]+:)?svg\b/.test(start);
  if (isSvg && SCRIPT.test(bytes.toString())) throw refuse('picture.script', name);

  const unreadable = (): never => {
    throw refuse('picture.notImage', name);
  };
  if (bytes.length === 0) unreadable();
  // Phones write JPEGs with small oddities, so only real damage counts.
  const image = sharp(bytes, { limitInputPixels: false, failOn: 'error' });
  const { format, width, height } = await image.metadata().catch(unreadable);
  // A compressed SVG would get past the look for scripts.
  if (!READABLE.includes(format) || (format === 'svg' && !isSvg)) unreadable();
  if (width * height > MAX_PICTURE_MEGAPIXELS * 1e6) throw refuse('picture.tooManyPixels', name);
  return image;
}

/** Makes the one kind of file that the shop keeps: an upright WebP with no metadata, and so no location. An SVG becomes pixels too. */
export async function toWebp(bytes: Buffer, name: string): Promise<Buffer> {
  return (await openPicture(bytes, name))
    .autoOrient()
    .resize(MAX_SIDE, MAX_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 84 })
    .timeout({ seconds: 30 })
    .toBuffer()
    .catch(() => Promise.reject(refuse('picture.notImage', name)));
}
