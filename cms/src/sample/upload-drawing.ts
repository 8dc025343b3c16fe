import fs from 'node:fs/promises';
import os from 'node:os';
import path from 'node:path';
import { host } from '@porunai/kit/host';
import sharp from 'sharp';

/**
 * Turns a drawing into a WebP picture and hands it to Strapi's upload service, which makes the
 * smaller sizes just as it does for an editor's photo. Gives the file's id; a picture already there is reused.
 */
export async function uploadDrawing(
  folder: 'products' | 'districts',
  slug: string,
  alt: string,
): Promise<number> {
  const name = `${slug}.webp`;
  const existing: { id: number } | null = await host()
    .db.query('plugin::upload.file')
    .findOne({ where: { name } });
  if (existing) return existing.id;

  const workDir = await fs.mkdtemp(path.join(os.tmpdir(), 'porunai-sample-'));
  try {
    const filepath = path.join(workDir, name);
    const { size } = await sharp(path.join(__dirname, 'pictures', folder, `${slug}.svg`))
      .webp({ quality: 90 })
      .toFile(filepath);
    const [file]: [{ id: number }] = await host()
      .plugin('upload')
      .service('upload')
      .upload({
        data: { fileInfo: { name, alternativeText: alt } },
        files: { filepath, originalFilename: name, mimetype: 'image/webp', size },
      });
    return file.id;
  } finally {
    await fs.rm(workDir, { recursive: true, force: true });
  }
}
