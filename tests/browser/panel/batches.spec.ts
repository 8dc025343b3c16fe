import { ADDRESS, ok } from '../../support/shop/client.js';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, field } from '../support/locators';
import { arriveAs } from '../support/sign-in';
import { addProduct, setClocks } from '../support/test-data';

test('the owner clears old stock from Home, prints stickers, recalls a batch and packs another', async ({
  page,
  shop,
}) => {
  await setClocks(page, shop, '2018-01-10T10:00+05:30');
  const admin = await shop.admin();
  const { slug } = await addProduct(shop, 'Jangiri', { quantity: 0 }, { shelfLifeDays: 60 });
  const { sku } = await shop.pack(slug);
  const batches = { GONE: '2017-11-01', OLD: '2017-11-20', BAD: '2018-01-05', GOOD: '2018-01-10' };
  for (const [code, madeOn] of Object.entries(batches))
    await ok(admin.post(`/api/stock/${sku}`, { change: 3, reason: 'Made', batch: { code, madeOn } }));
  const entry = { shippingAddress: ADDRESS, buyer: ADDRESS, channel: 'phone', paymentMethod: 'cash' };
  const { order } = await ok(admin.post('/api/admin/orders', { ...entry, items: [{ sku, quantity: 2 }] }));
  await ok(admin.patch(`/api/orders/${order._id}/status`, { status: 'processing' }));
  const dialog = page.getByRole('dialog');
  const row = (code: string) =>
    page.getByRole('row').filter({ has: page.getByRole('link', { name: code, exact: true }) });
  page.on('dialog', (question) => question.accept());

  await arriveAs(page, admin, '/admin');
  await expect(row('GONE')).toContainText('Expired');
  await inspect(page, 'batches-home');
  await button(row('OLD'), 'Start a deal').click();
  await inspect(page, 'batches-deal');
  await button(dialog, 'Start the deal').click();
  await expect(page.getByText('Jangiri (best before 19 Jan) is now in a deal.')).toBeVisible();
  await button(row('GONE'), 'Write off').click();
  await inspect(page, 'batches-write-off');
  await button(dialog, 'Write off').click();
  await expect(row('GONE')).toHaveCount(0);
  await page.goto('/admin/reports');
  await expect(page.getByRole('region', { name: 'Waste' })).toContainText('3 packs');
  await inspect(page, 'batches-waste');

  await page.goto('/admin/batches');
  await button(row('GOOD'), 'Stickers').click();
  await dialog.getByLabel('Size', { exact: true }).selectOption('a4-21');
  await inspect(page, 'batches-stickers');
  const saved = page.waitForEvent('download');
  await button(dialog, 'Download').click();
  expect((await saved).suggestedFilename()).toMatch(/^stickers-.*\.pdf$/);

  await button(page, 'Print stickers').click();
  await dialog.getByLabel('Add a pack').fill('jangiri');
  await dialog.getByRole('option', { name: /^Jangiri \(500g/ }).click();
  await expect(dialog.getByLabel('Batch code')).toContainText('GOOD, made on');
  await dialog.getByLabel('Made on').fill('2018-01-09');
  await inspect(page, 'batches-any-stickers');
  const loose = page.waitForEvent('download');
  await button(dialog, 'Download').click();
  expect((await loose).suggestedFilename()).toMatch(/-2018-01-09\.pdf$/);

  await page.getByRole('link', { name: 'Recall', exact: true }).click();
  await field(page, 'Batch code').fill('bad');
  await button(page, 'Find').click();
  await button(page, 'Stop the sale').click();
  await expect(page.getByRole('main')).toContainText(`refund the packs: ${order.orderNumber}.`);
  await button(page, 'Tell the buyers').click();
  await expect(row(order.orderNumber)).toContainText('Yes');
  await inspect(page, 'batches-recall');

  await page.goto('/admin/packing-table');
  await page.getByLabel(/^Scan a/).fill(order.orderNumber);
  await page.keyboard.press('Enter');
  const toTake = page.getByRole('region', { name: 'Batches to take' });
  await expect(toTake).toContainText('Recalled packs cannot leave.');
  await inspect(page, 'batches-table');
  await button(toTake, 'Take another').click();
  await inspect(page, 'batches-another');
  await button(dialog, 'Record').click();
  await expect(toTake).toContainText('2 × Batch GOOD, best before 11 Mar 2018');

  await page.goto(order.link.replace(/^https?:\/\/[^/]+/, ''));
  await expect(page.getByRole('main')).toContainText(/We are recalling batch BAD \(Jangiri/);
});

test('Home names a late order whose batch is too old, and the owner sends it anyway', async ({
  page,
  shop,
}) => {
  await setClocks(page, shop, '2018-01-08T10:00+05:30');
  const admin = await shop.admin();
  const { sku } = await shop.pack(
    (await addProduct(shop, 'Poli', { quantity: 0 }, { shelfLifeDays: 5 })).slug,
  );
  await ok(
    admin.post(`/api/stock/${sku}`, {
      change: 1,
      reason: 'Made',
      batch: { code: 'MON', madeOn: '2018-01-08' },
    }),
  );
  const entry = { shippingAddress: ADDRESS, buyer: ADDRESS, channel: 'phone', paymentMethod: 'cash' };
  const { order } = await ok(
    admin.post('/api/admin/orders', { ...entry, items: [{ sku, quantity: 1 }], arriveBy: '2018-01-11' }),
  );
  await setClocks(page, shop, '2018-01-12T10:00+05:30');
  const questions: string[] = [];
  page.on('dialog', (question) => (questions.push(question.message()), question.accept()));

  await arriveAs(page, await shop.admin(), '/admin');
  const row = page.getByRole('row').filter({ hasText: 'would be past its best-before day, 13 Jan' });
  await expect(row).toContainText('The buyer asked for it by 11 Jan');
  await inspect(page, 'late-home');
  await row.getByRole('link', { name: order.orderNumber }).click();
  await button(page, order.orderNumber).click();
  await expect(button(page, 'Send it anyway')).toBeVisible();
  await inspect(page, 'late-order');
  await button(page, 'Send it anyway').click();
  await expect(button(page, 'Send it anyway')).toBeHidden();
  await page.getByLabel('New status').selectOption('shipped');
  await button(page, 'Update').click();
  await expect(page.getByRole('main')).toContainText('left today, and may wait at the courier');
  expect(questions).toEqual([expect.stringContaining('best-before'), expect.stringContaining('closed days')]);
});
