import '../ui/theme/base.css';
import { setLocaleResolver, languageAt, pathIn } from '@porunai/domain/i18n/locale';
import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { authToken } from '../api/session';
import { App, type PageData } from './app';
import { localeOf } from './page-locale';
import { loadNextPages } from './routes/lazy-page';
import { pageAt } from './routes/routes';

/** If the page's script never comes, the server's HTML stays, and its links still work. */
export async function hydrate(): Promise<void> {
  const language = languageAt(window.location.pathname);
  const { page, branch } = pageAt(window.location.pathname);
  // The first look into storage waits for the disk, so it too is done before the rendering.
  authToken.get();
  const data: PageData = JSON.parse(document.getElementById('page-data')?.textContent ?? '{}');
  const locale = localeOf(language, data);
  setLocaleResolver(() => locale);
  await page.load();
  // This comes before the router's listener, so that a page with unsaved changes can keep the router from leaving it.
  window.addEventListener('popstate', (event) => {
    if (!window.dispatchEvent(new Event('beforeback', { cancelable: true })))
      event.stopImmediatePropagation();
  });
  // After a switch of language, Back leads to addresses in the other. They change too, before the router reads them.
  window.addEventListener('popstate', () => {
    const { pathname, search, hash } = window.location;
    if (languageAt(pathname) !== language)
      window.history.replaceState(window.history.state, '', pathIn(language, pathname + search + hash));
  });
  // As a transition, the work is done in slices, and a cheap phone can scroll between them.
  startTransition(() => {
    hydrateRoot(
      document.getElementById('root') as HTMLElement,
      <BrowserRouter basename={pathIn(language, '/')}>
        <App data={data} branch={branch} />
      </BrowserRouter>,
    );
  });
  loadNextPages(page);
  if (window.parent !== window) (await import('../features/look/preview')).followPreview(data);
}
