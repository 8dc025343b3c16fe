import sharp from 'sharp';

/** The longest side that is kept. It is twice what any page shows. */
const MAX_SIDE = 2000;

/** Phones write JPEGs with small oddities, so only real damage counts. */
export const READING = { limitInputPixels: false, failOn: 'error' } as const;

/** Makes the one kind of file that the shop keeps: an upright WebP with no metadata, and so no location. An SVG becomes pixels too. */
export function encodeWebp(bytes: Buffer): Promise<Buffer> {
  return sharp(bytes, READING)
    .autoOrient()
    .resize(MAX_SIDE, MAX_SIDE, { fit: 'inside', withoutEnlargement: true })
    .webp({ quality: 84 })
    .timeout({ seconds: 30 })
    .toBuffer();
}
