import { ok } from '../../support/shop/client.js';
import { expectCartCount, fillCheckout, placeOrder } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, rowOf } from '../support/locators';
import { setStorage, visit } from '../support/navigation';
import { expectNotice } from '../support/notices';
import { signedIn } from '../support/sign-in';
import { addProduct, changeSettings } from '../support/test-data';

async function setLimit(shop, { slug }, maxQuantity) {
  const variants = [{ weights: [{ value: 500, unit: 'g', price: 100, maxQuantity }] }];
  await ok((await shop.admin()).put(`/api/products/${slug}`, { variants }));
}

test('a pack that is made to order shows no count, and is bought up to its own limit', async ({
  page,
  shop,
}) => {
  const { slug } = await addProduct(shop, 'Wedding Laddu', { madeToOrder: true, maxQuantity: 40 });
  const main = page.getByRole('main');
  const quantity = main.getByRole('textbox', { name: 'Quantity of Wedding Laddu' });
  await visit(page, '/shop?q=Wedding+Laddu');
  await expect(rowOf(page, 'Wedding Laddu')).toContainText('Made to order');
  await inspect(page, 'packs-card');
  await main.getByRole('link', { name: 'Wedding Laddu', exact: true }).click();
  await expect(main.getByText('Max: 40 units')).toBeVisible();
  await expect(main.getByRole('article')).toContainText('Made to order');
  await expect(main.getByText(/Available|kilo/)).toHaveCount(0);
  await quantity.fill('400');
  await expect(quantity).toHaveValue('40');
  await quantity.fill('12');
  await button(main, 'Add to Cart').click();
  await expectCartCount(page, 12);
  await button(main, 'Wishlist: Wedding Laddu').click();
  await expectNotice(page, 'Added to wishlist');

  // The guest's lists join an account, beyond the shop's own limit of 5.
  const shopper = await signedIn(page, shop);
  const saved = async () => (await ok(shopper.get('/api/cart'))).map((line) => line.quantity);
  await page.goto('/wishlist');
  await expect.poll(saved).toEqual([12]);
  await expect(rowOf(page, 'Wedding Laddu')).toContainText('Made to order');
  await button(main, 'Add to Cart: Wedding Laddu').click();
  await expect.poll(saved).toEqual([13]);
  await page.goto('/cart');
  await expect(rowOf(page, 'Wedding Laddu')).toContainText('Made to order');
  await quantity.fill('25');
  await expect.poll(saved).toEqual([25]);
  await inspect(page, 'packs-cart');

  await visit(page, `/fooditem/${slug}`);
  await quantity.fill('30');
  await button(main, 'Buy Now').click();
  await fillCheckout(page);
  await placeOrder(page, '₹3,020');
  await expect(main.getByText('× 30')).toBeVisible();
  await expect(page).not.toHaveURL('/checkout');
});

test('a cart stored before its packs had limits opens whole, and keeps to today’s', async ({
  page,
  shop,
}) => {
  const products = [
    await addProduct(shop, 'Rare Honey', { quantity: 50 }),
    await addProduct(shop, 'Small Laddu', { quantity: 50 }),
  ];
  // As release 0.2.0 stored a line.
  const lines = products.map(({ _id: productId, variants, ...product }) => {
    const { slug, name, subtitle, description, category, district, ratingValue, image } = product;
    const { sku } = variants[0].weights[0];
    return {
      ...{ _id: sku, sku, productId, slug, name, subtitle, description, category, district, ratingValue },
      ...{ image, weight: '500g', variantIndex: 0, weightIndex: 0, price: 100, available: 50, quantity: 5 },
    };
  });
  await setStorage(page, { cartItems: JSON.stringify(lines) });
  await setLimit(shop, products[0], 2);
  await setLimit(shop, products[1], 6);

  await page.goto('/cart');
  const [honey, laddu] = [rowOf(page, 'Rare Honey'), rowOf(page, 'Small Laddu')];
  await expect(honey).toContainText('Lowered to 2, the most in one order');
  await expect(button(honey, 'One more')).toBeDisabled();
  await button(laddu, 'One more').click();
  await expect(button(laddu, 'One more')).toBeDisabled();
  await expect(page.getByText('Total ₹800')).toBeVisible();
  await expect(button(page, 'Proceed to Checkout')).toBeEnabled();
  await inspect(page, 'packs-lowered');
});

