import { pagesOf, picturesIn } from '../../support/files/documents.js';
import { logo, photo } from '../../support/files/pictures.js';
import { ADMIN } from '../../support/runner/stage.js';
import { startSmtp } from '../../support/services/smtp.js';
import { ok } from '../../support/shop/client.js';
import { newData, startShop } from '../../support/shop/shop.js';
import { addRow, choose, openCms, save, screenOf } from '../../support/steps/cms-browser.js';
import { fillCheckout, placeOrder } from '../support/checkout';
import { CMS_TIMEOUT, expect, expectSaved, switchScreen } from '../support/cms';
import { test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, field, namesOnCards } from '../support/locators';
import { openMenu, visit } from '../support/navigation';
import { WIDE } from '../support/screens';
import { signInAsAdmin, signInWithCode } from '../support/sign-in';

const NOT_THEIRS =
  /porunai|பொருநை|palm\b|southern|deep south|halwa|murukku|karupatti|பனை(?<!விற்பனை)|தென் (தமிழ|மாவட்ட)|அல்வா/i;
const PAGES = [
  '',
  '/shop',
  '/cart',
  '/login',
  '/faqs',
  '/privacy-policy',
  '/terms-and-conditions',
  '/shipping-policy',
  '/refund-policy',
  '/nowhere',
];
const PRICE_LIST = `Name,Category,Size,Price,Stock,Description
Plum Cake,Cakes,500 g,320,10,Soaked for a month.
Butter Biscuits,Biscuits,250 g,90,30,Baked at dawn.
Sweet Bun,Biscuits,4 pcs,40,30,Soft and warm.`;

async function emptyShopWithMail({ ownDatabase }, provide) {
  const smtp = await startSmtp();
  const data = await newData(ownDatabase, { empty: true });
  const shop = await startShop({ ...data, ...smtp.settings, SAMPLE_DATA: 'false' });
  await provide({ ...shop, smtp });
  await Promise.all([shop.process.stop(), smtp.stop()]);
}

test.use({ shop: emptyShopWithMail, ownContext: true });

async function asUpload(file) {
  return { name: file.name, mimeType: file.type, buffer: Buffer.from(await file.arrayBuffer()) };
}

async function expectNothingOfOurs(shop, ...more) {
  for (const path of [...PAGES, ...more].flatMap((each) => [each || '/', `/ta${each}`])) {
    const words = (await shop.page(path)).text.replace(/<style>.*?<\/style>/gs, '');
    expect(words.match(NOT_THEIRS)?.[0], path).toBeUndefined();
  }
}

async function chooseLook(panel, shop) {
  await panel.getByRole('link', { name: 'Choose the look' }).click();
  const preview = panel.frameLocator('iframe');
  await field(panel, 'Shop name').fill('Anbu Bakery');
  await field(panel, 'Tagline').fill('Baked at dawn in Karur');
  await field(panel, 'Tagline in Tamil').fill('கரூரில் அதிகாலையில் சுட்டவை');
  await field(panel, 'Instagram link').fill('instagram.com/anbu');
  await panel.getByRole('radio', { name: 'Modern' }).check();
  await field(panel, 'Main colour').fill('#FFD400');
  await panel.getByLabel('Choose a logo').setInputFiles(await asUpload(await logo()));

  await expect(preview.getByRole('heading', { level: 2, name: 'Baked at dawn in Karur' })).toHaveCSS(
    'font-family',
    /Manrope/,
  );
  await expect(preview.getByRole('link', { name: 'Shop Now' })).toHaveCSS(
    'background-color',
    'rgb(255, 212, 0)',
  );
  await expect(preview.getByRole('banner').getByRole('img', { name: 'Anbu Bakery' })).toBeVisible();
  expect(await ok(shop.get('/api/brand'))).toMatchObject({ theme: 'classic', logo: null, tagline: '' });
  await button(panel, 'Save the look').dblclick();
  await expect(panel.getByText('The shop has this look now')).toBeVisible();
  await inspect(panel, 'panel-look');
}

async function bringProducts(panel) {
  await panel.goto('/admin/settings');
  await field(panel, 'Districts of origin').selectOption('Off');
  await button(panel, 'Save settings').click();
  await expect(panel.getByText('Settings saved')).toBeVisible();

  await panel.goto('/admin/import');
  await panel.getByLabel('Choose a file').setInputFiles(await asUpload(new File([PRICE_LIST], 'prices.csv')));
  await expect(panel.getByText('Plum Cake is not on sale yet. It needs a picture.')).toBeVisible();
  await panel.getByText('Pictures', { exact: true }).click();
  const colours = { 'Plum Cake': 'brown', 'Butter Biscuits': 'wheat', 'Sweet Bun': 'tan' };
  const pictures = Object.entries(colours).map(async ([name, background]) =>
    asUpload(await photo({ name: `${name}.jpg`, background, width: 150 })),
  );
  await panel.getByLabel('Choose a zip or pictures').setInputFiles(await Promise.all(pictures));
  await button(panel, 'Check again').click();
  await expect(panel.getByText('3 pictures will be stored')).toBeVisible();
  await button(panel, 'Import 3 products').click();
  await expect(panel.getByText('Imported 3 products')).toBeVisible();
}

