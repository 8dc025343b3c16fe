import { ok } from '../support/client.js';
import { EDITOR, inviteEditor, signInToCms } from '../support/cms.js';
import { ADMIN } from '../support/stage.js';
import {
  addRow,
  choose,
  fillPack,
  openCms,
  pickPack,
  save,
  screenOf,
  uploadPicture,
} from '../support/cms-steps.js';
import {
  expect,
  fillCheckout,
  placeOrder,
  shopOfTheirOwn,
  signInWithCode,
  test as base,
  watchForFaults,
} from './fixtures';

const test = base.extend({
  shop: shopOfTheirOwn(inviteEditor),
  // Far from India, to show that a deal's times don't depend on the editor's computer.
  cms: async ({ browser, shop }, provide) => {
    const page = await browser.newPage({ timezoneId: 'America/New_York' });
    const faults = watchForFaults(page, shop.url);
    page.on('response', (answer) => {
      if (/\/ai-|upload\/settings/.test(answer.url()) && !answer.ok())
        faults.push(`Asked for ${answer.url()} in vain`);
    });
    await openCms(page, EDITOR);
    await provide(page);
    await page.close();
    // Strapi logs every refusal that it shows, so its console is no guide.
    expect(faults.filter((fault) => fault.startsWith('Asked for'))).toEqual([]);
  },
});

const says = (page, sentence) => expect(page.getByRole('main').getByText(sentence).first()).toBeVisible();
const isSaved = (page) => expect(page.getByText('Saved successfully!').first()).toBeVisible();

test('an editor creates a product with two packs, stock and a picture, and a shopper buys it', async ({
  cms,
  page,
  shop,
}) => {
  await cms.getByRole('link', { name: 'Add a product' }).click();
  await cms.getByLabel('Name *').fill('Ghee Jangiri');
  await cms.getByLabel('Subtitle *').fill('Soaked in syrup');
  await cms.getByLabel('Description *').fill('Piped by hand every morning.');
  await uploadPicture(cms);
  await cms.getByRole('button', { name: 'Finish' }).click();
  await choose(cms, 'Category', 'Sweets');
  await choose(cms, 'District', 'Madurai');
  await addRow(cms);
  await fillPack(cms, 0, { value: '250', price: '120', stock: '8' });
  await addRow(cms);
  await fillPack(cms, 1, { value: '1', price: '450.50', stock: '3' });
  await choose(cms, 'Unit', 'kg');
  await expect(cms.getByRole('button', { name: '1kg – ₹450.50' })).toBeVisible();
  await save(cms);
  await isSaved(cms);
  await expect(cms.getByRole('list', { name: 'Stock now' })).toHaveText('250g81kg3');

  await page.goto(await cms.getByRole('link', { name: 'View in the shop' }).getAttribute('href'));
  await expect(page.getByRole('button', { name: 'Buy Now' })).toBeEnabled();
  await page.getByRole('radio', { name: '1kg ₹450.50' }).check();
  await expect(page.getByText('Available: 3 units')).toBeVisible();
  await expect(page.getByRole('img', { name: 'Ghee Jangiri' })).toHaveAttribute('src', /IMG_0042.*\.webp/);
  await page.getByRole('button', { name: 'Buy Now' }).click();
  await signInWithCode(page);
  await fillCheckout(page);
  await placeOrder(page, '₹470.50');
  await expect(page.getByText('Your order is confirmed')).toBeVisible();
  expect(await shop.stockOf('ghee-jangiri', 1)).toBe(2);
});

test('an editor makes a pack to order, with its own limit and weight, and keeps its product near home', async ({
  cms,
  shop,
}) => {
  const slug = 'muscoth-halwa';
  const [most, weight] = [cms.getByLabel('Most in one order'), cms.getByLabel('Shipping weight')];
  const tick = (name) => cms.getByRole('checkbox', { name }).click();
  const before = await shop.pack(slug);
  await cms.goto(screenOf('product', (await shop.product(slug))._id));
  await cms.getByRole('button', { name: '250g – ₹' }).click();
  await tick('Made to order');
  await says(cms, `Its count of ${before.quantity} is kept`);
  await most.fill('2.5');
  await weight.fill('1200');
  for (const zone of ['Tirunelveli district', 'The rest of Tamil Nadu', 'The rest of India'])
    await tick(zone);
  await save(cms);
  await says(cms, 'The most in one order must be a whole number');
  await says(cms, 'A product must be delivered somewhere');

  await most.fill('40');
  await tick('Tirunelveli district');
  await save(cms);
  await isSaved(cms);
  expect(await shop.pack(slug)).toMatchObject({ madeToOrder: true, maxQuantity: 40, shippingGrams: 1200 });
  expect((await shop.product(slug)).zones).toEqual(['local']);

  await cms.reload();
  await cms.getByRole('button', { name: '250g – ₹' }).click();
  for (const name of ['Made to order', 'The rest of Tamil Nadu', 'The rest of India']) await tick(name);
  for (const field of [most, weight]) await field.clear();
  await save(cms);
  await isSaved(cms);
  expect(await shop.pack(slug)).toEqual(before);
  expect(await shop.product(slug)).not.toHaveProperty('zones');
});

