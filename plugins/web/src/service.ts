export { builtPages } from './built-pages';
export { setPageSource, type PageSource } from './page-source';
export { takeShortcutsOn } from './shortcuts';
