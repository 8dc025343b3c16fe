import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Storefront } from '@porunai/domain/page';
import { sendFile } from './files';
import type { PageSource } from './page-source';

/** Vite's record of the build: for each source module, its file and what that needs. */
type Manifest = Record<string, { file: string; css?: string[]; imports?: string[] } | undefined>;

function filesOf(manifest: Manifest, module: string, found = new Set<string>()): Set<string> {
  const chunk = manifest[module];
  if (!chunk || found.has(chunk.file)) return found;
  found.add(chunk.file);
  for (const imported of chunk.imports ?? []) filesOf(manifest, imported, found);
  for (const sheet of chunk.css ?? []) found.add(sheet);
  return found;
}

function linkTo(file: string): string {
  return `<link rel="${file.endsWith('.css') ? 'stylesheet' : 'modulepreload'}" crossorigin href="/${file}">`;
}

export async function builtPages(buildDir: string): Promise<PageSource> {
  const browserDir = path.join(buildDir, 'browser');
  const template = fs.readFileSync(path.join(browserDir, 'index.html'), 'utf8');
  const manifest: Manifest = JSON.parse(
    fs.readFileSync(path.join(browserDir, '.vite/manifest.json'), 'utf8'),
  );
  const storefront: Storefront = await import(
    pathToFileURL(path.join(buildDir, 'server/server-entry.js')).href
  );
  const rootFiles = new Set(fs.readdirSync(browserDir).filter((name) => /^\w.*\.(?!html)\w+$/.test(name)));

  return {
    isBuilt: true,
    storefront: async () => storefront,
    // The page's own script and styles are named up front, so the browser needs no second round to find them.
    async template(_url, page) {
      const links = [...filesOf(manifest, page.module)]
        .filter((file) => !template.includes(file))
        .map(linkTo);
      return template.replace('</head>', `${links.join('')}</head>`);
    },
    async serveFile(ctx) {
      const isAsset = /^\/assets\/[\w.-]{1,200}$/.test(ctx.path);
      return (isAsset || rootFiles.has(ctx.path.slice(1))) && sendFile(ctx, browserDir, ctx.path, isAsset);
    },
  };
}
