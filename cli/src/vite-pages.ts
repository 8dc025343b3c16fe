import fs from 'node:fs/promises';
import type http from 'node:http';
import path from 'node:path';
import type { Storefront } from '@porunai/domain/pages/rendering';
import { environment } from '@porunai/kit/config/environment';
import type { PageSource } from '@porunai/web/service';

/** Pages straight from the storefront's source, with Vite's hot reload on the shop's own port. */
export async function vitePages(root: string, server: http.Server): Promise<PageSource> {
  const { createServer } = await import('vite');
  // Vite would otherwise hand out any file of the project, the shop's data among them.
  const deny = ['.env', '.env.*', '**/.git/**', `${environment().dataDir}/**`];
  const vite = await createServer({
    root,
    appType: 'custom',
    server: { middlewareMode: true, hmr: { server }, fs: { deny } },
  });
  return {
    isBuilt: false,
    storefront: () =>
      vite.ssrLoadModule('/src/app/server-entry.tsx', { fixStacktrace: true }) as Promise<Storefront>,
    template: async (url) =>
      vite.transformIndexHtml(url, await fs.readFile(path.join(root, 'index.html'), 'utf8')),
    serveFile: (ctx) =>
      new Promise((resolve, reject) => {
        ctx.res.statusCode = 200;
        ctx.res.once('close', () => resolve(true));
        vite.middlewares(ctx.req, ctx.res, (error?: unknown) => (error ? reject(error) : resolve(false)));
      }),
  };
}
