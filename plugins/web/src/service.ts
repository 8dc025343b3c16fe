export { builtPages } from './pages/built-pages';
export { setPageSource, type PageSource } from './pages/page-source';
