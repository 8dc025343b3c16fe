import { pathIn } from '@porunai/domain/i18n/locale';
import { HOME_PARTS, type HomePart } from '@porunai/domain/pages/home';
import { isShopPath } from '@porunai/domain/pages/links';
import { findCollection } from '../collections/read-model';
import { showsPart } from '../home/layout';
import { findPage } from '../pages/read-model';
import { redirectFor } from '../redirects/read-model';

/** Whether the page or collection at a path is shown. Undefined for any other kind of path. */
export function isContentShownAt(path: string): boolean | undefined {
  const [, kind, slug = ''] = /^\/(pages|collections)\/([^/?#]+)\/?(?:[?#]|$)/i.exec(path) ?? [];
  return kind ? Boolean(kind.toLowerCase() === 'pages' ? findPage(slug) : findCollection(slug)) : undefined;
}

/** Where an editor's link leads now. It is empty if that is a page, a collection or a section that is not shown. */
export function liveLink(link: string | null): string {
  if (!link || !isShopPath(link)) return link ?? '';
  const path = pathIn('en', link);
  const part = (Object.keys(HOME_PARTS) as HomePart[]).find((name) => path === `/#${HOME_PARTS[name]}`);
  if (part) return showsPart(part) ? path : '';
  if (isContentShownAt(path) !== false) return path;
  const moved = redirectFor(path) ?? '';
  return isContentShownAt(moved) === false ? '' : moved;
}
