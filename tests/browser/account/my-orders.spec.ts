import { ADDRESS, ok } from '../../support/shop/client.js';
import { expectCartCount } from '../support/checkout';
import { download } from '../support/downloads';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, rowOf } from '../support/locators';
import { arriveWith } from '../support/navigation';
import { holdBack } from '../support/network';
import { signedIn } from '../support/sign-in';
import { addProduct, changeSettings, lineFor } from '../support/test-data';

async function downloadPdf(page) {
  const { name, bytes } = await download(button(page, 'Download PDF Invoice'));
  return { name, text: bytes.toString('latin1') };
}

test('My Orders lists five to a page, filters by status, and leads to an order and back', async ({
  page,
  shop,
}) => {
  await page.goto('/orders');
  await expect(page.getByText('Please log in to view your orders')).toBeVisible();
  const shopper = await signedIn(page, shop);
  const items = [await lineFor(shop, 'seedai', 2), await lineFor(shop, 'thattai')];
  const orders = [];
  for (const status of ['shipped', 'cancelled', 'delivered', 'processing', 'pending', 'pending']) {
    const { order } = await ok(shopper.order(items));
    await ok((await shop.admin()).patch(`/api/orders/${order._id}/status`, { status }));
    orders.push(order);
  }

  await page.goto('/orders');
  await expect(rowOf(page, 'Order')).toHaveCount(5);
  for (const fact of ['Seedai +1 more', '3 items', 'Test Shopper', '₹285', 'Cancelled'])
    await expect(rowOf(page, orders[1].orderNumber)).toContainText(fact);
  await inspect(page, 'orders');
  await page.getByRole('link', { name: 'Next' }).click();
  await expect(rowOf(page, 'Order')).toHaveText([/Shipped/]);
  await page.getByLabel('Status').selectOption('Pending');
  await expect(rowOf(page, 'Order')).toHaveCount(2);

  await page.getByLabel('Status').selectOption('Shipped');
  await page.getByRole('link', { name: `Details of order ${orders[0].orderNumber}` }).click();
  await expect(page.getByText(/Estimated delivery: \d+ \w+ – \d+ \w+/)).toBeVisible();
  await expect(page.getByText('Estimated shipping')).toBeHidden();
  await page.getByRole('link', { name: 'Back to Orders' }).click();
  await expect(page.getByLabel('Status')).toHaveValue('shipped');

  await page.route('**/api/orders?*', (route) => route.abort());
  await page.getByLabel('Status').selectOption('Delivered');
  await expect(page.getByRole('alert')).toHaveText('Failed to fetch orders');
  await expect(page.getByRole('alert'), 'a part of the page takes no focus').not.toBeFocused();
  await inspect(page, 'orders-error');
});

test('Buy Again fills the cart once, and names what can no longer be had', async ({ page, shop }) => {
  const shopper = await signedIn(page, shop);
  await shop.stock('marthandam-honey', 1);
  const [dearer, dropped] = [
    await addProduct(shop, 'Dearer', { quantity: 3 }),
    await addProduct(shop, 'Dropped', { quantity: 3 }),
  ];
  const wanted = [['athirasam', 2], ['marthandam-honey'], [dearer.slug, 2], [dropped.slug]];
  await ok(shopper.order(await Promise.all(wanted.map((line) => lineFor(shop, ...line)))));
  const admin = await shop.admin();
  const weights = [{ ...(await shop.pack(dearer.slug)), price: 125 }];
  await ok(admin.put(`/api/products/${dearer._id}`, { variants: [{ weights }] }));
  await ok(admin.delete(`/api/products/${dropped._id}`));
  for (let visits = 0; visits < 2; visits++) {
    await page.goto('/orders');
    await button(page, 'Buy Again').click();
    for (const news of [
      /Marthandam .* is out of stock/,
      /Only 1 of 2 × Dearer/,
      'Dropped (500g) is no longer on sale',
    ])
      await expect(page.getByText(news)).toBeVisible();
    await expect(rowOf(page, 'Dearer')).toContainText('Price changed from ₹100 to ₹125');
    await expect(rowOf(page, 'Athirasam')).toContainText('₹180');
    await expectCartCount(page, 3);
  }
  expect(await ok(shopper.get('/api/cart'))).toMatchObject([{ quantity: 2 }, { quantity: 1 }]);
});

