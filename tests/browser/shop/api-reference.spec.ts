import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';

test('a programmer finds a call in the API’s reference, with its example', async ({ page, shop }) => {
  await page.goto(`${shop.url}/api/docs`);
  await page.getByRole('link', { name: 'The counter', exact: true }).click();
  await page.getByRole('link', { name: 'Sell at the counter' }).first().click();
  await expect(page.getByText(/curl -X POST .*\/api\/counter\/sales/)).toBeVisible();
  await inspect(page, 'api-reference');
});
