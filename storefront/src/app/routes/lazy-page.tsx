import { use, type ComponentType, type ReactNode } from 'react';
import { loadTranslations, type TranslationPart } from '../../text/load-translations';

interface PageModule {
  default: ComponentType;
}

const MODULES = import.meta.glob<PageModule>([
  '/src/features/**/*-page.tsx',
  '/src/app/routes/not-found-page.tsx',
]);

const FOR_BROWSING = /\/(home|shop|product|pages)\//;

export interface LazyPage {
  /** The parts of a translation that it needs. */
  parts: TranslationPart[];
  /** Its source file, as the build's manifest names it. */
  module: string;
  load(): Promise<PageModule>;
  Component: ComponentType;
}

async function fetchModule(module: string): Promise<PageModule> {
  const path = `/${module}`;
  const fetchPage = MODULES[path] ?? (await import('./panel-modules')).PANEL_MODULES[path];
  if (!fetchPage) throw new Error(`There is no page at ${module}`);
  return fetchPage();
}

/** The old page stays on screen while the next one's script comes, so a bar shows that the tap was heard. */
function withBusyBar(fetching: Promise<PageModule>): Promise<PageModule> {
  if (import.meta.env.SSR) return fetching;
  const { classList } = document.documentElement;
  classList.add('busy');
  return fetching.finally(() => classList.remove('busy'));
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

  function Component(): ReactNode {
    const { default: Page } = use(load());
    return <Page />;
  }
  return { module, parts, load, Component };
}
