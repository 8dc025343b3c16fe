import { ok } from '../../support/shop/client.js';
import { countPages, download } from '../support/downloads';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { failUntilRetry } from '../support/network';
import { onBothScreens } from '../support/screens';
import { arriveAs, signInAsAdmin } from '../support/sign-in';
import { addOrders, changeSettings } from '../support/test-data';

onBothScreens(() => {
  test('a buyer’s name stays text in the panel, which asks before cancelling', async ({ page, shop }) => {
    const name = '<img src=x onerror=alert(1)>';
    const items = [{ sku: (await shop.pack('ellu-urundai')).sku, quantity: 1 }];
    const shippingAddress = {
      name,
      street: name,
      district: 'Theni',
      state: 'Tamil Nadu',
      zip: '625531',
      phone: '9000000002',
    };
    const { order } = await ok((await shop.shopper()).order(items, { shippingAddress }));

    await page.goto(`/adminorders?search=${order.orderNumber}`);
    await signInAsAdmin(page);
    await page.getByRole('button', { name: order.orderNumber }).click();
    await expect(page.getByText(name)).toHaveCount(4);
    await page.getByLabel('New status').selectOption('Cancelled');
    page.once('dialog', (dialog) => dialog.dismiss());
    await page.getByRole('button', { name: 'Update' }).click();
    expect(await shop.stockOf('ellu-urundai')).toBe(49);
    page.once('dialog', (dialog) => dialog.accept());
    await page.getByRole('button', { name: 'Update' }).click();
    await expect(page.getByRole('rowgroup').getByText('Refund due')).toBeVisible();
  });
});

test('the admin filters orders, corrects one, prints it again, and is asked before cancelling many', async ({
  page,
  shop,
}) => {
  await changeSettings(shop, { cashOnDelivery: true, address: '1 Temple Road, Tirunelveli 627001' });
  const { shopper, orders } = await addOrders(shop, 11);
  await addOrders(shop, 1, { paymentMethod: 'cod' });
  const admin = await shop.admin();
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
  await page.getByLabel('PIN code').fill('625001');
  await expect(page.getByLabel('District')).toHaveValue('Madurai');
  await inspect(page, 'panel-address');
  await page.getByRole('button', { name: 'Save address' }).click();
  await expect(page.getByRole('row', { name: /Madurai.*Gift wrap.*Needs a new label/ })).toBeVisible();

  await page.getByLabel('Select this page').check();
  expect(await countPages(await download(step('Labels')))).toBe(2);
  await expect(dialog.getByRole('listitem')).toHaveText(new RegExp(`already printed.*${other.orderNumber}`));
  await download(dialog.getByRole('button', { name: 'Print 1 order again' }));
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
