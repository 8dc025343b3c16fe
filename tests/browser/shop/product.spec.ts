import type { Route } from '@playwright/test';
import { ok } from '../../support/shop/client.js';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { namesOnCards } from '../support/locators';
import { navigate, visit } from '../support/navigation';
import { onBothScreens } from '../support/screens';
import { changeSettings } from '../support/test-data';

const product = (page) => page.getByRole('article');

test('a pack and a quantity give the total, and the pack stays in the address', async ({ page, shop }) => {
  await shop.stock('muscoth-halwa', 0, 0);
  const { sku } = await shop.stock('muscoth-halwa', 2, 2);
  await visit(page, '/fooditem/muscoth-halwa');
  await expect(page.getByRole('radio', { name: '250g Out of Stock' })).toBeDisabled();
  await expect(page.getByRole('radio', { name: '500g ₹270' })).toBeChecked();
  const [less, more] = ['One fewer', 'One more'].map((name) => page.getByRole('button', { name }));
  await expect(less).toBeDisabled();
  for (let taps = 0; taps < 4; taps++) await more.click();
  await expect(more).toBeDisabled();
  await expect(product(page)).toContainText(/₹1,350.*₹54 per 100 g.*Max: 5 units.*Available: 50 units/);

  await page.getByRole('radio', { name: '1kg ₹520' }).check();
  await expect(less, 'another pack starts from one').toBeDisabled();
  await expect(page).toHaveURL(`/fooditem/muscoth-halwa?pack=${sku}`);
  await page.reload();
  await expect(product(page)).toContainText(/₹520 per kg.*Max: 2 units.*Available: 2 units/);
});

onBothScreens(() => {
  test('a card’s product shows before the shop answers, but its prices only after, and nothing moves', async ({
    page,
  }) => {
    await visit(page, '/shop?q=seedai');
    const asked = new Promise<Route>((resolve) => void page.route('**/api/products/seedai', resolve));
    await page.getByRole('main').getByRole('link', { name: 'Seedai', exact: true }).click();
    const shown = [product(page).getByRole('heading', { level: 1 }), product(page).locator('img').first()];
    await expect(shown[0]).toHaveText('Seedai');
    await expect(product(page)).not.toContainText('₹');
    await expect(page.getByRole('button', { name: /Add to Cart|Buy Now|Wishlist: / })).toHaveCount(0);
    await expect(page.getByRole('contentinfo')).not.toBeInViewport();
    const places = () => Promise.all(shown.map((each) => each.boundingBox()));
    const before = await places();

    const route = await asked;
    const json = await (await route.fetch()).json();
    json.variants[0].weights[0].price = 7;
    await route.fulfill({ json });
    await expect(page.getByRole('radio', { name: /₹7$/ })).toBeChecked();
    expect(await places()).toEqual(before);
  });

  test('a product has its gallery, stars, tabs, label, delivery notes and heart, with Buy Now always in reach', async ({
    page,
  }) => {
    await visit(page, '/items');
    await expect(page).toHaveURL('/fooditem/tirunelveli-halwa');
    await expect(page.getByText('Tirunelveli Special')).toBeVisible();
    await expect(product(page).getByRole('img', { name: 'Our rating: 5 out of 5' })).toBeVisible();
    await page.getByRole('button', { name: 'Show picture 2' }).click();
    await expect(page.getByRole('img', { name: 'close up' })).toBeInViewport({ ratio: 0.9 });
    await expect(page.getByRole('button', { name: 'Show picture 2' })).toHaveAttribute(
      'aria-pressed',
      'true',
    );
    const heart = page.getByRole('button', { name: 'Wishlist: Tirunelveli Halwa' });
    await heart.click();
    await expect(heart).toHaveAttribute('aria-pressed', 'true');

    await expect(page.getByRole('tab')).toHaveText(['Description', 'How to Use', 'Reviews', 'FAQs']);
    await page.getByRole('tab', { name: 'How to Use' }).click();
    await expect(page.getByRole('tabpanel')).toContainText('Warm it for a few seconds');
    await page.keyboard.press('ArrowRight');
    await expect(page.getByRole('tabpanel', { name: 'Reviews' })).toContainText('Sample customer');
    await inspect(page, 'product-reviews', { resize: false });
    await page.keyboard.press('End');
    await page.getByText('Why is there ghee on top?').click();
    await expect(page.getByText('It rises as the halwa rests.')).toBeVisible();

    await expect(product(page).locator('dl > div')).toHaveText([
      'CategorySweets',
      'Net quantity250 g',
      'Unit price₹64 per 100 g',
      'IngredientsSugar, ghee, wheat',
      'AllergensWheat, milk',
      'Shelf life15 days',
      'OriginTirunelveli, India',
      'Sold byPorunai',
      'FSSAI Lic. No.00000000000000',
    ]);
    for (const words of [
      'Vegetarian',
      'Inclusive of all taxes',
      '5-7 business days',
      'Food cannot be returned',
    ])
      await expect(product(page)).toContainText(words);
    await page.getByText('FSSAI Lic. No.', { exact: true }).scrollIntoViewIfNeeded();
    await expect(page.getByRole('button', { name: 'Buy Now' })).toBeInViewport({ ratio: 1 });
    await expect(namesOnCards(page.getByRole('main')), 'four top-rated others').toHaveCount(4);
    await expect(namesOnCards(page.getByRole('main')).first()).toHaveText('Udangudi Karupatti');
  });
});