test('with 8 in stock and 3 sold while the form is open, a mended typo leaves 5, and a typed level must be typed again', async ({
  cms,
  shop,
}) => {
  const { sku } = await shop.stock('seedai', 8);
  const sell = async (quantity) => ok((await shop.shopper()).order([{ sku, quantity }]));
  const stock = cms.getByLabel('In stock');
  const openPack = () => cms.getByRole('button', { name: '200g – ₹90' }).click();
  await cms.goto(screenOf('product', (await shop.product('seedai'))._id));
  await openPack();
  await expect(stock).toHaveValue('8');
  await sell(3);
  await cms.getByLabel('Subtitle *').fill('Typo mended');
  await save(cms);
  await isSaved(cms);
  expect(await shop.stockOf('seedai')).toBe(5);

  await cms.reload();
  await openPack();
  await expect(stock).toHaveValue('5');
  await stock.fill('25');
  await sell(1);
  await save(cms);
  await says(cms, 'is now 4, not the 5 that you saw');
  expect(await shop.stockOf('seedai')).toBe(4);
  await cms.getByRole('button', { name: 'Start again from 4' }).click();
  await stock.fill('24');
  await cms.getByLabel('Why it changed').fill('Morning batch');
  await cms.getByLabel('Web address').scrollIntoViewIfNeeded();
  await expect(cms.getByRole('button', { name: 'Save', exact: true })).toBeInViewport();
  await save(cms);
  await says(cms, `+20 to 24 · Morning batch · ${EDITOR.email}`);
  expect(await shop.stockOf('seedai')).toBe(24);
});

test('a save that is refused, unanswered or overtaken by another leaves all that was typed', async ({
  cms,
  shop,
}) => {
  const subtitle = cms.getByLabel('Subtitle *');
  const isTold = (sentence) => expect(cms.getByText(sentence).first()).toBeVisible();
  await cms.goto(screenOf('product', (await shop.product('achu-murukku'))._id));
  await subtitle.fill('Long in the writing');
  await cms.getByLabel('HSN code').fill('1');
  await save(cms);
  await says(cms, 'An HSN code has 4, 6 or 8 digits.');

  await cms.getByLabel('HSN code').fill('2106');
  await cms.route('**/content-manager/collection-types/**', (request) => request.abort(), { times: 1 });
  await save(cms);
  await isTold('The shop did not answer');

  // After a save the form reads the product again. That answer is held back until more has been typed.
  const rereading = new Promise((hold) =>
    cms.route(/\/cms\/content-manager\/collection-types\//, (route) =>
      route.request().method() === 'GET' ? hold(route) : route.continue(),
    ),
  );
  await save(cms);
  await isSaved(cms);
  expect(await shop.product('achu-murukku')).toMatchObject({ subtitle: 'Long in the writing', hsn: '2106' });

  await expect(cms.getByRole('button', { name: 'Save', exact: true })).toBeDisabled();
  await subtitle.fill('Saved again at once');
  const held = await rereading;
  await held.continue();
  await (await held.request().response()).finished();
  await cms.unrouteAll();
  await save(cms);
  await expect.poll(async () => (await shop.product('achu-murukku')).subtitle).toBe('Saved again at once');
  await cms.reload();
  await subtitle.fill('Too late');
  await (await signInToCms(shop)).setPrice('achu-murukku', 77);
  await save(cms);
  await isTold('saved by someone else');
  await expect(subtitle).toHaveValue('Too late');
  expect((await shop.pack('achu-murukku')).price).toBe(77);
});

