import { ok } from '../../support/shop/client.js';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { openMenu, visit } from '../support/navigation';
import { isPhone, onBothScreens } from '../support/screens';
import { changeSettings } from '../support/test-data';

onBothScreens(() => {
  test('the header is clear at the top of a page, and solid after 50 px', async ({ page }) => {
    await visit(page, '/shop');
    const header = page.getByRole('banner');
    await page.evaluate(() => window.scrollTo(0, 51));
    await expect(header).toHaveCSS('background-color', 'rgb(255, 252, 245)');
    await page.evaluate(() => window.scrollTo(0, 50));
    await expect(header).toHaveCSS('background-color', 'rgba(0, 0, 0, 0)');
  });

  test('the menu lists the categories, and each leads to its shelf in the shop', async ({ page }) => {
    await visit(page, '/faqs');
    const menu = await openMenu(page);
    if (!isPhone(page)) await menu.getByText('Categories').click();
    await expect(menu.getByRole('listitem')).toHaveCount(8);
    await inspect(page, 'menu', { resize: false });
    await page.keyboard.press('Escape');
    await expect(page.getByRole('link', { name: 'Spices 4 items' })).toBeHidden();

    // The focus is back on what opened it.
    await page.keyboard.press('Enter');
    await page.getByRole('link', { name: 'Spices 4 items' }).click();
    await expect(page).toHaveURL('/shop?category=Spices');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Spices');
    await expect(page.getByRole('link', { name: 'Spices 4 items' })).toBeHidden();

    await page.getByRole('link', { name: 'Find a product' }).click();
    await expect(page.getByRole('combobox', { name: 'Find a product' })).toBeFocused();
  });

  test('Hot Deals, About Us and Contact lead to their parts of the home page, from there or elsewhere', async ({
    page,
  }) => {
    await visit(page, '/shop');
    for (const [name, anchor] of [
      ['Hot Deals', '#deals'],
      ['About Us', '#about'],
      ['Contact', '#footer'],
    ]) {
      await (await openMenu(page)).getByRole('link', { name }).click();
      await expect(page).toHaveURL(`/${anchor}`);
      await expect(page.locator(`${anchor} h2`).first()).toBeInViewport();
      await expect(page.locator(anchor)).toBeFocused();
    }
    for (const anchor of ['#trending', '#testimonials']) {
      await page.goto(`/home${anchor}`);
      await expect(page.locator(`${anchor} h2`)).toBeInViewport();
    }
  });
});

test('the footer names the seller, the licence and the grievance officer, and how to reach and pay the shop', async ({
  page,
  shop,
}) => {
  await changeSettings(shop, { legalName: 'Nellai Foods & Co', facebookUrl: '' });
  await page.goto('/faqs');

  const footer = page.getByRole('contentinfo');
  for (const words of [
    'Sold by Nellai Foods & Co',
    'FSSAI Lic. No. 00000000000000',
    'Grievance officer: The proprietor',
    'Tirunelveli, Tamil Nadu 627006',
  ])
    await expect(footer).toContainText(words);
  const link = (name) => footer.getByRole('link', { name });
  await expect(link('1800-123-4567')).toHaveAttribute('href', 'tel:18001234567');
  await expect(link('support@example.com')).toHaveAttribute('href', 'mailto:support@example.com');
  await expect(link('Instagram')).toBeVisible();
  await expect(link('Facebook')).toHaveCount(0);
  await expect(footer.getByRole('img', { name: /UPI|RuPay|VISA|Mastercard/ })).toHaveCount(4);
});

test('a message from the footer reaches the admin, and one that fails is not lost', async ({
  page,
  shop,
}) => {
  await page.clock.install();
  await visit(page, '/faqs');
  const send = () => page.getByRole('button', { name: 'Send Message' }).click();
  await page.getByLabel('Your name').fill('கோமதி');
  await page.getByLabel('Your e-mail').fill('not an address');
  await page.getByLabel('Your message').fill('Do you send halwa to Pune?');
  await send();
  await expect(page.getByText('Failed to send message: Valid email required')).toBeVisible();
  await expect(page.getByLabel('Your e-mail')).toBeFocused();
  await inspect(page, 'contact-fault');

  await page.getByLabel('Your e-mail').fill('gomathi@example.com');
  await page.route('**/api/contact', (route) => route.abort(), { times: 1 });
  await send();
  await expect(page.getByText('Error: Failed to send message')).toBeVisible();
  await send();
  await expect(page.getByText('Message sent successfully!')).toBeVisible();
  await expect(page.getByLabel('Your message')).toHaveValue('');
  await page.clock.fastForward(5000);
  const messages = await ok((await shop.admin()).get('/api/contact'));
  expect(messages.filter(({ name }) => name === 'கோமதி')).toMatchObject([
    { name: 'கோமதி', email: 'gomathi@example.com', message: 'Do you send halwa to Pune?' },
  ]);
  await expect(page.getByText('Message sent successfully!')).toBeHidden();
});

test('the FAQs and the four policies are a tap from the footer, and quote the settings', async ({ page }) => {
  await visit(page, '/faqs');
  await page.getByText('What does delivery cost?').click();
  await expect(page.getByText('₹20 in Tirunelveli district')).toBeVisible();
  await inspect(page, 'faqs');
  for (const [name, words] of [
    ['Privacy Policy', 'We do not sell your data.'],
    ['Terms and Conditions', 'up to 5 of each pack'],
    ['Refund Policy', 'Food cannot be returned.'],
    ['Shipping Policy', 'The rest of India: ₹80'],
  ]) {
    await page.getByRole('contentinfo').getByRole('link', { name }).click();
    await expect(page.getByRole('heading', { name, level: 1 })).toBeInViewport();
    await expect(page.getByRole('article')).toContainText(words);
    await expect(page).toHaveTitle(`${name} · Porunai`);
  }
  await inspect(page, 'policy');
});

test('an address that leads nowhere says so, and offers the way back', async ({ page }) => {
  await visit(page, '/fooditem/no-such-sweet');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Page not found');
  await inspect(page, 'not-found');
  await page.getByRole('main').getByRole('link', { name: 'Crafts' }).click();
  await expect(page.getByRole('link', { name: 'Pathamadai Mat' })).toBeVisible();
});

test('nothing scrolls sideways at 320 px, and the shop’s name and the cart still fit', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  for (const path of [
    '/',
    '/shop?category=Palm+Products&district=Ramanathapuram&price=200-300',
    '/fooditem/vagaikulam-brass-lamp',
    '/fooditem/pepper-roasted-cashews',
    '/terms-and-conditions',
  ]) {
    await visit(page, path);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), path).toBe(320);
  }
  const name = page.getByRole('banner').getByText('Porunai');
  expect(await name.evaluate((words) => words.scrollWidth - words.clientWidth)).toBe(0);
  await expect(page.getByRole('link', { name: 'Cart, items: 0' })).toBeInViewport({ ratio: 1 });
});
