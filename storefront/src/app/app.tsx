import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import {
  NavigationType,
  useLocation,
  useNavigationType,
  useRoutes,
  type RouteObject,
} from 'react-router-dom';
import { SWRConfig } from 'swr';
import type { CallError } from '../api/client';
import { fetcherByKey } from '../api/fetcher-by-key';
import { useTokenCheck } from '../features/account/use-token-check';
import { ErrorBoundary, PageFailed } from '../ui/feedback/error-boundary';
import { routes } from './routes/routes';

/** The answers that a page was rendered with, by the address of each call. */
export type PageData = Record<string, unknown>;

/** A new page starts at its top, for the eye and for a screen reader. Back and an anchor have their own place. */
function useScrollReset(): void {
  const { pathname, search, hash, key } = useLocation();
  const isBack = useNavigationType() === NavigationType.Pop;
  const page = new URLSearchParams(search).get('page');
  const resetScroll = useEffectEvent(() => {
    if (isBack || hash) return;
    window.scrollTo(0, 0);
    document.getElementById('content')?.focus({ preventScroll: true });
  });
  useEffect(() => resetScroll(), [pathname, page]);

  // A link in the header or the footer starts afresh even if it leads to this same page, as a filter does not.
  const isFromShell = useRef(false);
  useEffect(() => {
    const note = ({ target }: Event): void => {
      isFromShell.current = target instanceof Element && target.closest(':is(header, footer) a') !== null;
    };
    document.addEventListener('click', note, true);
    return () => document.removeEventListener('click', note, true);
  }, []);
  useEffect(() => {
    if (isFromShell.current) resetScroll();
    isFromShell.current = false;
  }, [key]);
}

/** Apart from the pages, or finding a session in storage would render all of them again. */
function TokenCheck(): null {
  useTokenCheck();
  return null;
}

/** The router ranks and compiles all the routes that it is given, so for the first page it gets only that page's. */
function Pages({ branch }: { branch: RouteObject[] }): ReactNode {
  const { pathname } = useLocation();
  const [firstPath] = useState(pathname);
  useScrollReset();
  return useRoutes(pathname === firstPath ? branch : routes);
}

/** Only the panel can put the shop in a frame. Reading afresh would undo what it shows there. */
const IS_PREVIEW = !import.meta.env.SSR && window.parent !== window;

function isRetryable(error: CallError): boolean {
  return error.status === 0 || error.status >= 500;
}

const QUERIES = {
  shouldRetryOnError: isRetryable,
  revalidateOnFocus: !IS_PREVIEW,
  // A screen that opens just after a change must not make do with an answer from just before it.
  dedupingInterval: 0,
  use: [fetcherByKey],
};

/** `branch` has the routes that lead to the first page. */
export function App({ data, branch }: { data: PageData; branch: RouteObject[] }): ReactNode {
  return (
    <SWRConfig value={{ ...QUERIES, fallback: data }}>
      <ErrorBoundary fallback={<PageFailed isBare />}>
        <Pages branch={branch} />
        <TokenCheck />
      </ErrorBoundary>
    </SWRConfig>
  );
}
