import { followChosenLanguage } from './remembered-language';

// The only script that a page asks for at once. On a slow network the others would share the line with the page's main
// picture and its fonts, and the shopper would look at a gap for longer. So they are fetched after it is drawn.

const TIMEOUT_MS = 2000;

/** Ends the task, so that the browser can draw or answer a tap. */
function yieldToBrowser(): Promise<unknown> {
  return new Promise((resolve) => setTimeout(resolve));
}

function firstPaint(): Promise<unknown> {
  return new Promise((resolve) =>
    new PerformanceObserver(resolve).observe({ type: 'paint', buffered: true }),
  );
}

async function mainPictureDrawn(): Promise<void> {
  await Promise.allSettled([
    document.querySelector<HTMLImageElement>('img[fetchpriority=high]')?.decode(),
    firstPaint(),
  ]);
  await new Promise(requestAnimationFrame);
  await yieldToBrowser();
}

async function start(): Promise<void> {
  const waiting = document.querySelectorAll<HTMLMetaElement>('meta[name=later-script]');
  if (!document.hidden)
    await Promise.race([mainPictureDrawn(), new Promise((resolve) => setTimeout(resolve, TIMEOUT_MS))]);
  for (const { content: href } of waiting)
    document.head.append(
      Object.assign(document.createElement('link'), { rel: 'modulepreload', crossOrigin: '', href }),
    );
  await import('react-dom/client');
  await yieldToBrowser();
  const { hydrate } = await import('./browser-entry');
  await yieldToBrowser();
  await hydrate();
}

if (!followChosenLanguage()) void start();