test('a product’s page says where it goes and what weight costs, and checks a PIN', async ({
  page,
  shop,
}) => {
  const { slug } = await addProduct(
    shop,
    'Milk Kova',
    { quantity: 9 },
    { zones: ['local'], nameTa: 'பால்கோவா' },
  );
  await changeSettings(shop, { blockedPins: ['744*', '627999'], extraKgFee: { local: 10, national: 40 } });
  const article = page.getByRole('main').getByRole('article');
  const [pin, district] = [article.getByLabel('Check delivery to your PIN'), article.getByLabel('District')];
  await visit(page, `/fooditem/${slug}`);
  await expect(article).toContainText('Milk Kova is delivered only within Tirunelveli district.');
  await expect(article).toContainText(
    'Delivery is ₹20 in Tirunelveli district. After the first kilo, each kilo or part of a kilo adds ₹10 in Tirunelveli district.',
  );
  await pin.fill('682 001');
  const refusal = article.getByText('Milk Kova (500g) is delivered only within Tirunelveli district.');
  await expect(refusal).toBeVisible();
  // A PIN that the table lacks.
  await pin.fill('627998');
  await expect(refusal).toHaveCount(0);
  await district.selectOption('Tenkasi');
  await expect(refusal).toBeVisible();
  await pin.fill('627006');
  await expect(article).toContainText(
    /We deliver this to Tirunelveli 627006\. Delivery is ₹20\. Should arrive \d/,
  );
  await inspect(page, 'packs-pin');

  await visit(page, '/fooditem/seedai');
  await expect(article).toContainText('We deliver this to Tirunelveli 627006.');
  await pin.fill('744101');
  await expect(article).toContainText('We cannot deliver to PIN 744101.');
  await pin.fill('625001');
  await expect(article).toContainText('We deliver this to Madurai 625001. Delivery is ₹65.');

  await visit(page, `/ta/fooditem/${slug}`);
  await expect(article).toContainText('பால்கோவா: திருநெல்வேலி மாவட்டத்துக்குள் மட்டுமே அனுப்பப்படும்.');
  await article.getByRole('textbox').fill('627999');
  await article.getByRole('combobox').selectOption({ label: 'திருநெல்வேலி' });
  await expect(article).toContainText('627999 என்ற பின்கோடுக்கு அனுப்ப இயலாது.');
  await inspect(page, 'packs-pin-tamil');
});

test('the shop’s limit binds a page and the cart, which says where a pack goes and what the parcel weighs', async ({
  page,
  shop,
}) => {
  const pack = { quantity: 50, shippingGrams: 650 };
  const { slug } = await addProduct(shop, 'Kova in a Jar', pack, { zones: ['local', 'state'] });
  await changeSettings(shop, { maxQuantity: 3, extraKgFee: { local: 10 } });
  const main = page.getByRole('main');
  await visit(page, `/fooditem/${slug}`);
  await expect(main.getByText('Max: 3 units')).toBeVisible();
  await button(main, 'Add to Cart').click();
  await expectCartCount(page, 1);

  await page.goto('/cart');
  await expect(main).toContainText('Kova in a Jar is delivered only within Tamil Nadu.');
  await expect(main).not.toContainText('weighs');
  await button(main, 'One more').click();
  await expect(main).toContainText('This parcel weighs 1.3 kg');
  await button(main, 'One more').click();
  await expect(main).toContainText('This parcel weighs 1.95 kg');
  await expect(button(main, 'One more')).toBeDisabled();
  await inspect(page, 'packs-heavy');

  await changeSettings(shop, { freeDeliveryAbove: 300 });
  await page.goto('/ta/cart');
  await expect(main).toContainText('மட்டுமே அனுப்பப்படும்');
  await expect(main).toContainText('இந்த ஆர்டருக்கு டெலிவரி இலவசம்.');
  await expect(main).not.toContainText('கிலோ');

  for (const path of ['/terms-and-conditions', '/faqs']) {
    await page.goto(path);
    await expect(main).toContainText('3 of each pack, unless its page gives another limit');
  }
  await page.goto('/shipping-policy');
  await expect(main).toContainText('If a product cannot go everywhere');
});

test('the policy, the FAQs, the strip and a product’s page follow the fee for weight, the calendar and a pause', async ({
  page,
  shop,
}) => {
  const main = page.getByRole('main');
  const year = new Date().getFullYear() + 1;
  await changeSettings(shop, {
    extraKgFee: { national: 40 },
    closedDays: [`${year}-01-14`],
    cutOffTime: '14:00',
    processingDays: { min: 0, max: 0 },
  });
  for (const path of ['/shipping-policy', '/faqs']) {
    await page.goto(path);
    await expect(main).toContainText('₹80 (plus ₹40 for each started kilo after the first)');
    await expect(main).toContainText(`We are closed on 14 January ${year}.`);
  }
  await page.goto('/');
  await expect(main).toContainText('Same day shipping on business days, if ordered before 14:00');

  await changeSettings(shop, { ordersPaused: true, pauseMessage: 'Back after Deepavali.' });
  await page.reload();
  await expect(main).toContainText('Fast Delivery Orders are paused just now');
  await page.goto('/fooditem/seedai');
  await expect(main.getByRole('article')).toContainText('Back after Deepavali.');
});
