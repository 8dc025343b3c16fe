import fs from 'node:fs';
import path from 'node:path';
import type { Context } from 'koa';

// A first visit asks for dozens of the build's scripts and fonts. From the disk, each would take several turns of
// the event loop, and a crowd would keep new connections waiting. They never change, and are a few megabytes in all.

export const ASSETS = '/assets/';
const ENDINGS = { br: '.br', gzip: '.gz' } as const;

/** Gives the way to send a file of this folder by its name. That gives false when there is no such file. */
export function assetSender(folder: string): (ctx: Context, name: string) => boolean {
  const names = new Set(fs.readdirSync(folder));
  const kept = new Map<string, Buffer>();

  return (ctx, name) => {
    if (!names.has(name)) return false;
    const encoding = (['br', 'gzip'] as const).find(
      (each) => names.has(name + ENDINGS[each]) && ctx.acceptsEncodings(each, 'identity') === each,
    );
    const file = name + (encoding ? ENDINGS[encoding] : '');
    const bytes = kept.get(file) ?? fs.readFileSync(path.join(folder, file));
    kept.set(file, bytes);
    if (encoding) ctx.set('Content-Encoding', encoding);
    ctx.set('Cache-Control', 'max-age=31536000,immutable');
    ctx.vary('Accept-Encoding');
    ctx.type = path.extname(name);
    ctx.body = bytes;
    return true;
  };
}
