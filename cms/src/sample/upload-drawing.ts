import path from 'node:path';
import { host } from '@porunai/kit/host';
import { FILE, storePicture } from '@porunai/media/service';
import { readFile } from 'node:fs/promises';

/** Uploads a drawing just as an editor would a photo, and gives the file's id. One that is already there is reused. */
export async function uploadDrawing(
  folder: 'products' | 'districts' | 'banners',
  slug: string,
  alt = '',
): Promise<number> {
  const name = `${slug}.webp`;
  const existing: { id: number } | null = await host().db.query(FILE).findOne({ where: { name } });
  if (existing) return existing.id;
  return (
    await storePicture(await readFile(path.join(__dirname, 'pictures', folder, `${slug}.svg`)), name, alt)
  ).id;
}
