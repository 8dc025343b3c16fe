import { indiaDay } from '@porunai/domain/delivery/calendar';
import { sheetsOf } from '../../support/files/documents.js';
import { ADDRESS, ok } from '../../support/shop/client.js';
import { download } from '../support/downloads';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { followInPanel } from '../support/navigation';
import { preferWideScreen } from '../support/screens';
import { arriveAs } from '../support/sign-in';

preferWideScreen();

test('home shows new orders without a reload, and leads to each thing that needs doing', async ({
  page,
  shop,
}) => {
  const [main, name] = [page.getByRole('main'), '<img src=x onerror=alert(1)>'];
  const task = (text) => main.getByRole('link', { name: text, exact: true });
  const admin = await shop.admin();
  for (const { sku } of (await ok(admin.get('/api/admin/low-stock'))).packs)
    await ok(admin.post(`/api/stock/${sku}`, { change: 20, reason: 'Fresh batch' }));
  await page.clock.install();
  await arriveAs(page, admin, '/admin');
  await expect(main.getByText('There is nothing to do now')).toBeVisible();
  await expect(task('Categories Total: 8')).toHaveAttribute('href', /^\/cms\/admin\/.*category$/);
  await inspect(page, 'panel-home-empty');

  await test.step('orders and a message arrive', async () => {
    const shopper = await shop.shopper();
    const items = [{ sku: (await shop.stock('seedai', 6)).sku, quantity: 2 }];
    await shop.process.setClock(Date.now() - 3 * 86_400_000);
    await ok(shopper.order([{ sku: (await shop.pack('thattai')).sku, quantity: 1 }]));
    await shop.process.setClock(null);
    const { order } = await ok(shopper.order(items, { shippingAddress: { ...ADDRESS, name } }));
    await ok(
      shop.post('/api/contact', { name, email: 'writer@example.com', message: 'Do you ship to Kochi?' }),
    );
    await shop.sql(
      "update messages_outbox set status = 'failed', failure = 'EENVELOPE RCPT TO 550' where kind = 'contact'",
    );
    await page.clock.runFor(11_000);
    await expect(task('Orders to pack 2')).toHaveAttribute('href', '/adminorders?toDo=pack');
    await expect(main.getByRole('link', { name: order.orderNumber })).toContainText(name);
    await expect(main.getByRole('img', { name: /The best day was .*₹200/ }).locator('canvas')).toBeVisible();
    await expect(main.getByRole('listitem').filter({ hasText: 'Seedai' })).toContainText('2 packs₹180');
    await inspect(page, 'panel-home-busy');
    await main.getByText('Show as a table').click();
    await expect(main.getByRole('row')).toHaveCount(31);
  });

  await test.step('stock is added on the spot', async () => {
    await task('Packs low in stock 1').click();
    await main.getByLabel(/^Packs to add to .*Seedai/).fill('12');
    await inspect(page, 'panel-low-stock');
    await main.getByRole('button', { name: 'Add' }).click();
    await expect(main.getByText('Nothing is running low')).toBeVisible();
    expect(await shop.stockOf('seedai')).toBe(16);
    await main.getByLabel('Warn when a pack is down to').fill('16');
    await main.getByRole('button', { name: 'Save' }).click();
    await expect(main.getByRole('row', { name: 'Seedai' })).toBeVisible();
    await page.goBack();
  });

  await test.step('the message is read, and the undelivered mail dismissed', async () => {
    await task('Unread messages 1').click();
    await expect(main.getByText(name, { exact: true })).toBeVisible();
    await inspect(page, 'panel-unread');
    await main.getByRole('button', { name: 'Mark as read' }).click();
    await expect(main.getByText('No unread messages')).toBeVisible();

    await followInPanel(page, 'Undelivered mail 1 waiting');
    await expect(main.getByText('The mail server does not accept this address.')).toBeVisible();
    await inspect(page, 'panel-undelivered');
    page.once('dialog', (dialog) => dialog.accept());
    await main.getByRole('button', { name: 'Dismiss' }).click();
    await expect(main.getByText('Nothing is undelivered')).toBeVisible();
  });

  await test.step('the sales are reported, beside those before, and downloaded', async () => {
    await ok(shop.get('/api/search?q=periscope'));
    await page.goto('/admin/reports?period=last-7-days');
    const products = main.getByRole('region', { name: 'Products' });
    await expect(products.getByRole('row', { name: 'Seedai' })).toContainText('₹180 2 packs');
    await expect(main.getByRole('img', { name: /^Bars/ }).locator('canvas')).toBeVisible();
    await expect(main.getByRole('row', { name: 'periscope' })).toBeVisible();
    await inspect(page, 'panel-reports');

    await main.getByLabel('First day').fill(indiaDay(new Date(Date.now() + 5 * 86_400_000)));
    await main.getByRole('button', { name: 'Show', exact: true }).click();
    await expect(main.getByText('The last day cannot be before the first')).toBeVisible();
    await main.getByLabel('First day').fill(indiaDay(new Date(Date.now() - 2 * 86_400_000)));
    await main.getByRole('button', { name: 'Show', exact: true }).click();
    await expect(products.getByRole('row', { name: 'Thattai' })).toContainText('₹0 0 packs₹85 1 pack');
    const { bytes } = await download(main.getByRole('button', { name: 'Download for Excel' }));
    expect((await sheetsOf(bytes)).Products.at(-1)).toMatchObject({ Sales: 200, 'Sales before': 105 });
  });
});

test('a restored shop says what it lost on every page, until the owner calls it the real one', async ({
  page,
  shop,
}) => {
  page.on('dialog', (dialog) => dialog.accept());
  const at = (time) => (shop.settings.DATABASE_URL ? `'${time}'` : Date.parse(time));
  await shop.sql(
    `insert into kit_restores (backup_made_at, restored_at) values (${at('2026-11-10T21:30Z')}, ${at('2026-11-11T09:00Z')})`,
  );
  const admin = await shop.admin();
  await ok(admin.put('/api/settings', { lowStockAt: 4 }));
  await arriveAs(page, admin, '/admin');
  const notice = page.getByText(/what happened from 11 Nov 2026, 3:00 am to 11 Nov 2026, 2:30 pm/);
  await expect(notice).toBeVisible();
  await inspect(page, 'panel-restored');
  await page.getByRole('button', { name: 'This is the real shop' }).click();
  await expect(notice).toHaveCount(0);
});
