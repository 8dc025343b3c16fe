import { ADDRESS, newPhone, ok } from '../support/client.js';
import { button, expectBadge, expectNotice, lineFor, look, rowOf, test as base } from './buying-steps';
import { arriveAs, expect, fillCheckout, placeOrder, shopOfTheirOwn, signInWithCode } from './fixtures';

/** The page's estimates go by the browser's own clock, so the shop's is set to a Monday that is still to come. */
const MONDAY = '2035-01-08T10:00+05:30';

/** These tests change the settings and the clock, so they have a shop of their own. */
const test = base.extend({
  shop: shopOfTheirOwn(async (shop) => {
    await shop.process.setClock(MONDAY);
    await shop.stock('seedai', 100);
  }),
  admin: async ({ shop }, provide) => {
    const admin = await shop.admin();
    const [before, undo] = [await ok(admin.get('/api/settings')), {}];
    await provide({
      ...admin,
      change(settings) {
        for (const name of Object.keys(settings)) undo[name] = before[name];
        return ok(admin.put('/api/settings', settings));
      },
      async enter(more) {
        const items = [await lineFor(shop, 'seedai', 2)];
        const buyer = { name: 'Test Shopper', phone: newPhone() };
        const body = { items, buyer, shippingAddress: ADDRESS, channel: 'phone', ...more };
        const { order, link } = await ok(admin.post('/api/admin/orders', body));
        const act = (method, end, sent) => ok(admin.send(method, `/api/orders/${order._id}${end}`, sent));
        return { order, link, act };
      },
    });
    await ok(admin.put('/api/settings', undo));
  },
});

const field = (page, label) => page.getByRole('main').getByLabel(label, { exact: true });
const card = (page, name) =>
  page.locator('section.card', { has: page.getByRole('heading', { name, exact: true }) });

async function atCheckout(page, shopper, lines, path = '/checkout') {
  for (const line of lines) await ok(shopper.post('/api/cart', line));
  await arriveAs(page, shopper, path);
}

test('a draft that release 0.2.0 left opens whole, in a checkout that asks no more than it did', async ({
  page,
  shop,
}) => {
  const shopper = await shop.shopper();
  const address = {
    name: 'சோதனை வாடிக்கையாளர்',
    phone: '9000000066',
    email: 'draft@example.com',
    street: '7 Beach Road',
    district: 'Kollam',
    state: 'Kerala',
    postalCode: '691001',
  };
  await atCheckout(page, shopper, [await lineFor(shop, 'seedai')], '/robots.txt');
  await page.evaluate(
    (draft) => sessionStorage.setItem('checkoutDraft', draft),
    JSON.stringify({ uid: shopper.user.uid, address }),
  );
  await page.goto('/checkout');
  await expect(page.getByText('Leaves the shop on Tue, 9 Jan')).toBeVisible();
  const asked = page
    .getByRole('main')
    .locator('input:not([type=radio], [type=checkbox]), select, textarea')
    .filter({ visible: true });
  const entries = await asked.evaluateAll((all) => all.map(({ name, value }) => [name, value]));
  expect(Object.fromEntries(entries)).toEqual({ ...address, upiId: '' });

  await field(page, 'UPI ID').fill('test@bank');
  await placeOrder(page, '₹170');
  await expect(page.getByText('Thank you! Your order is confirmed')).toBeVisible();
  const [order] = (await ok(shopper.get('/api/orders'))).orders;
  expect(order.shippingAddress).toMatchObject({ ...address, phone: '+919000000066' });
  expect([order.gift, order.business, order.dispatchDate]).toEqual([undefined, undefined, '2035-01-09']);
});

