import { indiaDay } from '@porunai/domain/delivery/calendar';
import { ok } from '../../support/shop/client.js';
import { addRow, choose, fillPack, save, screenOf, uploadPicture } from '../../support/steps/cms-browser.js';
import { EDITOR, signInToCms } from '../../support/steps/cms-api.js';
import { fillCheckout, placeOrder } from '../support/checkout';
import { expect, expectSaved, expectText, test } from '../support/cms';
import { signInWithCode } from '../support/sign-in';
import { addProduct } from '../support/test-data';

test('an editor creates a product with two packs, stock and a picture, and a shopper buys it', async ({
  cms,
  page,
  shop,
}) => {
  await cms.goto('/cms/admin');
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
  await expectSaved(cms);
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
  const { _id, slug } = await addProduct(shop, 'Wedding Halwa', { value: 250, quantity: 50 });
  const [most, weight] = [cms.getByLabel('Most in one order'), cms.getByLabel('Shipping weight')];
  const tick = (name) => cms.getByRole('checkbox', { name }).click();
  const before = await shop.pack(slug);
  await cms.goto(screenOf('product', _id));
  await cms.getByRole('button', { name: '250g – ₹' }).click();
  await tick('Made to order');
  await expectText(cms, `Its count of ${before.quantity} is kept`);
  await most.fill('2.5');
  await weight.fill('1200');
  for (const zone of ['Tirunelveli district', 'The rest of Tamil Nadu', 'The rest of India'])
    await tick(zone);
  await save(cms);
  await expectText(cms, 'The most in one order must be a whole number');
  await expectText(cms, 'A product must be delivered somewhere');

  await most.fill('40');
  await tick('Tirunelveli district');
  await save(cms);
  await expectSaved(cms);
  expect(await shop.pack(slug)).toMatchObject({ madeToOrder: true, maxQuantity: 40, shippingGrams: 1200 });
  expect((await shop.product(slug)).zones).toEqual(['local']);

  await cms.reload();
  await cms.getByRole('button', { name: '250g – ₹' }).click();
  for (const name of ['Made to order', 'The rest of Tamil Nadu', 'The rest of India']) await tick(name);
  for (const field of [most, weight]) await field.clear();
  await save(cms);
  await expectSaved(cms);
  expect(await shop.pack(slug)).toEqual(before);
  expect(await shop.product(slug)).not.toHaveProperty('zones');
});

test('with 8 in stock and 3 sold while the form is open, a mended typo leaves 5, and a typed level must be typed again', async ({
  cms,
  shop,
}) => {
  const { _id, slug } = await addProduct(shop, 'Counted Seedai', { value: 200, price: 90, quantity: 8 });
  const { sku } = await shop.pack(slug);
  const sell = async (quantity) => ok((await shop.shopper()).order([{ sku, quantity }]));
  const stock = cms.getByLabel('In stock');
  const openPack = () => cms.getByRole('button', { name: '200g – ₹90' }).click();
  await cms.goto(screenOf('product', _id));
  await openPack();
  await expect(stock).toHaveValue('8');
  await sell(3);
  await cms.getByLabel('Subtitle *').fill('Typo mended');
  await save(cms);
  await expectSaved(cms);
  expect(await shop.stockOf(slug)).toBe(5);

  await cms.reload();
  await openPack();
  await expect(stock).toHaveValue('5');
  await stock.fill('25');
  await sell(1);
  await save(cms);
  await expectText(cms, 'is now 4, not the 5 that you saw');
  expect(await shop.stockOf(slug)).toBe(4);
  await cms.getByRole('button', { name: 'Start again from 4' }).click();
  await stock.fill('24');
  await cms.getByLabel('Why it changed').fill('Morning batch');
  await cms.getByLabel('Web address').scrollIntoViewIfNeeded();
  await expect(cms.getByRole('button', { name: 'Save', exact: true })).toBeInViewport();
  await save(cms);
  await expectText(cms, `+20 to 24 · Morning batch · ${EDITOR.email}`);
  expect(await shop.stockOf(slug)).toBe(24);

  await stock.fill('20');
  await cms.getByRole('checkbox', { name: /thrown away/ }).click();
  await save(cms);
  await expectText(cms, '−4 to 20');
  const today = indiaDay(new Date());
  const { waste } = await ok((await shop.admin()).get(`/api/admin/reports?from=${today}&to=${today}`));
  expect(waste).toMatchObject([{ packs: 4 }]);
});

test('a save that is refused, unanswered or overtaken by another leaves all that was typed', async ({
  cms,
  shop,
}) => {
  const { _id, slug } = await addProduct(shop, 'Edited Murukku', { quantity: 50 });
  const subtitle = cms.getByLabel('Subtitle *');
  const isTold = (sentence) => expect(cms.getByText(sentence).first()).toBeVisible();
  await cms.goto(screenOf('product', _id));
  await subtitle.fill('Long in the writing');
  await cms.getByLabel('HSN code').fill('1');
  await save(cms);
  await expectText(cms, 'An HSN code has 4, 6 or 8 digits.');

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
  await expectSaved(cms);
  expect(await shop.product(slug)).toMatchObject({ subtitle: 'Long in the writing', hsn: '2106' });

  await expect(cms.getByRole('button', { name: 'Save', exact: true })).toBeDisabled();
  await subtitle.fill('Saved again at once');
  const held = await rereading;
  await held.continue();
  await (await held.request().response()).finished();
  await cms.unrouteAll();
  await save(cms);
  await expect.poll(async () => (await shop.product(slug)).subtitle).toBe('Saved again at once');
  await cms.reload();
  await subtitle.fill('Too late');
  await (await signInToCms(shop)).setPrice(slug, 77);
  await save(cms);
  await isTold('saved by someone else');
  await expect(subtitle).toHaveValue('Too late');
  expect((await shop.pack(slug)).price).toBe(77);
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
  await expectText(cms, 'Not on sale');
  await cms.getByRole('button', { name: 'More actions' }).click();
  await cms.getByRole('menuitem', { name: /Delete entry/ }).click();
  await cms.getByRole('button', { name: 'Confirm' }).click();
  await expect.poll(copies).toHaveLength(1);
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
  await expectText(cms, 'Please upload at least one image file.');
  await expectText(cms, 'At least one weight option is required per variant');
  await expectText(cms, 'Rating value must be a number between 0 and 5.');
  await expectText(cms, 'An HSN code has 4, 6 or 8 digits.');
  await expectText(cms, 'The GST rate must be one that the GST portal takes');
  await expectText(cms, 'Shelf life must be a whole number of days');

  await addRow(cms);
  await save(cms);
  await expectText(cms, 'Please fill all weight fields for variant 1, weight option 1.');
  await fillPack(cms, 0, { value: '0', price: '0', stock: '1.5' });
  await save(cms);
  await expectText(cms, 'Weight value must be greater than 0');
  await expectText(cms, 'Price must be greater than 0');
  await expectText(cms, 'Quantity must be a whole number, 0 or more');

  await uploadPicture(cms, new File(['Halwa 250'], 'list.jpg', { type: 'image/jpeg' }));
  await expect(cms.getByText('list.jpg is not a picture that the shop can read')).toBeVisible();
  expect(await shop.sql("select id from products where hsn = '123'")).toEqual([]);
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
  await expectText(cms, /^4 entries found/);
  await filterBy('Category', 'Sweets');
  await expectText(cms, /^3 entries found/);
  await filterBy('District', 'Thoothukudi');
  await expectText(cms, /^2 entries found/);
  await filterBy('On sale', 'No');
  await expectText(cms, /^0 entries found/);
});
