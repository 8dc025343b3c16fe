export { setDocsDir } from './manual/serve-manual';
export { builtPages } from './pages/built-pages';
export { setPageSource, type PageSource } from './pages/page-source';