test('a duplicate is made only when its form is saved, and can be taken off sale and deleted', async ({
  cms,
  shop,
}) => {
  const copies = () => shop.sql("select id from products where name like 'Athirasam%'");
  await cms.goto(screenOf('product'));
  await cms.getByRole('row', { name: 'Athirasam' }).getByRole('button', { name: 'Row actions' }).click();
  await cms.getByRole('menuitem', { name: 'Duplicate' }).click();
  await cms.getByLabel('Name *').fill('Athirasam, Large');
  expect(await copies()).toHaveLength(1);
  await save(cms);
  await expect(cms.getByRole('list', { name: 'Stock now' })).toHaveText('6pcsSold out12pcsSold out');
  expect(await shop.product('athirasam-large')).toMatchObject({ category: 'Sweets', inStock: false });

  await cms.getByRole('checkbox', { name: 'On sale' }).uncheck();
  await save(cms);
  await says(cms, 'Not on sale');
  await cms.getByRole('button', { name: 'More actions' }).click();
  await cms.getByRole('menuitem', { name: /Delete entry/ }).click();
  await cms.getByRole('button', { name: 'Confirm' }).click();
  await expect.poll(copies).toHaveLength(1);
});

test('an editor makes a deal by picking packs, types over one price and pastes a video', async ({
  cms,
  shop,
}) => {
  await cms.getByRole('link', { name: 'Start a deal' }).click();
  const ends = Date.parse(
    `${await cms.getByLabel('Ends').and(cms.locator(':not([value=""])')).inputValue()}+05:30`,
  );
  expect(Math.round((ends - Date.now()) / 3_600_000)).toBe(24);
  const price = cms.getByLabel('Deal price');

  await addRow(cms);
  await pickPack(cms, 0, 'muscoth 250', 'Muscoth Halwa (250g)');
  await expect(price).toHaveValue('70');
  await cms.getByLabel('Discount (%)').fill('25');
  await expect(price).toHaveValue('105');
  await addRow(cms);
  await pickPack(cms, 1, 'halwa 1kg', 'Tirunelveli Halwa (1kg)');
  await cms.locator('input[name="items.1.discountedPrice"]').fill('499');
  await expect(cms.getByRole('button', { name: 'Use ₹435' })).toBeVisible();
  await cms.getByLabel('YouTube video').fill('https://www.youtube.com/watch?v=abcDEF12_-3&t=9s');
  await save(cms);
  await isSaved(cms);

  await expect(cms.getByLabel('YouTube video')).toHaveValue('abcDEF12_-3');
  expect(await ok(shop.get('/deals/active'))).toMatchObject({
    endDate: new Date(ends).toISOString(),
    items: [
      { productName: 'Muscoth Halwa', discountedPrice: 105 },
      { productName: 'Tirunelveli Halwa', discountedPrice: 499 },
    ],
  });

  await cms.getByLabel('Starts').fill('2099-01-01T09:00');
  await cms.getByLabel('Ends').fill('2099-01-02T23:59');
  await save(cms);
  await says(cms, 'Not started');
  await cms.goto(screenOf('deal'));
  await expect(cms.getByRole('row', { name: 'Deal of the Day' })).toContainText(/2 Jan 2099, 11:59\spm/);
});

test('each of a product’s rules is told in its own words, at its field', async ({ cms, shop }) => {
  await cms.goto(screenOf('product', 'create'));
  await cms.getByLabel('Rating').fill('7');
  await cms.getByLabel('HSN code').fill('123');
  await cms.getByLabel('GST rate').fill('101');
  await cms.getByLabel('Shelf life').fill('0');
  await save(cms);
  const required = 'Please fill all required fields: Name, Subtitle, Description, Category, District.';
  await expect(cms.getByRole('main').getByText(required)).toHaveCount(5);
  await says(cms, 'Please upload at least one image file.');
  await says(cms, 'At least one weight option is required per variant');
  await says(cms, 'Rating value must be a number between 0 and 5.');
  await says(cms, 'An HSN code has 4, 6 or 8 digits.');
  await says(cms, 'The GST rate must be between 0 and 100');
  await says(cms, 'Shelf life must be a whole number of days');

  await addRow(cms);
  await save(cms);
  await says(cms, 'Please fill all weight fields for variant 1, weight option 1.');
  await fillPack(cms, 0, { value: '0', price: '0', stock: '1.5' });
  await save(cms);
  await says(cms, 'Weight value must be greater than 0');
  await says(cms, 'Price must be greater than 0');
  await says(cms, 'Quantity must be a whole number, 0 or more');

  await uploadPicture(cms, new File(['Halwa 250'], 'list.jpg', { type: 'image/jpeg' }));
  await expect(cms.getByText('list.jpg is not a picture that the shop can read')).toBeVisible();
  expect(await shop.sql("select id from products where hsn = '123'")).toEqual([]);
});

