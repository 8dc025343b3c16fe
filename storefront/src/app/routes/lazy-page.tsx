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

async function fetchModule(module: string): Promise<PageModule> {
  const path = `/${module}`;
  const fetchPage = MODULES[path] ?? (await import('./panel-modules')).PANEL_MODULES[path];
  if (!fetchPage) throw new Error(`There is no page at ${module}`);
  return fetchPage();
}

/** A page in a chunk of its own. Unlike React.lazy it renders at once when already loaded, which hydration needs. */
export function lazyPage(file: string): LazyPage {
  const module = `src/${file}.tsx`;
  const parts: TranslationPart[] = FOR_BROWSING.test(module) ? ['browsing'] : ['browsing', 'buying'];
  const fetchAll = (): Promise<PageModule> =>
    Promise.all([fetchModule(module), ...parts.map((part) => loadTranslations(part))]).then(([page]) => page);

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
  return { module, next: LISTS_PRODUCTS.test(module) ? [PRODUCT_PAGE] : [], parts, load, Component };
}