test('a gift from a business goes to its recipient with a note, and leaves the buyer’s own address alone', async ({
  page,
  shop,
  admin,
}) => {
  await admin.change({ cashOnDelivery: true });
  const [shopper, seedai] = [await shop.member(), await lineFor(shop, 'seedai')];
  await ok(shopper.post('/api/account/addresses', { address: ADDRESS }));
  await atCheckout(page, shopper, [seedai]);
  await expect(field(page, 'Address')).toHaveValue(ADDRESS.street);
  await expect(field(page, 'GSTIN')).toBeHidden();

  await page.getByRole('checkbox', { name: 'This is a gift' }).check();
  await expect(field(page, 'Address')).toHaveValue('');
  await expect(card(page, 'Your details').getByRole('textbox')).toHaveCount(1);
  const note = 'Happy Deepavali!\n<b>From all of us</b>';
  const entries = {
    'Recipient’s name': 'Test Recipient',
    'Recipient’s phone': '+91 90000 00077',
    Address: '4 Lake Road',
    'PIN code': '625 001',
    'Gift note (optional)': 'x'.repeat(201),
  };
  for (const [label, text] of Object.entries(entries)) await field(page, label).fill(text);
  await expect(field(page, 'Gift note (optional)')).toHaveAccessibleDescription('201 of 200 characters');
  await field(page, 'Gift note (optional)').fill(note);
  await field(page, 'District').selectOption('Madurai');
  const fold = page.getByText('Buying for a business?');
  await fold.click();
  await field(page, 'GSTIN').fill('29aabcr 1718e1zk');
  await field(page, 'Business name').fill('Test Caterers');

  await page.reload();
  await page.getByRole('radio', { name: 'Cash on Delivery' }).check();
  await expect(page.getByRole('alert')).toHaveText(/A gift cannot be cash on delivery/);
  await expect(button(page, 'Place Order')).toBeDisabled();
  await page.getByRole('radio', { name: 'UPI' }).check();
  await field(page, 'UPI ID').fill('test@bank');
  await placeOrder(page, '₹155');
  await expect(field(page, 'Your phone')).toBeFocused();
  await field(page, 'Your phone').fill('090000 00055');
  await placeOrder(page, '₹155');
  await expect(field(page, 'GSTIN')).toBeFocused();
  await expect(field(page, 'GSTIN')).toHaveAccessibleDescription(/This GSTIN is not valid/);
  await expect(field(page, 'Billing address')).toHaveAccessibleDescription('Billing address is required');
  await look(page, 'selling-gift');
  await field(page, 'GSTIN').fill('29aabcr 1718e1zl');
  await field(page, 'Billing address').fill('4 Market Road\nMysuru');
  await placeOrder(page, '₹155');

  await expect(card(page, 'Gift')).toContainText(`${note}From Test Shopper`);
  await expect(card(page, 'Shipping Address')).toContainText('Test Recipient4 Lake Road');
  await expect(card(page, 'Billed to')).toContainText(
    'Test Caterers4 Market Road MysuruGSTIN 29AABCR1718E1ZL',
  );
  await look(page, 'selling-gift-order');
  expect((await ok(shopper.get('/api/orders'))).orders).toMatchObject([
    { userId: { phone: '+919000000055' }, phone: '+919000000077' },
  ]);

  await expect.poll(() => ok(shopper.get('/api/cart'))).toEqual([]);
  await atCheckout(page, shopper, [seedai]);
  await expect(field(page, 'Address')).toHaveValue(ADDRESS.street);
  await expect(page.getByRole('checkbox', { name: 'This is a gift' })).not.toBeChecked();
  await expect(page.getByText('Test Recipient')).toHaveCount(0);
});

test('a gift that is not paid for can be started afresh as it was typed, and is forgotten once it is paid', async ({
  page,
  shop,
  admin,
}) => {
  await admin.change({ upiAddress: 'sweets@bank' });
  const [shopper, seedai] = [await shop.shopper(), await lineFor(shop, 'seedai')];
  await ok(shopper.post('/api/account/addresses', { address: ADDRESS }));
  await atCheckout(page, shopper, [seedai]);
  const gift = page.getByRole('checkbox', { name: 'This is a gift' });
  await gift.check();
  await page.getByRole('radio', { name: ADDRESS.name }).check();
  await field(page, 'Your name').fill('Test Giver');
  await field(page, 'Gift note (optional)').fill('With love');
  await placeOrder(page, '₹110');
  await expect(card(page, 'Gift')).toContainText('With loveFrom Test Giver');

  await page.goto('/checkout');
  await button(page, 'Cancel it and start afresh').click();
  await expect(field(page, 'Gift note (optional)')).toHaveValue('With love');
  await placeOrder(page, '₹110');
  await field(page, 'UPI reference (UTR)').fill('2234 5678 9012');
  await button(page, 'I have paid').click();
  await expect.poll(() => ok(shopper.get('/api/cart'))).toEqual([]);
  await atCheckout(page, shopper, [seedai]);
  await expect(gift).not.toBeChecked();
});

