import { use, type ComponentType, type ReactNode } from 'react';

const MODULES = import.meta.glob<{ default: ComponentType }>([
  '/src/features/*/*-page.tsx',
  '/src/panel/*-{page,shell}.tsx',
  '/src/app/not-found-page.tsx',
]);

export interface LazyPage {
  /** Its source file, as the build's manifest names it. */
  module: string;
  load(): Promise<void>;
  Component: ComponentType;
}

/** A page in a chunk of its own. Unlike React.lazy it renders at once when already loaded, which hydration needs. */
export function lazyPage(file: string): LazyPage {
  const module = `src/${file}.tsx`;
  const fetchModule = MODULES[`/${module}`];
  if (!fetchModule) throw new Error(`There is no page at ${module}`);

  let loaded: { default: ComponentType } | undefined;
  let loading: Promise<void> | undefined;
  const load = (): Promise<void> => (loading ??= fetchModule().then((exports) => void (loaded = exports)));

  function Component(): ReactNode {
    if (!loaded) use(load());
    return loaded && <loaded.default />;
  }
  return { module, load, Component };
}
