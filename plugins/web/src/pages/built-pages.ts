import fs from 'node:fs';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Theme } from '@porunai/domain/brand/themes';
import { languageAt } from '@porunai/domain/i18n/locale';
import type { Storefront } from '@porunai/domain/pages/rendering';
import { ASSETS, assetSender } from '../http/assets';
import { sendFile } from '../http/files';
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

/** The faces that every page starts with. Asked for at once, they mostly arrive before any text is drawn without them. */
const FIRST_FONTS: Record<Theme, RegExp> = {
  classic: /-common-.*\.woff2$/,
  modern: /^manrope-latin-.*\.woff2$/,
  festive: /^(text-\d+-common|arima-latin)-.*\.woff2$/,
};
/** Each face that comes later has the whole page laid out again. An English page has a few words of Tamil, or none. */
const TAMIL_FONTS = { all: /^text-\d+-tamil-.*\.woff2$/, some: /^text-400-tamil-.*\.woff2$/ };
/** The language switch is a drawing, and needs no font. */
const TAMIL_TEXT = / lang="ta"(?! hrefLang)/;

/**
 * A page's styles go inside it, so that it is drawn after one round trip and not two. The disabled link fetches
 * nothing: it tells Vite's loader that the sheet is already here.
 */
function styleTags(browserDir: string, file: string): string {
  const css = fs.readFileSync(path.join(browserDir, file), 'utf8').trim();
  return `<style>${css}</style><link rel="stylesheet" disabled href="/${file}">`;
}

/**
 * A page with a main picture only names its scripts, and the storefront's start.ts fetches them after that picture.
 * Any other fetches them at once, but behind its fonts.
 */
function scriptTag(file: string, hasPicture: boolean): string {
  return hasPicture
    ? `<meta name="later-script" content="/${file}">`
    : `<link rel="modulepreload" crossorigin fetchpriority="low" href="/${file}">`;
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

  const assets = fs.readdirSync(path.join(browserDir, 'assets'));
  const sendAsset = assetSender(path.join(browserDir, 'assets'));
  const fontTags = (names: RegExp): string[] =>
    assets
      .filter((file) => names.test(file))
      .map((file) => `<link rel="preload" as="font" type="font/woff2" crossorigin href="${ASSETS}${file}">`);
  const templates = new Map<string, string>();

  /** The page's own script is named up front, so the browser needs no second round to find it. */
  function templateFor(
    modules: string[],
    theme: Theme,
    hasPicture: boolean,
    tamil?: keyof typeof TAMIL_FONTS,
  ): string {
    const fonts = [...fontTags(FIRST_FONTS[theme]), ...(tamil ? fontTags(TAMIL_FONTS[tamil]) : [])];
    const tags = [...modules.reduce((found, each) => filesOf(manifest, each, found), new Set<string>())]
      .filter((file) => !template.includes(file))
      .map((file) => (file.endsWith('.css') ? styleTags(browserDir, file) : scriptTag(file, hasPicture)));
    return template.replace('</head>', () => `${[...fonts, ...tags].join('')}</head>`);
  }

  return {
    isBuilt: true,
    storefront: async () => storefront,
    async template(url, { modules, theme, head, body }) {
      const hasPicture = head.includes('fetchPriority="high"');
      const tamil = languageAt(url) === 'ta' ? 'all' : TAMIL_TEXT.test(body) ? 'some' : undefined;
      const key = `${modules} ${theme} ${hasPicture} ${tamil}`;
      const made = templates.get(key) ?? templateFor(modules, theme, hasPicture, tamil);
      templates.set(key, made);
      return made;
    },
    async serveFile(ctx) {
      if (ctx.path.startsWith(ASSETS)) return sendAsset(ctx, ctx.path.slice(ASSETS.length));
      return rootFiles.has(ctx.path.slice(1)) && sendFile(ctx, browserDir, ctx.path, false);
    },
  };
}
