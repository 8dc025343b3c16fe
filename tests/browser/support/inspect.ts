import fs from 'node:fs';
import { createRequire } from 'node:module';
import { expect } from './expect';
import { isPhone, PHONE, WIDE } from './screens';

const AXE = fs.readFileSync(createRequire(import.meta.url).resolve('axe-core/axe.min.js'), 'utf8');
const NARROWEST = { width: 320, height: 640 };

/** Runs in the page. Describing the nodes that pass is much of axe's work, so only the faults are asked for. */
async function findViolations() {
  // A colour that is still changing has no true contrast, and nor has a dialog that is still fading in.
  for (const dialog of document.querySelectorAll('dialog')) dialog.getAnimations()[0]?.finish();
  for (const change of document.getAnimations()) if (change instanceof CSSTransition) change.finish();
  const { violations } = await window.axe.run({ resultTypes: ['violations'], selectors: false });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
}

async function expectToFit(page, name) {
  const { width } = page.viewportSize();
  const scrollWidth = await page.evaluate(async () => {
    await document.fonts.ready;
    window.scrollTo(0, 0);
    return document.documentElement.scrollWidth;
  });
  expect(scrollWidth, `${name} fits ${width} px`).toBe(width);
}

async function look(page, name) {
  const { width } = page.viewportSize();
  await expectToFit(page, name);
  if (process.env.SCREENSHOTS)
    await page.screenshot({ path: `test-results/screens/${name}-${width}.png`, fullPage: true });
}

/**
 * Checks what the page shows for accessibility faults at its own width, and for sideways scrolling at 320, 360 and 1280 px.
 * Before a release each journey runs at both widths.
 * `resize: false` is for what only one width has, such as an open menu. SCREENSHOTS=1 keeps pictures in test-results/screens.
 */
export async function inspect(page, name, { resize = true } = {}) {
  // Until a long page's lower parts are laid out, their text has no true place, and axe takes the wrong background for it.
  await expect(page.locator('[class*=waiting]')).toHaveCount(0);
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(AXE);
  await look(page, name);
  expect(await page.evaluate(findViolations), `${name} is accessible`).toEqual([]);
  if (!resize) return;

  const own = page.viewportSize();
  await page.setViewportSize((isPhone(page) ? WIDE : PHONE).viewport);
  await look(page, name);
  await page.setViewportSize(NARROWEST);
  await expectToFit(page, name);
  await page.setViewportSize(own);
}
