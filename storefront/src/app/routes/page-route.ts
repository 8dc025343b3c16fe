import type { Input } from '@porunai/domain/api/contract';
import type { Params, RouteObject } from 'react-router-dom';
import type { PublicName } from '../../api/use-call';
import { lazyPage, type LazyPage } from './lazy-page';

export type PageQuery = { [Name in PublicName]: [Name, Input<Name>] }[PublicName];

export interface RouteData {
  page: LazyPage;
  /** The public calls that the server makes before rendering. If one finds nothing, the page is a 404. */
  queries: ((params: Params, query: URLSearchParams) => PageQuery)[];
}

export function pages(paths: string[], file: string, ...queries: RouteData['queries']): RouteObject[] {
  const page = lazyPage(file);
  return paths.map((path) => ({
    path,
    Component: page.Component,
    handle: { page, queries } satisfies RouteData,
  }));
}
