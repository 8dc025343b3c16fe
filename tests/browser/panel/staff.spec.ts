import { ok } from '../../support/shop/client.js';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { followInPanel, visit } from '../support/navigation';
import { arriveAs } from '../support/sign-in';
import { addManualOrder } from '../support/test-data';

test('the admin invites a packer, who ships an order, and in no role does the panel make a call that is refused', async ({
  page,
  shop,
}) => {
  const admin = await shop.admin();
  const { order } = await addManualOrder(shop, { paymentMethod: 'cash' });
  const refused = [];
  page.on('response', (response) => response.status() === 403 && refused.push(response.url()));
  const main = page.getByRole('main');
  const button = (name) => page.getByRole('button', { name, exact: true });
  const openOrder = () => main.getByRole('button', { name: order.orderNumber }).click();

  await arriveAs(page, admin, '/admin');
  await followInPanel(page, 'Staff');
  await button('Add a person').click();
  await page.getByLabel('Name', { exact: true }).fill('Selvi');
  await page.getByLabel('Email', { exact: true }).fill('selvi@sweets.example');
  await button('Add').click();
  const link = await page.getByLabel('Invitation link').inputValue();
  await button('Done').click();
  await expect(main.getByText('Invited')).toBeVisible();
  await inspect(page, 'panel-staff');

  await visit(page, link.slice(link.indexOf('/reset-password')));
  await expect(page.getByText('At least 10 characters')).toBeVisible();
  await page.getByLabel('New password', { exact: true }).fill('packing all day long');
  await button('Set password').click();
  await expect(page).toHaveURL('/adminorders?toDo=pack');
  await openOrder();
  await expect(main).toContainText('2 × Seedai');
  await expect(main).not.toContainText('₹');
  await expect(page.getByLabel('New status').locator('option')).toHaveText([
    'Pending',
    'Processing',
    'Shipped',
    'Delivered',
  ]);
  await page.getByLabel('New status').selectOption('shipped');
  await button('Update').click();
  await expect(main.getByText('No orders found')).toBeVisible();
  await page.goto('/admin/reports');
  await expect(page.getByRole('heading', { name: 'Your role cannot open this page' })).toBeVisible();
  await page.goto(`/order-confirmation/${order._id}`);
  await expect(page.getByRole('heading', { name: 'Order Not Found' })).toBeVisible();

  const [{ _id }] = (await ok(admin.get('/api/admin/staff'))).staff;
  for (const [role, firstPage, mayChange] of [
    ['counter', '/admin/new-order', true],
    ['accountant', '/admin', false],
    ['manager', '/admin', true],
  ]) {
    await ok(admin.patch(`/api/admin/staff/${_id}`, { role }));
    await page.goto('/adminorders');
    await page.waitForFunction((now) => JSON.parse(localStorage.user).role === now, role);
    await openOrder();
    await expect(main.getByText(/^Selvi · /)).toBeVisible();
    await expect(page.getByLabel('Internal note')).toHaveCount(Number(mayChange));
    await page.goto('/admin');
    await expect(page).toHaveURL(firstPage);
    await expect(main.getByRole('heading', { level: 1 })).toBeVisible();
    if (firstPage === '/admin') await expect(main.getByText(order.orderNumber)).toBeVisible();
  }
  expect(refused).toEqual([]);

  await ok(admin.delete(`/api/admin/staff/${_id}`));
  await page.reload();
  await expect(page).toHaveURL('/login');
});
