import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { openPanelMenu } from '../support/navigation';
import { onBothScreens } from '../support/screens';
import { arriveAs } from '../support/sign-in';

onBothScreens(() => {
  test('the panel’s menus hold the content, and Logout leads to the shop', async ({ page, shop }) => {
    const admin = await shop.admin();
    await arriveAs(page, admin, '/admin');
    await expect(page.getByRole('link', { name: 'Categories Total: 8' })).toBeVisible();
    const nav = page.getByRole('navigation', { name: 'Panel' });
    await openPanelMenu(page, 'Info');
    await expect(nav.getByRole('link', { name: 'Testimonials' })).toHaveAttribute('href', /testimonial$/);
    await inspect(page, 'panel-menu', { resize: false });
    await nav.getByRole('button', { name: 'Logout' }).click();
    await expect(page).toHaveURL('/');
    expect((await admin.get('/api/admin/home')).status).toBe(401);
  });
});
