import type { RenderedPage, Storefront } from '@porunai/domain/pages/rendering';
import type { Context } from 'koa';

/** Where pages and their files come from: the storefront's build, or Vite while developing. */
export interface PageSource {
  /** A build's pages are cached and get a content security policy; Vite's can have neither. */
  isBuilt: boolean;
  storefront(): Promise<Storefront>;
  /** The HTML document around a page, with `<!--head-->` and `<!--body-->` still to fill. */
  template(url: string, page: RenderedPage): Promise<string>;
  /** Answers the request and gives true, if it is for one of the storefront's files. */
  serveFile(ctx: Context): Promise<boolean>;
}

let source: PageSource | undefined;

export function setPageSource(next: PageSource): void {
  source = next;
}

export function pageSource(): PageSource {
  if (!source) throw new Error('No page source has been set');
  return source;
}