async function writeContent(cms) {
  const single = (type) => `/cms/admin/content-manager/single-types/api::${type}.${type}`;
  async function saveAndGo(path) {
    const saved = cms.waitForResponse(
      (answer) => /POST|PUT/.test(answer.request().method()) && answer.url().includes('-types/api::'),
    );
    await save(cms);
    expect((await saved).ok()).toBe(true);
    await expectSaved(cms);
    await expect(cms.getByRole('link', { name: 'View in the shop' })).toBeVisible();
    if (path) await switchScreen(cms, path);
  }

  cms.setDefaultTimeout(CMS_TIMEOUT);
  await openCms(cms, ADMIN);
  await cms.getByRole('link', { name: 'Write a page' }).click();
  await cms.getByLabel('Title *').fill('Our story');
  await cms.locator('.CodeMirror').first().click();
  await cms.keyboard.insertText('## Since 1962\nOne oven, three generations.\nDay\tOpens\nMonday\t6 am');
  // The editor reads what was typed a moment later.
  await expect
    .poll(() =>
      cms
        .locator('.CodeMirror')
        .first()
        .evaluate((box) => box.CodeMirror.getValue()),
    )
    .toContain('6 am');
  await saveAndGo(screenOf('collection', 'create'));

  await cms.getByLabel('Name *').fill('Under ₹100');
  await cms.getByLabel('Rule: price under').fill('₹100');
  await choose(cms, 'Order of the products', 'Lowest price first');
  await saveAndGo(screenOf('announcement', 'create'));

  await cms.getByLabel('Text *').fill('Tea-time packs are here');
  await choose(cms, 'Leads to', 'Collection: Under ₹100');
  await saveAndGo(single('menu'));

  await addRow(cms);
  await cms.getByLabel('Words *').fill('Our story');
  await choose(cms, 'Leads to *', 'Page: Our story');
  await saveAndGo(single('home'));

  await button(cms, 'Add a section').click();
  await cms.getByRole('button', { name: 'Collection', exact: true }).click();
  await choose(cms, 'Collection *', 'Under ₹100');
  await button(cms, /^Standard section - Deal/).click();
  await cms.locator('input[name="sections.5.isShown"]').click();
  await saveAndGo();
}

test('an owner turns an empty shop into a bakery, using only the screens, and nothing in it says Porunai', async ({
  page,
  browser,
  shop,
}) => {
  await expectNothingOfOurs(shop, '/admin', '/cms/admin');
  await visit(page, '/');
  for (const words of [
    'Browse All Products',
    'No Products Available',
    'No active deals at the moment',
    'Welcome to My Shop',
  ])
    await expect(page.getByText(words)).toBeVisible();
  await inspect(page, 'home-empty');
  expect((await shop.page('/items')).headers.get('Location')).toBe('/shop');

  const owner = await browser.newPage(WIDE);
  await owner.goto('/admin/opening');
  await signInAsAdmin(owner);
  await chooseLook(owner, shop);
  await bringProducts(owner);
  await writeContent(owner);
  await owner.close();

  await visit(page, '/');
  await expect(page).toHaveTitle('Baked at dawn in Karur · Anbu Bakery');
  await expect(page.getByRole('main').getByRole('heading', { level: 2 })).toHaveText([
    'Baked at dawn in Karur',
    'Trending Products',
    'Biscuits',
    'Cakes',
    'About Us',
    'Under ₹100',
  ]);
  await inspect(page, 'bakery-home');
  const menu = await openMenu(page);
  await expect(menu.getByRole('link', { name: 'Hot Deals' })).toHaveCount(0);
  await menu.getByRole('link', { name: 'Our story' }).click();
  await expect(page.getByRole('row')).toHaveText([/Day\s*Opens/, /Monday\s*6 am/]);
  await inspect(page, 'bakery-story');
  await page.getByRole('link', { name: 'Tea-time packs are here' }).click();
  await expect(namesOnCards(page.getByRole('main'))).toHaveText(['Sweet Bun', 'Butter Biscuits']);
  await inspect(page, 'bakery-collection');

  await page.getByRole('link', { name: 'Sweet Bun', exact: true }).click();
  await button(page, 'Buy Now').click();
  await signInWithCode(page);
  await fillCheckout(page);
  await page
    .getByRole('main')
    .getByLabel(/^E-?mail/)
    .fill('buyer@example.com');
  await placeOrder(page, '₹60');
  await expect(page.getByText('Your order is confirmed')).toBeVisible();
  expect(await page.locator('body').innerText()).not.toMatch(NOT_THEIRS);

  const mail = await shop.smtp.next('buyer@example.com');
  expect(mail.html).toMatch(
    /<img src="data:image\/png[^>]*alt="Anbu Bakery".*Sweet Bun.*Baked at dawn in Karur.*instagram\.com\/anbu/s,
  );
  const admin = await shop.admin();
  const [{ _id }] = (await ok(admin.get('/api/orders?all=true'))).orders;
  const papers = [
    await admin.get(`/api/orders/${_id}/invoice`),
    await admin.post('/api/fulfilment/labels', { ids: [_id] }),
  ];
  expect(papers.map(picturesIn)).toEqual([[[640, 140]], [[640, 140]]]);
  const written = [
    ...shop.smtp.mails.flatMap(({ from, subject, text, html }) => [
      from.text,
      subject,
      text,
      html.replace(/src="[^"]*"/g, ''),
    ]),
    ...(await Promise.all(papers.map(pagesOf))).flat(),
  ];
  expect(written.join('\n')).not.toMatch(NOT_THEIRS);
  await expectNothingOfOurs(shop, '/fooditem/sweet-bun', '/pages/our-story', '/collections/under-100');
});
