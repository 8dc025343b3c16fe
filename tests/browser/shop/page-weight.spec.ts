import { expect, test } from '../support/fixtures';
import { visit } from '../support/navigation';

const BUDGET_BYTES = 125_000;

test.use({ ownContext: true });

// The page fixture fails a test on any request to another site, and on any mismatch in hydration.
const ENGLISH = ['/', '/shop', '/fooditem/tirunelveli-halwa', '/shipping-policy'];
const TAMIL = ['/ta', '/ta/shop?district=Madurai', '/ta/fooditem/tirunelveli-halwa', '/ta/shipping-policy'];
for (const path of [...ENGLISH, ...TAMIL]) {
  test(`a first visit takes at most 125 kB of script, and no call or other site: ${path}`, async ({
    page,
  }) => {
    await visit(page, path);
    await page.waitForLoadState('networkidle');
    const fetched = await page.evaluate(() =>
      performance
        .getEntriesByType('resource')
        .map(({ name, encodedBodySize }) => ({ name, encodedBodySize })),
    );
    const scripts = fetched.filter(({ name }) => name.endsWith('.js'));
    const bytes = scripts.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    expect(bytes).toBeGreaterThan(50_000);
    expect(bytes).toBeLessThanOrEqual(BUDGET_BYTES);
    expect(fetched.filter(({ name }) => /\/api\/|\.css$/.test(name))).toEqual([]);

    // React takes the server's tags over, and adds no second one.
    for (const tag of ['title', 'link[rel=canonical]', 'meta[name=description]', 'meta[property="og:title"]'])
      await expect(page.locator(`head ${tag}`)).toHaveCount(1);
    await expect(page.locator('img:not([width][height]), img[srcset]:not([sizes])')).toHaveCount(0);
  });
}
