import { ok } from '../../support/shop/client.js';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { openPanelMenu } from '../support/navigation';
import { isPhone, onBothScreens } from '../support/screens';
import { arriveAs } from '../support/sign-in';

onBothScreens(() => {
  test('the panel’s search finds orders, customers and packs, its menus hold the content, Help opens the manual, and Logout leads to the shop', async ({
    page,
    shop,
  }) => {
    const admin = await shop.admin();
    const shopper = await shop.shopper();
    await shopper.put('/api/account', { name: 'Seedai Selvi' });
    const { order } = await ok(shopper.order([{ sku: (await shop.pack('seedai')).sku, quantity: 1 }]));
    await arriveAs(page, admin, '/admin');
    await expect(page.getByRole('link', { name: 'Categories Total: 8' })).toBeVisible();
    const nav = page.getByRole('navigation', { name: 'Panel' });
    const search = async (words) => {
      if (isPhone(page)) await nav.getByRole('button', { name: 'Search' }).click();
      else await page.keyboard.press('/');
      await page.keyboard.type(words);
    };
    const found = (group) =>
      page.getByRole('group', { name: group, exact: true }).getByRole('option').first();
    await search('seedai');
    await expect(found('Customers')).toContainText('Seedai Selvi');
    await expect(found('Packs')).toHaveAttribute('href', new RegExp(`product/${order.items[0].productId}$`));
    await inspect(page, 'panel-search', { resize: false });
    for (const key of ['ArrowDown', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await expect(page).toHaveURL(`/adminorders?search=${order.orderNumber}`);
    await expect(page.getByRole('heading', { level: 1, name: 'Orders' })).toBeVisible();
    // Enter comes before the answer.
    await search(`${shopper.phone}\n`);
    await expect(page.getByRole('heading', { name: 'Seedai Selvi' })).toBeVisible();

    await openPanelMenu(page, 'Testimonials');
    await expect(nav.getByRole('link', { name: 'Testimonials' })).toHaveAttribute('href', /testimonial$/);
    await inspect(page, 'panel-menu', { resize: false });
    const opened = page.waitForEvent('popup');
    await nav.getByRole('link', { name: 'Help' }).click();
    const help = await opened;
    await expect(help).toHaveURL('/admin/help/customers');
    await help.getByRole('link', { name: 'All tasks' }).click();
    await help.getByRole('link', { name: 'Refund one pack' }).click();
    await expect(help.getByRole('heading', { name: 'Refund one pack' })).toBeInViewport();
    await expect(help.getByRole('img')).not.toHaveJSProperty('naturalWidth', 0);
    await inspect(help, 'manual');
    await help.close();
    await nav.getByRole('button', { name: 'Logout' }).click();
    await expect(page).toHaveURL('/');
    expect((await admin.get('/api/admin/home')).status).toBe(401);
  });
});
