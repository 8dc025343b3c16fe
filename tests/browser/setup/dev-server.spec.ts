import fs from 'node:fs';
import path from 'node:path';
import { BUILD_DIR, ROOT } from '../../../cli/launch/steps.mjs';
import { newData, startShop } from '../../support/shop/shop.js';
import { expect, test } from '../support/fixtures';
import { WIDE } from '../support/screens';

/** A copy of the project whose source the test may change. Being inside the project, it finds the installed packages above it. */
function copyProject(copy) {
  fs.rmSync(copy, { recursive: true, force: true });
  const parts = [
    'domain',
    'plugins',
    'cms',
    'cli',
    'storefront',
    'package.json',
    'package-lock.json',
    'tsconfig.json',
  ];
  for (const part of [
    ...parts,
    'node_modules/@porunai',
    'node_modules/.package-lock.json',
    '.build/cms.stamp',
  ]) {
    const filter = (file) => path.basename(file) !== '.vite';
    fs.cpSync(path.join(ROOT, part), path.join(copy, part), {
      recursive: true,
      verbatimSymlinks: true,
      filter,
    });
  }
  return (file, from, to) =>
    fs.writeFileSync(path.join(copy, file), fs.readFileSync(path.join(copy, file), 'utf8').replace(from, to));
}

// Vite compiles each module when it is first asked for.
const VITE_TIMEOUT = 90_000;

test.use({ ...WIDE, navigationTimeout: VITE_TIMEOUT });

test('npm run dev reloads the storefront in place, and restarts the server, when their source changes', async ({
  browser,
}) => {
  test.slow();
  const copy = path.join(BUILD_DIR, 'dev-test');
  const edit = copyProject(copy);
  const DATA_DIR = path.join(copy, 'data');
  fs.cpSync((await newData('sqlite')).DATA_DIR, DATA_DIR, { recursive: true });
  const shop = await startShop({ DATA_DIR }, { command: ['npm', 'run', 'dev'], cwd: copy });
  const page = await browser.newPage();
  try {
    await page.goto(`${shop.url}/fooditem/seedai`);
    await expect(page.getByRole('button', { name: 'Add to Cart' })).toBeEnabled({ timeout: VITE_TIMEOUT });
    await page.getByRole('button', { name: 'One more' }).click();
    edit('storefront/src/features/product/buy-box.tsx', "t('product.buy')", "'Buy it hot'");
    await expect(page.getByRole('button', { name: 'Buy it hot' })).toBeVisible();
    await expect(
      page.getByText('₹180', { exact: true }).first(),
      'the quantity chosen is kept',
    ).toBeVisible();
    expect((await shop.page('/fooditem/seedai')).text).toContain('Buy it hot');

    expect((await shop.get(`/@fs${DATA_DIR}/secrets/cms-tokens`)).status).toBe(403);

    edit('plugins/web/src/routes.ts', "status: 'ok'", "status: 'reloaded'");
    await shop.process.opened(2);
    expect((await shop.get('/api/health')).body).toEqual({ status: 'reloaded' });
  } finally {
    await page.close();
    await shop.process.stop();
    fs.rmSync(copy, { recursive: true, force: true });
  }
});
