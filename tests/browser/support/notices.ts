import { expect } from './expect';

/** Runs in the page. Notices last only seconds, so this keeps what a screen reader would have heard. */
export function recordNotices() {
  window.heard = [];
  new MutationObserver((changes) => {
    for (const { target } of changes) {
      const region = (target instanceof Element ? target : target.parentElement)?.closest('[aria-live]');
      if (region?.checkVisibility()) window.heard.push(region.textContent);
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}

export async function expectNotice(page, text) {
  await expect.poll(() => page.evaluate(() => window.heard.join('\n'))).toContain(text);
  await page.evaluate(() => void (window.heard = []));
}
