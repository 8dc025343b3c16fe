import { newPhone } from '../../support/shop/client.js';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button } from '../support/locators';

/** Until its script has come, a page's buttons wait. */
const alive = (page) => expect(page.locator('footer button[type=submit]')).toBeEnabled();

async function switchTo(page, name) {
  await alive(page);
  await Promise.all([
    page.waitForEvent('load'),
    page.getByRole('banner').getByRole('link', { name, exact: true }).click(),
  ]);
  await alive(page);
}

test('a shopper turns to Tamil with a full cart, buys, and gets a Tamil mail', async ({ page, shop }) => {
  const { sku } = await shop.pack('tirunelveli-halwa', 1);
  await page.goto(`/fooditem/tirunelveli-halwa?pack=${sku}`);
  await button(page, 'Add to Cart').click();
  await switchTo(page, 'தமிழ்');
  await expect(page).toHaveURL(`/ta/fooditem/tirunelveli-halwa?pack=${sku}`);
  await expect(page.getByRole('radio', { name: '500 கிராம்' })).toBeChecked();
  await inspect(page, 'tamil-product');

  await page.getByRole('link', { name: 'கூடை, பொருட்கள்: 1' }).click();
  await expect(page.getByRole('link', { name: 'திருநெல்வேலி அல்வா' })).toBeVisible();
  await button(page, 'ஆர்டர் செய்யத் தொடர்க').click();
  await page.getByLabel('கைபேசி எண்').fill(newPhone());
  await button(page, 'OTP அனுப்புக').click();
  const sms = await page.getByText(/\d{6} உங்கள் பொருநை OTP/).textContent();
  await page.getByLabel('6 இலக்க OTP').fill(sms.slice(0, 6));

  await expect(page).toHaveURL('/ta/checkout');
  const form = page.getByRole('main');
  await form.getByLabel('மின்னஞ்சல்').fill('tamil.buyer@example.com');
  await form.getByLabel('முழுப் பெயர்').fill('மாதிரி வாடிக்கையாளர்');
  await form.getByLabel('முகவரி', { exact: true }).fill('12 வடக்கு ரத வீதி');
  await form.getByLabel('மாவட்டம்').selectOption({ label: 'திருநெல்வேலி' });
  await form.getByLabel('UPI ஐடி').fill('test@bank');
  await button(page, 'ஆர்டர் செய்க · ₹320').click();
  await expect(form.getByText('6 இலக்கப் பின்கோடை எழுதுங்கள்')).toBeVisible();
  await inspect(page, 'tamil-checkout');
  await form.getByLabel('பின்கோடு').fill('627006');
  await button(page, 'ஆர்டர் செய்க · ₹320').click();

  await expect(page.getByText('நன்றி! உங்கள் ஆர்டர் உறுதியானது')).toBeVisible();
  await expect(form).toContainText('திருநெல்வேலி, தமிழ்நாடு 627006');
  expect((await form.innerText()).replace(/\S+@\S+/g, '')).not.toMatch(/[a-z]/);
  await inspect(page, 'tamil-order');
  const [mail] = await shop.inbox('tamil.buyer@example.com');
  expect(mail.link).toBe(page.url());
  expect(mail.text).toMatch(/உறுதியானது.*1 × திருநெல்வேலி அல்வா \(500 கிராம்\)/s);
});

test('the Tamil cart fetches the words for days and districts only once it has a PIN', async ({ page }) => {
  await page.goto('/ta/fooditem/seedai');
  await alive(page);
  await button(page, 'கூடையில் சேர்').click();
  await page.goto('/ta/cart');
  const pin = page.getByLabel('உங்கள் பின்கோடுக்கு வருமா என்று பார்க்க');
  await expect(pin).toBeVisible();
  const files = await page.evaluate(() => performance.getEntriesByType('resource').map(({ name }) => name));
  expect(files.filter((name) => /\/assets\/(buying|forms)-/.test(name))).toEqual([]);
  await pin.fill('638001');
  await expect(page.getByText(/அன்று அனுப்புவோம்.*\(ஈரோடு\)/)).toBeVisible();
  expect(await page.getByRole('main').innerText()).not.toMatch(/[a-z]/);
});

test('the header shows the shop’s whole name beside the switch, at every width and in both languages', async ({
  page,
}) => {
  for (const [path, name] of [
    ['/faqs', 'Porunai'],
    ['/ta/faqs', 'பொருநை'],
  ]) {
    await page.goto(path);
    await page.evaluate(() => document.fonts.ready);
    const brand = page.getByRole('banner').getByText(name, { exact: true });
    for (const width of [320, 360, 400, 700, 1000, 1200]) {
      await page.setViewportSize({ width, height: 740 });
      const cutOff = await brand.evaluate((span) => span.scrollWidth - span.clientWidth);
      expect(cutOff, `${path} at ${width} px`).toBe(0);
    }
  }
});

test('the switch keeps a Buy Now, and Back stays in the chosen language', async ({ page, shop }) => {
  const { token, user } = await shop.shopper();
  await page.addInitScript((keys) => Object.assign(localStorage, keys), {
    authToken: token,
    user: JSON.stringify(user),
  });
  await page.goto('/ta/fooditem/seedai');
  await button(page, 'உடனே வாங்கு').click();
  await expect(page.getByText('200 கிராம் × 1')).toBeVisible();
  await switchTo(page, 'English');
  await expect(page.getByText('200g × 1')).toBeVisible();
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Seedai', level: 1 })).toBeVisible();
  await expect(page).toHaveURL('/fooditem/seedai');
});

test('the choice is remembered for the shop’s bare address, and any other link opens as it is', async ({
  page,
}) => {
  await page.goto('/faqs');
  await switchTo(page, 'தமிழ்');
  await page.goto('/', { waitUntil: 'commit' });
  await expect(page).toHaveURL('/ta');
  await page.getByRole('banner').getByLabel('கணக்கு').click();
  await alive(page);
  await page.getByRole('link', { name: 'உள்நுழைக / பதிவு செய்க' }).click();
  await expect(page.getByRole('dialog', { name: 'உள்நுழைவு' })).toBeVisible();

  await page.goto('/shop');
  await alive(page);
  await expect(page).toHaveURL('/shop');
  await page.goto('/ta');
  await switchTo(page, 'English');
  await page.goto('/');
  await alive(page);
  await expect(page).toHaveURL('/');
});
