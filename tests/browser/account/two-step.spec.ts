import { ADMIN } from '../../support/runner/stage.js';
import { appCode, wrongAppCode } from '../../support/steps/two-step.js';
import { CMS_TIMEOUT, expect, switchScreen } from '../support/cms';
import { test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { arriveAs, signInAsAdmin } from '../support/sign-in';

test('the owner sets up two-step sign-in, and then the panel and the CMS ask for a code', async ({
  page,
  context,
  shop,
}) => {
  await arriveAs(page, await shop.signIn(ADMIN), '/admin/opening');
  await page.getByRole('link', { name: 'Set it up' }).click();
  await page.getByLabel('Your password').fill(ADMIN.password);
  await page.getByRole('button', { name: 'Set it up' }).click();
  await expect(page.getByRole('img', { name: 'QR code' })).toBeVisible();
  const key = await page.locator('code').textContent();
  await inspect(page, 'two-step-scan');
  await page.getByLabel('The 6-digit code').fill(appCode(key));
  await page.getByRole('button', { name: 'Turn on' }).click();
  const shown = page.getByText(/^\w{4}(-\w{4}){3}$/);
  await expect(shown).toHaveCount(10);
  const recoveryCodes = await shown.allTextContents();
  await inspect(page, 'two-step-recovery-codes');
  await page.getByRole('button', { name: 'I have saved them' }).click();
  await expect(page.getByText('Recovery codes left: 10')).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await signInAsAdmin(page);
  const codeField = page.getByLabel('Code from your app');
  await expect(codeField).toBeFocused();
  await inspect(page, 'two-step-sign-in');
  await codeField.fill(recoveryCodes[0]);
  await codeField.press('Enter');
  await expect(page.getByText('Recovery codes left: 9')).toBeVisible();

  const cms = await context.newPage();
  cms.setDefaultTimeout(CMS_TIMEOUT);
  await cms.goto('/cms/admin');
  await cms.getByLabel('Email').fill(ADMIN.email);
  await cms.locator('input[name="password"]').fill(ADMIN.password);
  const dialog = cms.getByRole('alertdialog', { name: 'Two-step sign-in' });
  await cms.getByRole('button', { name: 'Login' }).click();
  await dialog.getByRole('button', { name: 'Cancel' }).click();
  await cms.getByRole('button', { name: 'Login' }).click();
  await expect(dialog.getByLabel('Code')).toBeFocused();
  await dialog.getByLabel('Code').fill(wrongAppCode(key));
  await cms.keyboard.press('Enter');
  await expect(dialog.getByText('This code is wrong')).toBeVisible();
  await dialog.getByLabel('Code').fill(appCode(key, Date.now() + 30_000));
  await dialog.getByRole('button', { name: 'Sign in' }).click();
  await expect(cms.getByRole('link', { name: 'Add a product' })).toBeVisible();

  await cms.setViewportSize({ width: 1280, height: 800 });
  await switchScreen(cms, '/cms/admin/me');
  await cms.locator('input[name="currentPassword"]').fill(ADMIN.password);
  for (const name of ['password', 'confirmPassword'])
    await cms.locator(`input[name="${name}"]`).fill('Password1');
  await cms.getByRole('button', { name: 'Save' }).click();
  await expect(cms.locator('input[name="password"]')).toHaveAccessibleDescription(/too easy to guess/);

  await page.getByRole('button', { name: 'Turn off' }).click();
  await page.getByLabel('Your password').fill(ADMIN.password);
  await codeField.fill(recoveryCodes[1]);
  await inspect(page, 'two-step-turn-off');
  await codeField.press('Enter');
  await expect(page.getByRole('heading', { name: 'It is off' })).toBeVisible();
});
