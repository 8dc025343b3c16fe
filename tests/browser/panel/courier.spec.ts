import { countPages, download } from '../support/downloads';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { arriveAs } from '../support/sign-in';
import { addOrders } from '../support/test-data';

test('the demo courier takes the day’s parcels from booking to a failed attempt and delivery', async ({
  page,
  shop,
}) => {
  const { shopper, orders } = await addOrders(shop, 3);
  const admin = await shop.admin();
  await arriveAs(page, admin, '/adminorders?toDo=pack');
  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: /^Select all/ }).click();
  await inspect(page, 'panel-courier-bar');
  await page.getByRole('button', { name: 'Book courier' }).click();
  await admin.patch(`/api/orders/${orders[2]._id}/status`, { status: 'cancelled' });
  await dialog.getByRole('button', { name: 'Book 3 orders' }).click();
  await expect(dialog).toContainText('2 of 3 booked');
  await expect(dialog).toContainText('It is cancelled.');
  const ready = (name) => dialog.getByRole('button', { name, disabled: false });
  await expect(ready('Manifest')).toBeVisible();
  await inspect(page, 'panel-courier-booking');
  expect(await countPages(await download(ready('Courier’s labels')))).toBe(2);
  expect(await countPages(await download(ready('Manifest')))).toBe(1);
  expect((await admin.get(`/api/orders/${orders[0]._id}`)).body.order.status).toBe('processing');

  await page.goto('/admin/courier?view=open');
  const step = (name, at = 0) =>
    page.getByRole('button', { name: new RegExp(`^${name} ?: ${orders[at].orderNumber}`) });
  for (const at of [0, 1])
    for (const name of ['Picked up', 'Out for delivery']) await step(`Demo: ${name}`, at).click();
  await step('Demo: Delivered', 1).click();
  await step('Demo: Attempt failed').click();
  await page.getByRole('link', { name: 'To check', exact: true }).click();
  await expect(step('Return')).toBeVisible();
  await inspect(page, 'panel-courier');
  await step('Try again').click();
  await expect(page.getByText('Nothing to check')).toBeVisible();

  await arriveAs(page, shopper, `/order-confirmation/${orders[0]._id}`);
  await expect(page.getByText('The courier came, but could not deliver the parcel.')).toBeVisible();
});
