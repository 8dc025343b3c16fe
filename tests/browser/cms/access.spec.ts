import { openCms } from '../../support/steps/cms-browser.js';
import { EDITOR } from '../../support/steps/cms-api.js';
import { ADMIN } from '../../support/runner/stage.js';
import { CMS_TIMEOUT, expect, expectText, switchScreen, test } from '../support/cms';

test('an Editor is refused the CMS’s users and the panel, and nobody is shown Strapi’s offers', async ({
  cms,
  page,
}) => {
  await cms.goto('/cms/admin/settings/users');
  await expectText(cms, "You don't have the permissions to access that content");
  for (const path of ['/adminorders', '/admin/settings']) {
    await cms.goto(path);
    await cms.getByLabel('Email').fill(EDITOR.email);
    await cms.getByLabel('Password', { exact: true }).fill(EDITOR.password);
    await cms.getByRole('button', { name: 'Sign In', exact: true }).click();
    await expectText(cms, 'Wrong email or password.');
  }

  page.setDefaultTimeout(CMS_TIMEOUT);
  await openCms(page, ADMIN);
  await page.getByRole('link', { name: 'Change a price or stock' }).click();
  await page.getByText('Athirasam').click();
  await expect(page.getByRole('link', { name: 'View in the shop' })).toBeVisible();
  const offers = page.locator('a[href*="strapi.io"]:visible');
  await expect(offers).toHaveCount(0);
  await switchScreen(page, '/cms/admin/settings');
  await expectText(page, 'strapi version');
  await expect(offers).toHaveCount(0);
});