test('the dispatch date is shown before paying, a later one can be chosen, and a day that fills up loses nothing typed', async ({
  page,
  shop,
  admin,
}) => {
  await admin.change({ closedDays: ['2035-01-09'] });
  await atCheckout(page, await shop.shopper(), [await lineFor(shop, 'seedai')]);
  await expect(page.getByText('Leaves the shop on Wed, 10 Jan Should arrive 17 Jan – 19 Jan')).toBeVisible();
  await fillCheckout(page);
  await look(page, 'selling-checkout');
  await page.getByText('Buying for a business?').click();
  await field(page, 'GSTIN').fill('29AABCR1718E1ZL');
  await button(page, 'Choose a later date').click();
  await field(page, 'Dispatch date').selectOption({ label: 'Fri, 19 Jan' });
  await expect(page.getByText('Leaves the shop on Fri, 19 Jan')).toBeVisible();
  await expect(button(page, 'Place Order · ₹110')).toBeEnabled();

  await admin.change({ dailyCapacity: 1 });
  await admin.enter({ dispatchDate: '2035-01-19' });
  await placeOrder(page, '₹110');
  await expect(page.getByText('We can no longer send it on Fri, 19 Jan.')).toBeVisible();
  await expect(page.getByText('Leaves the shop on Mon, 22 Jan Should arrive 29 Jan – 31 Jan')).toBeVisible();
  await look(page, 'selling-date-changed');
  await placeOrder(page, '₹110');
  await expect(card(page, 'Order Status')).toContainText(
    /Estimated shipping: 22 Jan.*Estimated delivery: 29 Jan – 31 Jan/,
  );
  await expect(card(page, 'Billed to')).toContainText(
    /Test Shopper12 North Car Street.*GSTIN 29AABCR1718E1ZL/s,
  );
  await page.getByRole('link', { name: 'View Your Orders' }).click();
  await expect(rowOf(page, 'Seedai')).toContainText('Leaves the shop on Mon, 22 Jan');
});

test('checkout says before payment what cannot go to the address, what the parcel weighs, and that orders are paused', async ({
  page,
  shop,
  admin,
}) => {
  await admin.change({ blockedPins: ['6270*'], extraKgFee: { local: 0, state: 15, national: 0 } });
  await ok(admin.put(`/api/products/${(await shop.product('kadambur-poli'))._id}`, { zones: ['local'] }));
  const halwa = { sku: (await shop.pack('tirunelveli-halwa', 1)).sku, quantity: 5 };
  await atCheckout(page, await shop.shopper(), [halwa, await lineFor(shop, 'kadambur-poli')]);
  await fillCheckout(page);
  const hindrance = card(page, 'Shipping Address').getByRole('alert');
  await expect(hindrance).toHaveText('We cannot deliver to PIN 627006.');
  await expect(button(page, 'Place Order')).toBeDisabled();
  await expect(page.getByText('Delivery is for')).toBeHidden();

  await field(page, 'District').selectOption('Madurai');
  await field(page, 'PIN code').fill('625001');
  await expect(hindrance).toHaveText([/^Kadambur Poli .* is delivered only within Tirunelveli district/]);
  await look(page, 'selling-zone');
  await button(hindrance, 'Remove Kadambur Poli').click();
  await expect(page.getByText('Delivery is for 2.5 kg, with ₹15 for each kilo')).toBeVisible();
  await expect(button(page, 'Place Order · ₹1,595')).toBeEnabled();

  const pauseMessage = 'Closed for Pongal. We open again on the 18th.';
  await admin.change({ ordersPaused: true, pauseMessage, pauseMessageTa: 'பொங்கல் விடுமுறை.' });
  await placeOrder(page, '₹1,595');
  await expectNotice(page, pauseMessage);
  await expect(card(page, 'Order Summary')).toContainText(pauseMessage);
  await expect(button(page, 'Place Order')).toBeDisabled();
  await page.goto('/shop');
  await expect(page.getByText(pauseMessage)).toBeVisible();
  await page.goto('/ta/checkout');
  await expect(page.getByText('பொங்கல் விடுமுறை.')).toHaveCount(2);
  await page.getByRole('checkbox', { name: 'இது ஒரு பரிசு' }).check();
  await look(page, 'selling-paused-tamil');

  await admin.change({ ordersPaused: false });
  await page.reload();
  await page.getByRole('checkbox', { name: 'இது ஒரு பரிசு' }).uncheck();
  await page.getByText('நிறுவனத்துக்காக வாங்குகிறீர்களா?').click();
  await button(page, 'வேறு நாளில் அனுப்ப').click();
  await expect(page.getByText('பொங்கல் விடுமுறை.')).toHaveCount(0);
  await look(page, 'selling-checkout-tamil');
  await page.getByRole('main').locator('[name=upiId]').fill('test@bank');
  await button(page, '₹1,595').click();
  await expect(page).toHaveURL(/\/ta\/order/);
});

