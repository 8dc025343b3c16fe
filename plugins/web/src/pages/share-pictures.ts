import fs from 'node:fs/promises';
import path from 'node:path';
import { uploadSharedAt } from '@porunai/domain/catalogue/share-picture';
import { host } from '@porunai/kit/host';
import { toShareJpeg } from '@porunai/media/service';
import type { Context } from 'koa';
import { LRUCache } from 'lru-cache';

/** By file and time of change, since replacing a picture keeps its name. Requests for the same one share the work. */
const made = new LRUCache<string, Buffer, string>({
  maxSize: 16 * 1024 * 1024,
  sizeCalculation: (jpeg) => jpeg.length,
  ignoreFetchAbort: true,
  fetchMethod: async (_key, _stale, { context: file }) => toShareJpeg(await fs.readFile(file)),
});

/** Answers and gives true, if the request is for the preview of an uploaded picture. */
export async function serveSharePicture(ctx: Context): Promise<boolean> {
  const name = uploadSharedAt(ctx.path);
  if (!name) return false;
  const file = path.join(host().dirs.static.public, 'uploads', name);
  const found = await fs.stat(file).catch(() => null);
  if (!found) return false;
  ctx.body = await made.fetch(`${name} ${found.mtimeMs}`, { context: file });
  ctx.type = 'jpg';
  ctx.set('Cache-Control', 'public, max-age=86400');
  return true;
}
