import { SHARE_SIDE } from '@porunai/domain/catalogue/share-picture';
import sharp from 'sharp';

/** A stored picture as a chat app wants it for a preview: a small JPEG. */
export function toShareJpeg(bytes: Buffer): Promise<Buffer> {
  return sharp(bytes)
    .resize(SHARE_SIDE, SHARE_SIDE, { fit: 'inside', withoutEnlargement: true })
    .flatten({ background: 'white' })
    .jpeg({ quality: 78, mozjpeg: true })
    .toBuffer();
}
