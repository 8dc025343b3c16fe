import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { expectCartCount } from '../support/checkout';
import { download } from '../support/downloads';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, card, field, rowOf } from '../support/locators';
import { arriveAs, signInWithCode } from '../support/sign-in';
import { addManualOrder, changeSettings, lineFor } from '../support/test-data';

test('by its private link a phone order is paid, tracked and sent again, with no sign-in', async ({
  page,
  shop,
}) => {
  await changeSettings(shop, { upiAddress: 'sweets@bank', cashOnDelivery: true });
  const { order, link, act } = await addManualOrder(shop);
  const token = link.split('/').at(-1);
  const referers = [];
  page.on(
    'request',
    (request) => request.url().includes('/api/') && referers.push(request.headers().referer),
  );
  expect((await shop.page(`/order/${token}`)).text).not.toContain(ADDRESS.street);

  await page.goto(link);
  await expect(page.getByRole('radio')).toHaveCount(2);
  await expect(page.locator('head meta[name=robots]')).toHaveAttribute('content', 'noindex');
  await inspect(page, 'selling-link');
  await button(page, 'Pay ₹200').click();
  await expect(page.locator('a[href^="upi://pay?pa=sweets@bank&"]')).toHaveAttribute('href', /&am=200\.00&/);
  await expect(page.getByRole('img', { name: 'QR code for this payment' })).toBeVisible();
  await button(page, 'Pay another way').click();
  await page.getByRole('radio', { name: 'Card' }).check();
  const entries = {
    'Name on card': 'Test Shopper',
    'Card number': '4000 0000 0000 0002',
    Month: '12',
    Year: '2040',
    CVV: '123',
  };
  for (const [label, text] of Object.entries(entries)) await field(page, label).fill(text);
  await button(page, 'Pay ₹200').click();
  await expect(page.getByRole('alert')).toHaveText(/declined/);
  await field(page, 'Card number').fill('4111 1111 1111 1111');
  await button(page, 'Pay ₹200').click();
  await expect(page.getByText('Thank you! Your order is confirmed')).toBeVisible();
  await expect(button(page, 'Cancel order')).toHaveCount(0);
  for (const name of [/^Invoice/, 'Download PDF Invoice'])
    expect((await download(button(page, name))).name).toMatch(/^invoice/i);
  expect(new Set(referers)).toEqual(new Set([`${shop.url}/`]));

  await act('PATCH', '/status', { status: 'shipped', trackingNumber: 'EE123456785IN' });
  await act('PUT', '/parcel', { outcome: 'lost' });
  await page.reload();
  await expect(card(page, 'Order Status')).toContainText(/the parcel was lost on the way.*EE123456785IN/);
  await expect(page.getByText('Estimated delivery')).toHaveCount(0);
  await act('POST', '/parcel/decision', { decision: 'replace' });
  await page.goto(`/ta/order/${token}`);
  await expect(page.getByText('கூடுதல் கட்டணம் இல்லாமல் மீண்டும் அனுப்புகிறோம்')).toBeVisible();
  await inspect(page, 'selling-link-tamil');

  const byUpi = await addManualOrder(shop);
  await page.goto(byUpi.link);
  await button(page, 'Pay ₹200').click();
  await field(page, 'UPI reference (UTR)').fill('3234 5678 9012');
  await button(page, 'I have paid').click();
  await expect(page.getByText('We are checking reference 323456789012')).toBeVisible();
  await expect(button(page, 'Pay another way')).toHaveCount(0);

  const stranger = await shop.shopper();
  await ok(stranger.post('/api/cart', await lineFor(shop, 'seedai')));
  await arriveAs(page, stranger, link);
  await expect(page.getByRole('heading', { name: `Order ${order.orderNumber}` })).toBeVisible();
  for (const bad of ['/order/சீடை', link.slice(0, -1)]) {
    await page.goto(bad);
    await expect(page.getByRole('heading', { name: 'This link does not open an order' })).toBeVisible();
  }
  await inspect(page, 'selling-link-bad');
  await expectCartCount(page, 1);
  expect(await page.evaluate(() => localStorage.authToken)).toBe(stranger.token);
});

