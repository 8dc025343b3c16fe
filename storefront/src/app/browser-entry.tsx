import '../ui/base.css';
import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { authToken } from '../api/session';
import { App, type PageData } from './app';
import { pageAt } from './routes';

/** If the page's script never comes, the server's HTML stays, and its links still work. */
export async function hydrate(): Promise<void> {
  const { page } = pageAt(window.location.pathname);
  // The first look into storage waits for the disk, so it too is done before the rendering.
  authToken.get();
  await page.load();
  const data: PageData = JSON.parse(document.getElementById('page-data')?.textContent ?? '{}');
  // As a transition, the work is done in slices, and a cheap phone can scroll between them.
  startTransition(() => {
    hydrateRoot(
      document.getElementById('root') as HTMLElement,
      <BrowserRouter>
        <App data={data} />
      </BrowserRouter>,
    );
  });
}