test('each of a deal’s rules is told in its own words', async ({ cms }) => {
  await cms.goto(screenOf('deal', 'create'));
  await cms.getByLabel('Discount (%)').fill('100');
  await cms.getByLabel('Ends').fill('2020-01-01T10:00');
  await cms.getByLabel('YouTube video').fill('my video');
  await save(cms);
  await says(cms, 'Discount percentage must be between 1 and 99');
  await says(cms, 'End date cannot be in the past');
  await says(cms, 'Please add at least one item to the deal before saving!');
  await says(cms, 'Paste the link of a YouTube video');

  await cms.getByLabel('Ends').fill('');
  for (const index of [0, 1]) {
    await addRow(cms);
    await pickPack(cms, index, 'thattai', 'Thattai (200g)');
  }
  await cms.locator('input[name="items.1.discountedPrice"]').fill('0');
  await save(cms);
  await says(cms, 'End date is required');
  await says(cms, 'This product with the same weight is already added to the deal!');
  await says(cms, 'Discounted price must be at least 1');
});

test('the rules of categories, districts, testimonials and About Us are told in their own words', async ({
  cms,
  shop,
}) => {
  for (const [type, list] of [
    ['category', '/categories'],
    ['district', '/districts'],
  ]) {
    await cms.goto(screenOf(type, 'create'));
    await cms.getByLabel('Name *').fill('New');
    await save(cms);
    await says(cms, 'Please provide both name and image.');

    await cms.goto(screenOf(type, (await ok(shop.get(list)))[0]._id));
    await cms.getByRole('button', { name: 'More actions' }).click();
    await cms.getByRole('menuitem', { name: /Delete entry/ }).click();
    await expect(cms.getByText(`Are you sure you want to delete this ${type}?`)).toBeVisible();
    await cms.getByRole('button', { name: 'Confirm' }).click();
    await expect(
      cms.getByText(/cannot be deleted while products use it: Tirunelveli Halwa/).first(),
    ).toBeVisible();
  }

  await cms.goto(screenOf('testimonial', 'create'));
  await cms.getByLabel('Rating').fill('6');
  await save(cms);
  await expect(cms.getByRole('main').getByText('Please fill all fields')).toHaveCount(4);
  await says(cms, 'Rating must be a whole number from 1 to 5');

  await cms.goto('/about-us');
  await cms.getByLabel('Subtitle *').fill('');
  await save(cms);
  await says(cms, 'Please fill all fields');
});

test('the product list has pictures and links, and can be filtered', async ({ cms }) => {
  await cms.goto('/AddProd');
  for (const name of ['Pictures', 'Name', 'Category', 'District', 'Trending', 'Live page'])
    await expect(cms.getByRole('row').first()).toContainText(name);
  await expect(
    cms.getByRole('row', { name: 'Athirasam' }).getByRole('link', { name: 'View' }),
  ).toHaveAttribute('href', '/fooditem/athirasam');

  const filterBy = async (field, value) => {
    await cms.getByRole('button', { name: 'Filters' }).click();
    await choose(cms, 'Select field', field);
    await choose(cms, field, value);
    await cms.getByRole('button', { name: 'Add filter' }).click();
  };
  await filterBy('Trending', 'Yes');
  await says(cms, /^4 entries found/);
  await filterBy('Category', 'Sweets');
  await says(cms, /^3 entries found/);
  await filterBy('District', 'Thoothukudi');
  await says(cms, /^2 entries found/);
  await filterBy('On sale', 'No');
  await says(cms, /^0 entries found/);
});

test('an Editor is refused the CMS’s users and the panel, and nobody is shown Strapi’s offers', async ({
  cms,
  page,
}) => {
  await cms.goto('/cms/admin/settings/users');
  await says(cms, "You don't have the permissions to access that content");
  for (const path of ['/adminorders', '/admin/settings']) {
    await cms.goto(path);
    await cms.getByLabel('Email').fill(EDITOR.email);
    await cms.getByLabel('Password', { exact: true }).fill(EDITOR.password);
    await cms.getByRole('button', { name: 'Sign In', exact: true }).click();
    await says(cms, 'Wrong email or password.');
  }

  await openCms(page, ADMIN);
  await page.getByRole('link', { name: 'Change a price or stock' }).click();
  await page.getByText('Athirasam').click();
  await expect(page.getByRole('link', { name: 'View in the shop' })).toBeVisible();
  const offers = page.locator('a[href*="strapi.io"]:visible');
  await expect(offers).toHaveCount(0);
  await page.goto('/cms/admin/settings');
  await says(page, 'strapi version');
  await expect(offers).toHaveCount(0);
});