test('by its private link a phone order is paid, tracked and sent again, with no sign-in', async ({
  page,
  shop,
  admin,
}) => {
  await admin.change({ upiAddress: 'sweets@bank', cashOnDelivery: true });
  const { order, link, act } = await admin.enter();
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
  await look(page, 'selling-link');
  await button(page, 'Pay ₹200').click();
  await expect(page.locator('a[href^="upi://pay?pa=sweets@bank&"]')).toHaveAttribute('href', /&am=200\.00&/);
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
  for (const name of [/^Invoice/, 'Download PDF Invoice']) {
    const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
    expect(file.suggestedFilename()).toMatch(/^invoice/i);
  }
  expect(new Set(referers)).toEqual(new Set([`${shop.url}/`]));

  await act('PATCH', '/status', { status: 'shipped', trackingNumber: 'EE123456785IN' });
  await act('PUT', '/parcel', { outcome: 'lost' });
  await page.reload();
  await expect(card(page, 'Order Status')).toContainText(/the parcel was lost on the way.*EE123456785IN/);
  await expect(page.getByText('Estimated delivery')).toHaveCount(0);
  await act('POST', '/parcel/decision', { decision: 'replace' });
  await page.goto(`/ta/order/${token}`);
  await expect(page.getByText('கூடுதல் கட்டணம் இல்லாமல் மீண்டும் அனுப்புகிறோம்')).toBeVisible();
  await look(page, 'selling-link-tamil');

  const byUpi = await admin.enter();
  await page.goto(byUpi.link);
  await button(page, 'Pay ₹200').click();
  await field(page, 'UPI reference (UTR)').fill('1234 5678 9012');
  await button(page, 'I have paid').click();
  await expect(page.getByText('We are checking reference 123456789012')).toBeVisible();
  await expect(button(page, 'Pay another way')).toHaveCount(0);

  const stranger = await shop.shopper();
  await ok(stranger.post('/api/cart', await lineFor(shop, 'seedai')));
  await arriveAs(page, stranger, link);
  await expect(page.getByRole('heading', { name: `Order ${order.orderNumber}` })).toBeVisible();
  for (const bad of ['/order/சீடை', link.slice(0, -1)]) {
    await page.goto(bad);
    await expect(page.getByRole('heading', { name: 'This link does not open an order' })).toBeVisible();
  }
  await look(page, 'selling-link-bad');
  await expectBadge(page, 1);
  expect(await page.evaluate(() => localStorage.authToken)).toBe(stranger.token);
});

test('orders that the admin entered are in My Orders, and say how they were paid, collected or came back', async ({
  page,
  admin,
}) => {
  const buyer = { name: 'Test Shopper', phone: newPhone() };
  const collected = await admin.enter({
    buyer,
    channel: 'counter',
    shippingAddress: undefined,
    paymentMethod: 'cash',
    isHandedOver: true,
  });
  const byBank = await admin.enter({
    buyer,
    channel: 'whatsapp',
    paymentMethod: 'bank',
    reference: 'NEFT 4471',
  });
  const refused = await admin.enter({ buyer, paymentMethod: 'cod' });
  const unpaid = await admin.enter({ buyer });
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
  await look(page, 'selling-orders');
  await page.goto('/ta/orders');
  await expect(page.getByText('வாட்ஸ்அப் ஆர்டர்')).toBeVisible();
  await look(page, 'selling-orders-tamil');
  await page.goto('/orders');
  async function open({ order }) {
    await page.getByRole('link', { name: `Details of order ${order.orderNumber}` }).click();
    await expect(page.getByRole('heading', { name: 'Order Status' })).toBeVisible();
  }

  await open(collected);
  await expect(card(page, 'Collection from the shop')).toContainText('East Car Street');
  await expect(page.getByRole('main').locator('address')).toHaveText(/^Test Shopper\+91 \d{5} \d{5}$/);
  await expect(card(page, 'Payment')).toContainText('PaidCash');
  await look(page, 'selling-collected');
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
