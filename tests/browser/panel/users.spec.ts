import { newPerson, ok } from '../../support/shop/client.js';
import { ADMIN } from '../../support/runner/stage.js';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { followInPanel } from '../support/navigation';
import { signInAsAdmin } from '../support/sign-in';

test('the admin pages through users, finds one, deletes them, and reads the contact messages', async ({
  page,
  shop,
}) => {
  const name = '<img src=x onerror=alert(1)>';
  const member = await shop.member({ ...newPerson(), name });
  for (let count = 0; count < 20; count++) await shop.shopper();
  await ok(shop.post('/contact', { name, email: 'writer@example.com', message: 'Do you ship\nto Kochi?' }));
  await page.goto('/users');
  await signInAsAdmin(page);
  await expect(page.getByRole('button', { name: /^Delete/ })).toHaveCount(20);
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(page.getByText(name)).toBeVisible();
  await expect(page.getByText(`${member.user.uid.slice(0, 8)}…`)).toBeVisible();
  await inspect(page, 'users');

  const search = async (words) => {
    await page.getByRole('searchbox').fill(words);
    await page.getByRole('searchbox').press('Enter');
    await expect(page.getByText('1 in all', { exact: true })).toBeVisible();
  };
  await search(ADMIN.email);
  await expect(page.getByRole('button', { name: /^Delete/ })).toHaveCount(0);
  await search(member.email);
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: `Block ${member.email}`, exact: true }).click();
  await expect(page.getByText('Blocked', { exact: true })).toBeVisible();
  await inspect(page, 'users-blocked');
  await page.getByRole('button', { name: `Unblock ${member.email}` }).click();
  await expect(page.getByText('Blocked', { exact: true })).toHaveCount(0);
  page.once('dialog', (dialog) => dialog.accept());
  await page.getByRole('button', { name: `Delete ${member.email}` }).click();
  await expect(page.getByText('No Users Found')).toBeVisible();
  expect((await member.get('/api/account')).status).toBe(401);
  await page.route('**/api/admin/users?*', (route) => route.abort());
  await page.getByRole('button', { name: 'Refresh' }).click();
  await expect(page.getByText('Failed to load users. Please try again.')).toBeVisible();

  await followInPanel(page, 'Contact messages');
  await expect(page.getByText('Do you ship to Kochi?')).toBeVisible();
  await expect(page.getByText(name, { exact: true })).toBeVisible();
  await inspect(page, 'contact-messages');
});
