import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button } from '../support/locators';
import { followInPanel } from '../support/navigation';
import { arriveAs } from '../support/sign-in';

test('the owner redirects a missing address with one click, another by hand, and more from a file', async ({
  page,
  shop,
}) => {
  for (const path of ['/buy/tirunelveli-halwa', '/pages/contact-us']) await shop.page(path);
  await arriveAs(page, await shop.admin(), '/admin');
  await followInPanel(page, 'Redirects');
  const suggestion = page.getByRole('button', { name: 'Redirect to Tirunelveli Halwa' });
  await expect(suggestion).toBeVisible();
  const file = { name: 'a.csv', mimeType: 'text/csv', buffer: Buffer.from('/old,/faqs\n/cart,/faqs') };
  await page.getByLabel('Add from a file').setInputFiles(file);
  await expect(page.getByText('Row 2: The shop uses this address itself')).toBeVisible();
  await inspect(page, 'panel-redirects');
  await suggestion.click();
  await expect(suggestion).toBeHidden();

  await button(page, 'Another page…').click();
  await page.getByLabel('Leads to').fill('faqs');
  await button(page, 'Save').click();
  await expect(page.getByText('No missing addresses')).toBeVisible();
  await page.goto('/buy/tirunelveli-halwa?utm_source=google');
  await expect(page).toHaveURL(/\/fooditem\/tirunelveli-halwa$/);
  expect((await shop.page('/pages/contact-us')).headers.get('Location')).toBe('/faqs');
});