test('orders that the admin entered are in My Orders, and say how they were paid, collected or came back', async ({
  page,
  shop,
}) => {
  const buyer = { name: 'Test Shopper', phone: newPhone() };
  const collected = await addManualOrder(shop, {
    buyer,
    channel: 'counter',
    shippingAddress: undefined,
    paymentMethod: 'cash',
    isHandedOver: true,
  });
  const byBank = await addManualOrder(shop, {
    buyer,
    channel: 'whatsapp',
    paymentMethod: 'bank',
    reference: 'NEFT 4471',
  });
  const refused = await addManualOrder(shop, { buyer, paymentMethod: 'cod' });
  const unpaid = await addManualOrder(shop, { buyer });
  await refused.act('PATCH', '/status', { status: 'shipped' });
  await refused.act('PUT', '/parcel', { outcome: 'refused' });

  await page.goto('/orders');
  await signInWithCode(page, buyer.phone);
  await expect(rowOf(page, 'Seedai')).toHaveText([
    /Awaiting payment.*Ordered by phone/,
    /Not delivered/,
    /Ordered on WhatsApp/,
    /Collected.*Ordered at the counter/,
  ]);
  await inspect(page, 'selling-orders');
  await page.goto('/ta/orders');
  await expect(page.getByText('வாட்ஸ்அப் ஆர்டர்')).toBeVisible();
  await inspect(page, 'selling-orders-tamil');
  await page.goto('/orders');
  async function open({ order }) {
    await page.getByRole('link', { name: `Details of order ${order.orderNumber}` }).click();
    await expect(page.getByRole('heading', { name: 'Order Status' })).toBeVisible();
  }

  await open(collected);
  await expect(card(page, 'Collection from the shop')).toContainText('East Car Street');
  await expect(page.getByRole('main').locator('address')).toHaveText(/^Test Shopper\+91 \d{5} \d{5}$/);
  await expect(card(page, 'Payment')).toContainText('PaidCash');
  await inspect(page, 'selling-collected');
  await page.goBack();
  await open(byBank);
  await expect(card(page, 'Payment')).toContainText('Bank transfer · NEFT 4471');
  await page.goBack();
  await refused.act('POST', '/parcel/decision', { decision: 'restock' });
  await open(refused);
  await expect(page.getByText('has come back to us. This order has been cancelled.')).toBeVisible();
  await page.goBack();
  await open(unpaid);
  await field(page, 'UPI ID').fill('test@bank');
  await button(page, 'Pay ₹200').click();
  await expect(card(page, 'Payment')).toContainText('PaidUPI · test@bank');
});

test('an old link says that it has expired, and from the order the admin sends a new one and blocks the buyer', async ({
  page,
  shop,
}) => {
  await shop.process.setClock(Date.now() - 91 * 86_400_000);
  const { order, link, act } = await addManualOrder(shop, { paymentMethod: 'cash' });
  await act('PATCH', '/status', { status: 'delivered' });
  await shop.process.setClock(null);
  await page.goto(link.replace('/order/', '/ta/order/'));
  await expect(page.getByRole('heading', { name: 'இந்த இணைப்பு காலாவதியாகிவிட்டது' })).toBeVisible();
  await inspect(page, 'selling-link-ended');
  await page.goto(link);
  await expect(page.getByRole('heading', { name: 'This link has expired' })).toBeVisible();

  page.on('dialog', (dialog) => dialog.accept());
  await arriveAs(page, await shop.admin(), `/adminorders?search=${order.orderNumber}`);
  await button(page, order.orderNumber).click();
  await expect(page.getByText('The private link expired on')).toBeVisible();
  await button(page, 'Block buyer').click();
  await expect(button(page, 'Unblock buyer')).toBeVisible();
  await button(page, 'Send a new link').click();
  const renewed = await page.getByLabel('The buyer’s private link').inputValue();
  await inspect(page, 'order-blocked');
  await page.goto(renewed);
  await expect(page.getByRole('heading', { name: `Order ${order.orderNumber}` })).toBeVisible();
});
