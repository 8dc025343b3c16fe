import { ok } from '../../support/shop/client.js';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { followInPanel } from '../support/navigation';
import { arriveAs, signInAsAdmin } from '../support/sign-in';
import { changeSettings, lineFor } from '../support/test-data';

test('the admin edits the shop’s settings, is told of a mistake, and loses nothing by it', async ({
  page,
  shop,
}) => {
  await page.goto('/admin');
  await signInAsAdmin(page);
  await followInPanel(page, 'Settings');
  await page.getByLabel('Support hours', { exact: true }).fill('9 am to 9 pm');
  await page.getByLabel('Fee in the rest of Tamil Nadu').fill('₹70');
  await page.getByLabel('GSTIN').fill('33AAAAR6720M1ZH');
  await changeSettings(shop, { legalName: 'Set elsewhere' });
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

test('leaving with unsaved changes asks first, by a link and by Back', async ({ page }) => {
  await page.goto('/admin');
  await signInAsAdmin(page);
  await followInPanel(page, 'Settings');
  const hours = page.getByLabel('Support hours', { exact: true });
  await hours.fill('9 am to 9 pm');
  const questions = [];
  page.on('dialog', (dialog) => (questions.push(dialog.message()) < 3 ? dialog.dismiss() : dialog.accept()));

  const orders = page.getByRole('navigation', { name: 'Panel' }).getByRole('link', { name: /^Orders/ });
  await orders.click();
  await page.evaluate(() => history.back());
  await expect.poll(() => questions).toEqual(Array(2).fill('Your changes are not saved. Leave anyway?'));
  await expect(page).toHaveURL('/admin/settings');
  await expect(hours).toHaveValue('9 am to 9 pm');
  await orders.click();
  await expect(page).toHaveURL('/adminorders');
});

test('the owner sees each coupon’s uses and sales, and its orders', async ({ page, shop }) => {
  const admin = await shop.admin();
  await ok(admin.post('/api/coupons', { code: 'SHIP', freeDelivery: true, endDate: '2020-01-01' }));
  await ok(admin.post('/api/coupons', { code: 'FIRST5', percent: 10, minSubtotal: 150, maxUses: 5 }));
  const { order } = await ok(
    (await shop.shopper()).order([await lineFor(shop, 'seedai', 2)], { couponCode: 'FIRST5' }),
  );
  await arriveAs(page, admin, '/admin/coupons');
  const row = page.getByRole('row', { name: /FIRST5/ });
  await expect(row.getByRole('cell')).toContainText([
    'FIRST5',
    '10% off, on orders from ₹150',
    'Running',
    '1 of 5',
    '₹18',
    '₹182',
  ]);
  await expect(page.getByRole('row', { name: /SHIP/ })).toContainText('Ended');
  await inspect(page, 'panel-coupons');
  await row.getByRole('link', { name: 'Orders' }).click();
  await page.getByRole('button', { name: order.orderNumber }).click();
  await expect(page.getByText('Discount (FIRST5)')).toBeVisible();
});
