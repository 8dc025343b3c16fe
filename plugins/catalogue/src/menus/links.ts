import { pathIn } from '@porunai/domain/i18n/locale';
import { HOME_PARTS, type HomePart } from '@porunai/domain/pages/home';
import { handleInPath, isShopPath, productPath } from '@porunai/domain/pages/links';
import { findCollection } from '../collections/read-model';
import { showsPart } from '../home/layout';
import { findPage } from '../pages/read-model';
import { findListing } from '../read-model/products';
import { redirectFor } from '../redirects/read-model';

const FINDERS = { pages: findPage, collections: findCollection, fooditem: findListing };
const MAX_HOPS = 10;

/** Whether the page, collection or product at a path is shown. Undefined for any other kind of path. */
export function isContentShownAt(path: string): boolean | undefined {
  const [, kind, slug = ''] = /^\/(pages|collections|fooditem)\/([^/?#]+)\/?(?:[?#]|$)/.exec(path) ?? [];
  return kind ? Boolean(FINDERS[kind as keyof typeof FINDERS](slug)) : undefined;
}

/** A link inside the shop asks the server for no page, so what the server would redirect is followed here. */
function movedTo(path: string): string | undefined {
  if (isContentShownAt(path)) return undefined;
  const product = findListing(handleInPath(path.replace(/[?#].*/, '')) ?? '');
  return redirectFor(path) ?? (product && productPath(product.facts.slug));
}

/** Where an editor's link leads now. It is empty if that is a page, a collection, a product or a section that is not shown. */
export function liveLink(link: string | null, hops = 0): string {
  if (!link || !isShopPath(link)) return link ?? '';
  const path = pathIn('en', link);
  const moved = hops < MAX_HOPS && movedTo(path);
  if (moved) return liveLink(moved, hops + 1);
  const part = (Object.keys(HOME_PARTS) as HomePart[]).find((name) => path === `/#${HOME_PARTS[name]}`);
  return (part ? showsPart(part) : isContentShownAt(path)) === false ? '' : path;
}
