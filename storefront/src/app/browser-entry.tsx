import '../ui/base.css';
import { startTransition } from 'react';
import { hydrateRoot } from 'react-dom/client';
import { BrowserRouter } from 'react-router-dom';
import { App, type PageData } from './app';
import { pageAt } from './routes';

const root = document.getElementById('root') as HTMLElement;
const data: PageData = JSON.parse(document.getElementById('page-data')?.textContent ?? '{}');

// If the page's script never comes, the server's HTML stays, and its links still work.
void pageAt(window.location.pathname)
  .page.load()
  .then(() =>
    // As a transition, the work is done in slices, and a cheap phone can scroll between them.
    startTransition(() => {
      hydrateRoot(
        root,
        <BrowserRouter>
          <App data={data} />
        </BrowserRouter>,
      );
    }),
  );
