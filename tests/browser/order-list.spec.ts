import { ok } from '../support/client.js';
import { ADMIN } from '../support/stage.js';
import { arriveAs, expect, failUntilRetry, inspect } from './fixtures';
import { downloadBy, pagesIn, placeOrders, test } from './packing-steps';

test('the admin filters orders, corrects one, prints it again, and is asked before cancelling many', async ({
  page,
  ownShop: shop,
}) => {
  const { shopper, orders } = await placeOrders(shop, 11);
  await placeOrders(shop, 1, { paymentMethod: 'cod' });
  const admin = await shop.signIn(ADMIN);
  const [one, other] = orders.slice(-2);
  await ok(admin.post('/api/fulfilment/printed', { orders: [{ id: one._id }, { id: other._id }] }));
  const dialog = page.getByRole('dialog');
  const step = (name) => page.getByRole('region', { name: 'Selected orders' }).getByRole('button', { name });

  await failUntilRetry(page, '**/api/orders?*');
  await arriveAs(page, admin, '/adminorders?date=today&status=lost');
  await expect(page.getByText('Failed to fetch orders')).toBeVisible();
  await page.getByRole('button', { name: 'Retry' }).click();
  await page.getByLabel('Orders per page').selectOption('10');
  await expect(page.getByText('Page 1 of 2')).toBeVisible();
  await page.getByRole('link', { name: 'Processing 2' }).click();
  await expect(page).toHaveURL('/adminorders?date=today&status=processing&limit=10');

  await page.getByRole('button', { name: one.orderNumber }).click();
  await expect(page.getByRole('link', { name: 'WhatsApp the buyer' })).toHaveAttribute(
    'href',
    new RegExp(`^https://wa.me/91${shopper.phone}\\?text=.*${one.orderNumber}`),
  );
  await page.getByLabel('Internal note').fill('Gift wrap');
  await page.getByRole('button', { name: 'Save note' }).click();
  await page.getByRole('button', { name: 'Correct address' }).click();
  await page.getByLabel('District').selectOption('Madurai');
  await inspect(page, 'panel-address');
  await page.getByRole('button', { name: 'Save address' }).click();
  await expect(page.getByRole('row', { name: /Madurai.*Gift wrap.*Label outdated/ })).toBeVisible();

  await page.getByLabel('Select this page').check();
  expect(await pagesIn(await downloadBy(page, step('Labels')))).toBe(2);
  await expect(dialog.getByRole('listitem')).toHaveText(new RegExp(`already printed.*${other.orderNumber}`));
  await downloadBy(page, dialog.getByRole('button', { name: 'Print 1 order again' }));
  await expect(dialog).toBeHidden();

  await step('Status').click();
  await dialog.getByLabel('Mark 2 orders as').selectOption('Cancelled');
  await expect(dialog.getByRole('button', { name: 'Mark 0 orders' })).toBeDisabled();
  await dialog.getByLabel('Yes, cancel 2 orders').check();
  await inspect(page, 'panel-status');
  await ok(admin.patch(`/api/orders/${other._id}/status`, { status: 'shipped' }));
  await dialog.getByRole('button', { name: 'Mark 2 orders as Cancelled' }).click();
  await expect(dialog.getByRole('alert')).toHaveText('Failed to update order status: 1 order');
  await expect(dialog.getByRole('listitem')).toHaveText(new RegExp(`now shipped.*${other.orderNumber}`));

  await page.goto('/adminorders?toDo=refund');
  await page.getByRole('button', { name: one.orderNumber }).click();
  page.once('dialog', (question) => question.accept());
  await page.getByRole('button', { name: 'Keep the remaining' }).click();
  await expect(page.getByText('No orders found')).toBeVisible();
});
