import { test } from '@playwright/test';

export const PHONE = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true };
export const WIDE = { viewport: { width: 1280, height: 800 }, isMobile: false, hasTouch: false };

export function isPhone(page) {
  return page.viewportSize().width < 860;
}

function onScreen(title, tag, screen, tests) {
  test.describe(title, { tag }, () => {
    test.use(screen);
    tests();
  });
}

/** For tests that can run only on a phone. The full matrix leaves them there too. */
export function onPhone(tests) {
  onScreen('on a phone', '@phone', PHONE, tests);
}

/** For tests that can run only on a wide screen, with a mouse. */
export function onWideScreen(tests) {
  onScreen('on a wide screen', '@wide', WIDE, tests);
}

/** For what behaves differently on the two, such as a menu. These tests run twice, so keep them short. */
export function onBothScreens(tests) {
  onPhone(tests);
  onWideScreen(tests);
}

/** Runs a file's journeys on a wide screen instead of a phone. The full matrix still runs them on both. */
export function preferWideScreen() {
  if (process.env.TEST_MATRIX !== 'full') test.use(WIDE);
}
