import { expectCartCount } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, namesOnCards, rowOf } from '../support/locators';
import { navigate, visit } from '../support/navigation';
import { holdBack } from '../support/network';
import { expectNotice } from '../support/notices';
import { isPhone, onBothScreens } from '../support/screens';
import { addProduct } from '../support/test-data';

/** The filters: beside the products, or on a phone behind their button. */
async function openFilters(page) {
  if (!isPhone(page)) return page.getByRole('complementary', { name: 'Filters' });
  await page.getByRole('button', { name: 'Filters' }).click();
  return page.getByRole('dialog', { name: 'Filters' });
}

const shown = (page) => page.locator('#results h3');

onBothScreens(() => {
  test('filters combine, All replaces a choice, a rating is one choice, and all of it survives a reload', async ({
    page,
  }) => {
    await visit(page, '/shop');
    const filters = await openFilters(page);
    await expect(filters.getByRole('checkbox'), 'every section starts closed').toHaveCount(0);
    for (const section of ['Districts', 'Categories', 'Price Range', 'Rating'])
      await filters.getByText(section, { exact: true }).click();
    const box = (name) => filters.getByRole('checkbox', { name });
    const allDistricts = filters
      .getByRole('group', { name: 'Districts' })
      .getByRole('checkbox', { name: 'All' });

    await box('Spices').check();
    await box('Theni').check();
    await box('Dindigul').check();
    await expect(allDistricts).not.toBeChecked();
    await expect(shown(page)).toHaveText(['Bodi Green Cardamom', 'Kodaikanal Malai Poondu']);
    await inspect(page, 'shop-filters', { resize: false });
    await allDistricts.check();
    await expect(box('Theni')).not.toBeChecked();
    await expect(shown(page)).toHaveCount(4);

    await box('5 stars').check();
    await box('4 stars and up').check();
    await expect(box('5 stars')).not.toBeChecked();
    await box('4 stars and up').uncheck();
    await box('Spices').uncheck();
    await box('Over ₹500').check();
    await box('₹300 - ₹500').check();
    await expect(page).toHaveURL('/shop?price=500-&price=300-500');
    if (isPhone(page)) {
      await page.touchscreen.tap(350, 400);
      await expect(filters, 'a tap on the overlay closes them').toBeHidden();
    }

    await page.reload();
    await expect(page.getByRole('link', { name: 'Chettinad Kottan' })).toBeVisible();
    await page.getByRole('button', { name: 'Remove the filter ₹300 - ₹500' }).click();
    await expect(shown(page)).toHaveText([
      'Pathamadai Mat',
      'Madurai Sungudi Saree',
      'Vagaikulam Brass Lamp',
    ]);
    await page.getByRole('button', { name: 'Clear All' }).click();
    await expect(page.getByText('44 items')).toBeVisible();
    await page.goBack();
    await expect(page.getByRole('group', { name: 'Active Filters' })).toContainText('Over ₹500');
  });
});

test('search follows the typing, and when nothing is found it can be cleared', async ({ page }) => {
  await visit(page, '/shop');
  const box = page.getByRole('searchbox');
  await box.pressSequentially('HAL');
  await expect(page).toHaveURL('/shop?q=HAL');
  await box.pressSequentially('WA');
  await expect(shown(page)).toHaveText(['Tirunelveli Halwa', 'Muscoth Halwa']);
  await expect(box).toHaveValue('HALWA');
  await expect(page.getByText('Starting from').first()).toHaveText('Starting from ₹160');

  await box.fill('pizza');
  await expect(page.getByText('No products found')).toBeVisible();
  await inspect(page, 'shop-nothing-found');
  await page.getByRole('link', { name: 'Clear Search' }).click();
  await expect(box).toHaveValue('');
  await expect(namesOnCards(page.getByRole('main'))).toHaveCount(24);
});

