import type { Input } from '@porunai/domain/api/contract';
import type { Params, RouteObject } from 'react-router-dom';
import type { PublicName } from '../../api/use-call';
import { lazyPage, type LazyPage } from './lazy-page';

export type Need = { [Name in PublicName]: [Name, Input<Name>] }[PublicName];

export interface PageFacts {
  page: LazyPage;
  /** The public calls that the server makes before rendering. If one finds nothing, the page is a 404. */
  needs: ((params: Params, query: URLSearchParams) => Need)[];
}

export function pages(paths: string[], file: string, ...needs: PageFacts['needs']): RouteObject[] {
  const page = lazyPage(file);
  return paths.map((path) => ({
    path,
    Component: page.Component,
    handle: { page, needs } satisfies PageFacts,
  }));
}
