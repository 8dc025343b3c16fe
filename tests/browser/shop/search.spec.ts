import { ok } from '../../support/shop/client.js';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { followInPanel, visit } from '../support/navigation';
import { arriveAs } from '../support/sign-in';

const opener = (page) => page.getByRole('link', { name: 'Find a product' });
const boxIn = (page) => page.getByRole('combobox', { name: 'Find a product' });
const optionsIn = (page) => page.getByRole('listbox').getByRole('option');

test('the header suggests products with picture and price, and the keyboard alone opens one', async ({
  page,
}) => {
  const scripts = [];
  page.on('request', (request) => scripts.push(request.url()));
  await visit(page, '/faqs');
  expect(scripts.join(), 'the suggestions load only when asked for').not.toContain('suggestions');
  const [box, options] = [boxIn(page), optionsIn(page)];

  await opener(page).press('Enter');
  await page.keyboard.type('alwa');
  await expect(options).toHaveText([/Tirunelveli Halwa.*₹160/, /Muscoth Halwa.*₹140/, 'Show 2 items']);
  expect(scripts.join()).toContain('suggestions');
  await expect(options.first().locator('img')).toHaveAttribute('src', /uploads/);
  await box.press('ArrowUp');
  await box.press('ArrowUp');
  await expect(box).toHaveAttribute('aria-activedescendant', await options.nth(1).getAttribute('id'));
  await inspect(page, 'search-suggestions');

  await box.dispatchEvent('keydown', { key: 'ArrowUp', isComposing: true });
  await expect(options.nth(1), 'a Tamil keyboard keeps its keys').toHaveAttribute('aria-selected', 'true');
  await box.press('Enter');
  await expect(page).toHaveURL('/fooditem/muscoth-halwa');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Muscoth Halwa');
  await expect(page.getByRole('main')).toBeFocused();

  await opener(page).press('Enter');
  await page.keyboard.press('Escape');
  await expect(opener(page)).toBeFocused();

  await opener(page).click();
  await box.fill('முறுக்கு');
  await box.press('Enter');
  await expect(page.locator('#results h3')).toHaveText(['Thenkuzhal Murukku', 'Kai Murukku', 'Achu Murukku']);
});

test('on a Tamil page the suggestions are in Tamil, and lead to Tamil pages', async ({ page }) => {
  await visit(page, '/ta/faqs');
  await page.getByRole('link', { name: 'பொருளைத் தேட' }).click();
  await page.keyboard.type('jaggery');
  await expect(optionsIn(page).first()).toHaveText(/உடன்குடி கருப்பட்டி தூத்துக்குடி/);
  await optionsIn(page).first().click();
  await expect(page).toHaveURL('/ta/fooditem/udangudi-karupatti');
});

test('what is not sold offers categories, and reaches the admin only as it was finally typed', async ({
  page,
  shop,
}) => {
  const admin = await shop.admin();
  const missed = async () =>
    (await ok(admin.get('/api/admin/missed-searches'))).searches
      .filter(({ words }) => /^(chocol|lapt)/.test(words))
      .map(({ words, count }) => [words, count]);
  const typeUntilAnswered = async (box, letters, q) => {
    const answered = page.waitForResponse((response) => response.url().endsWith(`q=${q}`));
    await box.pressSequentially(letters);
    await answered;
  };

  await visit(page, '/faqs');
  await opener(page).click();
  await typeUntilAnswered(boxIn(page), 'chocol', 'chocol');
  await expect(page.getByText('We have nothing by that name')).toBeVisible();
  await typeUntilAnswered(boxIn(page), 'ate', 'chocolate');
  await page.getByRole('dialog').getByRole('link', { name: 'Sweets' }).click();
  await expect(page).toHaveURL('/shop?category=Sweets');

  await visit(page, '/shop?q=laptop');
  await expect(page.locator('#results').getByRole('link', { name: 'Spices' })).toBeVisible();
  await expect.poll(missed).toEqual([
    ['chocolate', 1],
    ['laptop', 1],
  ]);

  await arriveAs(page, admin, '/admin');
  await followInPanel(page, 'Missed searches');
  await expect(page.getByRole('row', { name: /laptop/ })).toContainText('Finds nothing');
  await inspect(page, 'panel-missed-searches');
  await page.getByRole('button', { name: 'Clear laptop' }).click();
  await expect(page.getByRole('row', { name: /laptop/ })).toBeHidden();
  expect(await missed()).toEqual([['chocolate', 1]]);
});
