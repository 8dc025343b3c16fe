import { ADDRESS, ok, orderBody } from '../../support/shop/client.js';
import { fillCheckout, placeOrder } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, field } from '../support/locators';
import { visit } from '../support/navigation';
import { signedIn } from '../support/sign-in';
import { changeSettings } from '../support/test-data';

const [GOOGLE, META] = ['https://www.googletagmanager.com', 'https://connect.facebook.net'];
// These stand in for the two scripts: each passes on what waits in its queue, and whatever comes later.
const STAND_INS = {
  [GOOGLE]: `dataLayer.push = (parts) => noteEvent('google', parts[0], parts[1], parts[2]); dataLayer.forEach(dataLayer.push); document.cookie = '_ga=1; path=/'`,
  [META]: `fbq.callMethod = (...parts) => noteEvent('meta', ...parts); fbq.queue.forEach((parts) => fbq.callMethod(...parts))`,
};

test.use({ otherOrigins: [[GOOGLE, META], { option: true }], ownContext: true });

test('trackers load only after the shopper agrees, count a purchase once, and never see a private link', async ({
  page,
  context,
  shop,
}) => {
  const [asked, events] = [[], []];
  await context.exposeFunction('noteEvent', (who, command, name, facts) => {
    if (command === 'event' || command === 'track') events.push([`${who} ${name}`, facts]);
  });
  for (const [origin, body] of Object.entries(STAND_INS))
    await context.route(
      `${origin}/**`,
      (route) => (asked.push(origin), route.fulfill({ contentType: 'text/javascript', body })),
    );
  const reported = (pattern) => events.filter(([name]) => pattern.test(name));
  const admin = await shop.admin();
  await ok(admin.put('/api/settings', { googleAnalyticsId: 'G-AB12CD34EF', metaPixelId: '123456789012345' }));
  const shopper = await signedIn(page, shop);

  await visit(page, '/ta');
  await expect(page.getByText('Google & Meta உடன் பகிரலாமா?')).toBeVisible();
  await inspect(page, 'consent');
  await button(page, 'வேண்டாம்').click();
  await visit(page, '/fooditem/seedai');
  await button(page, 'Cookie choices').click();
  expect(asked).toEqual([]);

  await button(page, 'Allow').click();
  await expect.poll(() => reported(/view_item|ViewContent/)).toHaveLength(2);
  await button(page, 'Add to Cart').click();
  await button(page, 'Buy Now').click();
  await fillCheckout(page);
  await placeOrder(page, '₹110');
  await expect.poll(() => reported(/purchase/i)).toHaveLength(2);
  const [order] = (await ok(shopper.get('/api/orders'))).orders;
  const { sku } = order.items[0];
  expect(reported(/^google/)).toMatchObject([
    ['google view_item', { value: 90 }],
    ['google add_to_cart', { value: 90 }],
    ['google begin_checkout', { value: 90 }],
    [
      'google purchase',
      {
        currency: 'INR',
        value: 110,
        shipping: 20,
        transaction_id: order.orderNumber,
        items: [{ item_id: sku }],
      },
    ],
  ]);
  expect(reported(/Purchase/)).toMatchObject([
    ['meta Purchase', { value: 110, contents: [{ id: sku, quantity: 1 }] }],
  ]);

  await expect.poll(() => reported(/PageView/)).toHaveLength(3);
  await page.reload();
  await expect(page.getByText(order.orderNumber).first()).toBeVisible();
  await expect.poll(() => reported(/PageView/)).toHaveLength(4);
  expect(reported(/purchase/i)).toHaveLength(2);

  asked.length = 0;
  const byPhone = orderBody([{ sku, quantity: 1 }], { channel: 'phone', buyer: ADDRESS });
  await visit(page, (await ok(admin.post('/api/admin/orders', byPhone))).link);
  await button(page, 'Cookie choices').click();
  await button(page, 'No, thanks').click();
  expect([asked, (await context.cookies()).map(({ name }) => name)]).toEqual([
    [],
    expect.not.arrayContaining(['_ga']),
  ]);
});

test('a guest who has agreed reaches their private link on a page that has no tracker', async ({
  page,
  shop,
}) => {
  await page.route(`${GOOGLE}/**`, (route) => route.fulfill({ contentType: 'text/javascript', body: '' }));
  await changeSettings(shop, { googleAnalyticsId: 'G-AB12CD34EF', guestCheckout: true });
  const hasTracker = () => page.evaluate(() => 'dataLayer' in window);
  await visit(page, '/fooditem/seedai');
  await button(page, 'Allow').click();
  await button(page, 'Buy Now').click();
  await fillCheckout(page);
  await field(page, 'Phone').fill(ADDRESS.phone);
  expect(await hasTracker()).toBe(true);
  await placeOrder(page, '₹110');
  await expect(page.getByText('Your order is confirmed')).toBeVisible();
  await expect(button(page, 'Cookie choices')).toBeVisible();
  expect([new URL(page.url()).pathname.startsWith('/order/'), await hasTracker()]).toEqual([true, false]);
});
