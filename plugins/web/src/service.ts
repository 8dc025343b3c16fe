export { setDocsDir } from './manual/serve-manual';
export { emptyCache } from './cache';
export { builtPages } from './pages/built-pages';
export { setPageSource, type PageSource } from './pages/page-source';
