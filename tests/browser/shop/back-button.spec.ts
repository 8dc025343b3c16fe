import { expect, test } from '../support/fixtures';
import { onPhone } from '../support/screens';

test('Back returns to the same place in a long list', async ({ page }) => {
  await page.goto('/shop');
  await expect(page.getByLabel('Sort by')).toBeEnabled();
  const next = page.getByRole('link', { name: 'Next' });
  await next.click();
  await expect(page.getByText('Page 2 of 2')).toBeVisible();
  await expect(next).toHaveCount(0);
  await page.goBack();
  await expect(next).toBeInViewport();
});

onPhone(() => {
  test('Back closes the phone’s menu', async ({ page }) => {
    await page.goto('/shop');
    await expect(page.getByLabel('Sort by')).toBeEnabled();
    await page.getByRole('link', { name: 'Next' }).click();
    await page.getByRole('button', { name: 'Menu' }).click();
    await expect(page.getByRole('dialog')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('dialog')).toBeHidden();
  });
});
