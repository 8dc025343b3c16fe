import { use, type ComponentType, type ReactNode } from 'react';
import { withBusyBar } from '../../browser/busy-bar';
import { loadTranslations, type TranslationPart } from '../../text/load-translations';
import { ErrorBoundary, PageFailed } from '../../ui/feedback/error-boundary';

interface PageModule {
  default: ComponentType;
}

const MODULES = import.meta.glob<PageModule>([
  '/src/features/**/*-page.tsx',
  '/src/app/routes/not-found-page.tsx',
]);

const FOR_BROWSING = /\/(home|shop|product|pages|policies)\//;
const LISTS_PRODUCTS = /\/shop\//;
const CART_PAGE = 'src/features/cart/cart-page.tsx';
const PRODUCT_PAGE = 'src/features/product/product-page.tsx';

export interface LazyPage {
  /** The parts of a translation that it needs. */
  parts: TranslationPart[];
  /** Its source file, as the build's manifest names it. */
  module: string;
  /** The pages that most of its visitors open next. Their files come with it, so that the tap need not wait for them. */
  next: string[];
  load(): Promise<PageModule>;
  Component: ComponentType;
}

const pagesByModule = new Map<string, LazyPage>();

/** A page that is loaded before the tap is rendered in one go. If it can't be had, that is told when it is opened. */
export function loadNextPages({ next }: LazyPage): void {
  void Promise.allSettled(next.map((module) => pagesByModule.get(module)?.load()));
}

function partsFor(module: string): TranslationPart[] {
  if (FOR_BROWSING.test(module)) return ['browsing'];
  return ['browsing', module === CART_PAGE ? 'cart' : 'buying'];
}

async function fetchModule(module: string): Promise<PageModule> {
  const path = `/${module}`;
  const fetchPage = MODULES[path] ?? (await import('./panel-modules')).PANEL_MODULES[path];
  if (!fetchPage) throw new Error(`There is no page at ${module}`);
  return fetchPage();
}

/** A page in a chunk of its own. Unlike React.lazy it renders at once when already loaded, which hydration needs. */
export function lazyPage(file: string): LazyPage {
  const module = `src/${file}.tsx`;
  const parts = partsFor(module);
  const fetchAll = (): Promise<PageModule> =>
    Promise.all([fetchModule(module), ...parts.map((part) => loadTranslations(part))]).then(([own]) => own);

  let loading: Promise<PageModule> | undefined;
  const load = (): Promise<PageModule> =>
    (loading ??= withBusyBar(fetchAll()).then((value) => {
      // React reads a promise marked like this without suspending.
      Object.assign(loading ?? {}, { status: 'fulfilled', value });
      return value;
    }));

  function Loaded(): ReactNode {
    const { default: Page } = use(load());
    return <Page />;
  }
  // Around each page, so that the shop's header and the panel's menu outlive its failure.
  function Component(): ReactNode {
    return (
      <ErrorBoundary fallback={<PageFailed />}>
        <Loaded />
      </ErrorBoundary>
    );
  }
  const page = { module, next: LISTS_PRODUCTS.test(module) ? [PRODUCT_PAGE] : [], parts, load, Component };
  pagesByModule.set(module, page);
  return page;
}