test('the confirmation opens from navigation state, prints as a receipt, and says when it has no order', async ({
  page,
  shop,
}) => {
  const shopper = await signedIn(page, shop);
  const { order } = await ok(
    shopper.order([await lineFor(shop, 'seedai'), await lineFor(shop, 'kai-murukku', 2)]),
  );
  await arriveWith(page, '/order-confirmation', { order, orderNumber: order.orderNumber });
  await expect(page).toHaveURL(`/order-confirmation/${order._id}`);
  for (const text of [
    'Your order is confirmed',
    'Paid. We are getting it ready.',
    'Estimated shipping:',
    'Estimated delivery:',
    'UPI · test@bank',
    'Contact Support',
  ])
    await expect(page.getByText(text)).toBeVisible();
  await expect(page.getByText('Subtotal')).toBeHidden();
  await inspect(page, 'order-new');

  await page.evaluate(() => void (window.print = () => (window.hasPrinted = true)));
  await button(page, 'Print Receipt').click();
  expect(await page.evaluate(() => window.hasPrinted)).toBe(true);
  await page.emulateMedia({ media: 'print' });
  for (const text of ['Kai Murukku', 'Subtotal', ADDRESS.street])
    await expect(page.getByText(text)).toBeVisible();
  await expect(page.getByRole('button')).toHaveCount(0);
  await page.emulateMedia({ media: null });

  await page.goto('/order-confirmation');
  await expect(page.getByText('No order information available')).toBeVisible();
  await page.route('**/api/orders/*', (route) => route.abort());
  await page.goto(`/order-confirmation/${order._id}`);
  await expect(page.getByText('Failed to fetch order details')).toBeVisible();
  await expect(page.getByRole('link', { name: 'View Your Orders' })).toBeVisible();
  await inspect(page, 'order-error');
});

test('the PDF is the shop’s invoice if there is one, or else a receipt with whole names, Tamil and the rupee sign', async ({
  page,
  shop,
}) => {
  const shopper = await signedIn(page, shop);
  const name =
    'Festival Box of Tirunelveli Halwa, Kadalai Mittai and Palkova for the Whole Family திருநெல்வேலி அல்வா';
  const box = await addProduct(shop, name, { quantity: 8 });
  const others = (await ok(shop.get('/api/products'))).filter(
    ({ _id, weight }) => _id !== box._id && weight.quantity > 9,
  );
  const items = [box.variants[0].weights[0], ...others.slice(0, 29)].map(({ sku }) => ({ sku, quantity: 1 }));
  const shippingAddress = {
    ...ADDRESS,
    name: 'கோமதி',
    street: '<img src=x onerror=alert(1)> (near the \\ temple)',
  };
  const { order } = await ok(shopper.order(items, { shippingAddress }));
  await changeSettings(shop, { fssai: '10000000000009' });
  const scripts = [];
  page.on('request', (request) => /receipt|jspdf/.test(request.url()) && scripts.push(request.url()));
  await page.goto(`/order-confirmation/${order._id}`);

  expect(await downloadPdf(page)).toEqual({
    name: `invoice-${order.orderNumber}.pdf`,
    text: expect.stringContaining(order.invoiceNumber),
  });
  expect(scripts).toEqual([]);

  await page.route('**/invoice', (route) => route.abort());
  await page.evaluate(() => {
    const { fillText } = CanvasRenderingContext2D.prototype;
    window.drawn = new Set();
    CanvasRenderingContext2D.prototype.fillText = function (text, ...place) {
      window.drawn.add(text);
      fillText.call(this, text, ...place);
    };
  });
  const receipt = await downloadPdf(page);
  const written = [...receipt.text.matchAll(/\((.*)\) Tj/g)].map(([, text]) =>
    text.replace(/\\(.)/g, '$1').trim(),
  );
  expect(receipt.name).toBe(`receipt-${order.orderNumber}.pdf`);
  expect(written.join(' ')).toContain(name.replace(/ திரு.*/, ''));
  expect(written).toEqual(
    expect.arrayContaining([shippingAddress.street, order.total.toLocaleString('en-IN'), 'Page 2 of 2']),
  );
  expect(await page.evaluate(() => [...window.drawn])).toEqual(['கோமதி', '₹', 'திருநெல்வேலி அல்வா']);
  expect(written.join(' ')).toContain('Paid. We are getting it ready.');
  expect(written).toContain('FSSAI licence 10000000000009');
  expect(receipt.text).toContain('/Subtype /Image');

  await page.route(scripts[0], (route) => route.abort());
  await page.reload();
  const release = await holdBack(page, '**/invoice');
  await button(page, 'Download PDF Invoice').click();
  await page.evaluate(() => window.scrollTo(0, 0));
  release('abort');
  const failure = page.getByRole('alert');
  await expect(failure).toHaveText('Failed to download invoice. Please try again or contact support.');
  await expect(failure, 'the outcome of a button comes into view').toBeInViewport({ ratio: 1 });
  await expect(failure).toBeFocused();
});