test('a craft has no food mark, no empty tabs, and the returns and free delivery of the settings', async ({
  page,
  shop,
}) => {
  await changeSettings(shop, { freeDeliveryAbove: 500, returnDays: 10 });
  await page.goto('/fooditem/chettinad-kottan');
  await expect(page.getByRole('tab')).toHaveText(['Description', 'How to Use']);
  await expect(product(page)).toContainText(/Free delivery on orders of ₹500 or more.*10-day returns/);
  await expect(product(page)).not.toContainText(/vegetarian|FSSAI/i);
});

test('a pack in a deal shows its list price struck out, and the saving', async ({ page, shop }) => {
  await visit(page, '/fooditem/karupatti-mittai');
  await page.getByRole('button', { name: 'One more' }).click();
  await expect(product(page)).toContainText(/₹208 Usually ₹260\s*20% OFF/);

  const weights = (await shop.product('karupatti-mittai')).variants[0].weights.map((pack) => ({
    ...pack,
    mrp: (pack.originalPrice ?? pack.price) + 20,
  }));
  await ok((await shop.admin()).put('/api/products/karupatti-mittai', { variants: [{ weights }] }));
  await page.reload();
  await expect(product(page)).toContainText(/₹104 MRP ₹150\s*30% OFF\s*Without the deal it costs ₹130/);
  await expect(product(page).locator('s')).toHaveText('₹150');
  await inspect(page, 'product-in-deal');
  await page.getByRole('button', { name: 'Add to Cart' }).click();
  await visit(page, '/ta/cart');
  await expect(page.getByRole('main')).toContainText('₹104 எம்.ஆர்.பி ₹150');
});

test('a product that has sold out says so on its card and its page, and cannot be bought', async ({
  page,
  shop,
}) => {
  const { variants } = await shop.product('maasi-karuvadu');
  for (const { index } of variants[0].weights) await shop.stock('maasi-karuvadu', 0, index);
  await visit(page, '/shop?q=maasi');
  await expect(page.getByRole('listitem').filter({ hasText: 'Maasi' })).toContainText('Out of Stock');
  await page.getByRole('link', { name: 'Maasi Karuvadu' }).click();
  for (const name of ['Add to Cart', 'Buy Now'])
    await expect(page.getByRole('button', { name })).toBeDisabled();
  await expect(product(page)).toContainText('Non-vegetarian');
  await inspect(page, 'product-sold-out');
});

test('/fooditem opens the product in its navigation state, at the shop’s own price', async ({
  page,
  shop,
}) => {
  await visit(page, '/fooditem');
  await expect(page).toHaveURL('/shop');
  const { _id, name } = await shop.product('pathamadai-mat');
  for (const state of [{ _id, name, price: 1 }, { product: { slug: 'pathamadai-mat' } }]) {
    await navigate(page, '/fooditem', state);
    await expect(page).toHaveURL('/fooditem/pathamadai-mat');
    await expect(page.getByRole('radio').first()).toHaveAccessibleName(/₹1,450/);
  }
  await navigate(page, '/items');
  await expect(page).toHaveURL('/fooditem/tirunelveli-halwa');
});

test('a picture that does not arrive gives way to the placeholder', async ({ page }) => {
  await page.route('**/uploads/*seedai*', (route) => route.abort());
  await page.goto('/fooditem/seedai');
  await expect(page.getByRole('img', { name: 'Seedai' })).toHaveAttribute('src', '/placeholder.svg');
});
