import { ADDRESS, ok } from '../support/client.js';
import { ADMIN } from '../support/stage.js';
import {
  arriveAs,
  expect,
  followInPanel,
  inspect,
  openPanelMenu,
  shopOfTheirOwn,
  signInAsAdmin,
  test as base,
} from './fixtures';

/** These tests count all of a shop's orders, so they have one of their own. */
const test = base.extend({
  shop: shopOfTheirOwn(),
});

test('the admin edits the shop’s settings, is told of a mistake, and loses nothing by it', async ({
  page,
  shop,
}) => {
  await page.goto('/admin');
  await signInAsAdmin(page);
  await followInPanel(page, 'Settings', 'Office');
  await page.getByLabel('Support hours', { exact: true }).fill('9 am to 9 pm');
  await page.getByLabel('Fee in the rest of Tamil Nadu').fill('₹70');
  await page.getByLabel('GSTIN').fill('33AAAAR6720M1ZH');
  await ok((await shop.admin()).put('/api/settings', { legalName: 'Set elsewhere' }));
  await page.getByRole('button', { name: 'Save settings' }).click();
  await expect(page.getByLabel('GSTIN')).toBeFocused();
  await expect(page.getByLabel('GSTIN')).toHaveAccessibleDescription(/This is not a GSTIN/);
  await inspect(page, 'panel-settings');

  await page.getByLabel('GSTIN').fill('33aaaar6720m1zg');
  await page.getByRole('button', { name: 'Save settings' }).click();
  await expect(page.getByText('Settings saved.')).toBeVisible();
  await expect(page.getByLabel('GSTIN')).toHaveValue('33AAAAR6720M1ZG');
  expect(await ok((await shop.admin()).get('/api/settings'))).toMatchObject({
    supportHours: '9 am to 9 pm',
    legalName: 'Set elsewhere',
    deliveryFees: { local: 20, state: 70, national: 80 },
  });
});

test('home shows new orders without a reload, and leads to each thing that needs doing', async ({
  page,
  shop,
}) => {
  const [main, name] = [page.getByRole('main'), '<img src=x onerror=alert(1)>'];
  const task = (text) => main.getByRole('link', { name: text, exact: true });
  const admin = await shop.signIn(ADMIN);
  for (const { sku } of (await ok(admin.get('/api/admin/low-stock'))).packs)
    await ok(admin.post(`/api/stock/${sku}`, { change: 20, reason: 'Fresh batch' }));
  await page.clock.install();
  await arriveAs(page, admin, '/admin');
  await expect(main.getByText('Nothing needs doing just now')).toBeVisible();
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
    await page.clock.fastForward(11_000);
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

    await followInPanel(page, 'Undelivered mail 1 waiting', 'Office');
    await expect(main.getByText('The mail server does not accept this address.')).toBeVisible();
    await inspect(page, 'panel-undelivered');
    page.once('dialog', (dialog) => dialog.accept());
    await main.getByRole('button', { name: 'Dismiss' }).click();
    await expect(main.getByText('Nothing is undelivered')).toBeVisible();
  });

  await test.step('the menus hold the content, and Logout leads to the shop', async () => {
    const nav = page.getByRole('navigation', { name: 'Panel' });
    await openPanelMenu(page, 'Info');
    await expect(nav.getByRole('link', { name: 'Testimonials' })).toHaveAttribute('href', /testimonial$/);
    await inspect(page, 'panel-menu');
    await nav.getByRole('button', { name: 'Logout' }).click();
    await expect(page).toHaveURL('/');
    expect((await admin.get('/api/admin/home')).status).toBe(401);
  });
});