test('a card has the price of a pack that can be bought, and adds to the cart, asking which pack if it has several', async ({
  page,
  shop,
}) => {
  await shop.stock('muscoth-halwa', 0, 0);
  await shop.stock('muscoth-halwa', 1, 1);
  await addProduct(shop, 'Muscoth Bar', { quantity: 3 });
  await addProduct(shop, 'Muscoth Cake', { quantity: 0 });
  await visit(page, '/shop?q=muscoth');
  await expect(rowOf(page, 'Muscoth Halwa')).toContainText('Starting from ₹270');
  await expect(rowOf(page, 'Muscoth Cake').getByRole('button')).toHaveAccessibleName(/^Wishlist/);
  await button(page, 'Add Muscoth Bar to the cart').click();
  await expectNotice(page, 'Muscoth Bar added to cart!');

  const [add, sheet] = [
    button(page, 'Add Muscoth Halwa to the cart'),
    page.getByRole('dialog', { name: 'Muscoth Halwa' }),
  ];
  await add.click();
  await expect(button(sheet, '250g Out of Stock')).toBeDisabled();
  await button(sheet, '500g ₹270 Add').click();
  await expectNotice(page, 'Muscoth Halwa added to cart!');
  await expect(add).toBeFocused();
  await page.keyboard.press('Enter');
  await button(sheet, '500g 1 in your cart, the most you can order').press('Enter');
  await inspect(page, 'card-packs');
  await page.keyboard.press('Escape');
  await expect(add).toBeFocused();
  await expectCartCount(page, 2);

  await page.getByRole('link', { name: 'Find a product' }).click();
  await page.keyboard.type('muscoth halwa');
  await expect(page.getByRole('option', { name: 'Muscoth Halwa' })).toContainText('₹270');
});

test('the shop is sorted and paged, and a new order starts from the first page', async ({ page }) => {
  await visit(page, '/shop');
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(shown(page)).toHaveCount(20);
  await expect(page.getByRole('heading', { level: 1 })).toBeInViewport();
  await page.getByLabel('Sort by').selectOption('Price: high to low');
  await expect(page).toHaveURL('/shop?sort=price-desc');
  await expect(shown(page).first()).toHaveText('Vagaikulam Brass Lamp');

  await page.getByRole('contentinfo').getByRole('link', { name: 'Shop All' }).click();
  await expect(page.getByRole('heading', { level: 1 }), 'the same page, from its top').toBeInViewport();

  await visit(page, '/shop?page=9');
  await page.getByRole('link', { name: 'Previous' }).click();
  await expect(page.getByText('Page 2 of 2')).toBeVisible();
});

test('a category, a district or a product sent as navigation state filters the shop', async ({ page }) => {
  await visit(page, '/faqs');
  for (const [filterType, filterValue, address, first] of [
    ['category', 'Spices', '/shop?category=Spices', 'Bodi Green Cardamom'],
    ['district', 'Dindigul', '/shop?district=Dindigul', 'Kodaikanal Malai Poondu'],
    ['product', 'Seedai', '/shop?q=Seedai', 'Seedai'],
  ]) {
    await navigate(page, '/shop', { filterType, filterValue });
    await expect(page).toHaveURL(address);
    await expect(shown(page).first()).toHaveText(first);
  }
});

test('on a slow network the shop and a product hold their place, and a failure offers Retry', async ({
  page,
}) => {
  await visit(page, '/faqs');
  const releaseShop = await holdBack(page, '**/api/search*');
  await page.getByRole('link', { name: 'Find a product' }).click();
  await page.keyboard.press('Enter');
  await expect(page.getByText('Loading products...')).toBeVisible();
  await inspect(page, 'shop-loading');
  releaseShop('continue');

  const releaseProduct = await holdBack(page, '**/api/products/*');
  await page.getByRole('link', { name: 'Muscoth Halwa' }).click();
  await expect(page.getByRole('main').getByRole('status')).toHaveText('Loading…');
  await inspect(page, 'product-loading');
  releaseProduct('abort');
  await expect(page.getByRole('button', { name: 'Retry' })).toBeVisible();
  await inspect(page, 'product-error');
});

test('a link inside the shop to a category’s old name leads to its new one', async ({ page, shop }) => {
  const { _id } = (await shop.get('/api/categories')).body.find(({ name }) => name === 'Spices');
  await (await shop.admin()).put(`/api/categories/${_id}`, { name: 'Masalas' });
  await visit(page, '/faqs');
  await navigate(page, '/shop?category=Spices&sort=newest');
  await expect(page).toHaveURL('/shop?category=Masalas&sort=newest');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Masalas');
  await page.goBack();
  await expect(page).toHaveURL('/faqs');
});
