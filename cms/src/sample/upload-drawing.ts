import path from 'node:path';
import { host } from '@porunai/kit/host';
import { FILE, storePicture } from '@porunai/media/service';
import { readFile } from 'node:fs/promises';

type Folder = 'products' | 'districts' | 'banners';

function readDrawing(folder: Folder, slug: string): Promise<string> {
  return readFile(path.join(__dirname, 'pictures', folder, `${slug}.svg`), 'utf8');
}

/** Uploads just as an editor would a photo, and gives the file's id. One that is already there is reused. */
async function upload(name: string, drawing: string, alt: string): Promise<number> {
  const existing: { id: number } | null = await host().db.query(FILE).findOne({ where: { name } });
  return (existing ?? (await storePicture(Buffer.from(drawing), name, alt))).id;
}

export async function uploadDrawing(folder: Folder, slug: string, alt = ''): Promise<number> {
  return upload(`${slug}.webp`, await readDrawing(folder, slug), alt);
}

/** The middle of a product's drawing, as a second picture for its gallery. */
export async function uploadCloseUp(slug: string, alt: string): Promise<number> {
  const drawing = await readDrawing('products', slug);
  return upload(`${slug}-close.webp`, drawing.replace(/viewBox="[^"]+"/, 'viewBox="170 180 460 460"'), alt);
}
