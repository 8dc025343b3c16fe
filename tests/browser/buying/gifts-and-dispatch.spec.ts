import { ADDRESS, ok } from '../../support/shop/client.js';
import { fillCheckout, openCheckout, placeOrder } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, card, field, rowOf } from '../support/locators';
import { expectNotice } from '../support/notices';
import { addManualOrder, addProduct, changeSettings, lineFor, setClocks } from '../support/test-data';

const MONDAY = '2018-01-08T10:00+05:30';

test.beforeEach(({ page, shop }) => setClocks(page, shop, MONDAY));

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
  await openCheckout(page, shopper, [await lineFor(shop, 'seedai')], '/robots.txt');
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
  expect([order.gift, order.business, order.dispatchDate]).toEqual([undefined, undefined, '2018-01-09']);
});

test('a gift from a business goes to its recipient with a note, and leaves the buyer’s own address alone', async ({
  page,
  shop,
}) => {
  await changeSettings(shop, { cashOnDelivery: true });
  const [shopper, seedai] = [await shop.member(), await lineFor(shop, 'seedai')];
  await ok(shopper.post('/api/account/addresses', { address: ADDRESS }));
  await openCheckout(page, shopper, [seedai]);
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
  await inspect(page, 'selling-gift');
  await field(page, 'GSTIN').fill('29aabcr 1718e1zl');
  await field(page, 'Billing address').fill('4 Market Road\nMysuru');
  await placeOrder(page, '₹155');

  await expect(card(page, 'Gift')).toContainText(`${note}From Test Shopper`);
  await expect(card(page, 'Shipping Address')).toContainText('Test Recipient4 Lake Road');
  await expect(card(page, 'Billed to')).toContainText(
    'Test Caterers4 Market Road MysuruGSTIN 29AABCR1718E1ZL',
  );
  await inspect(page, 'selling-gift-order');
  expect((await ok(shopper.get('/api/orders'))).orders).toMatchObject([
    { userId: { phone: '+919000000055' }, phone: '+919000000077' },
  ]);

  await expect.poll(() => ok(shopper.get('/api/cart'))).toEqual([]);
  await openCheckout(page, shopper, [seedai]);
  await expect(field(page, 'Address')).toHaveValue(ADDRESS.street);
  await expect(page.getByRole('checkbox', { name: 'This is a gift' })).not.toBeChecked();
  await expect(page.getByText('Test Recipient')).toHaveCount(0);
});

test('a gift that is not paid for can be started afresh as it was typed, and is forgotten once it is paid', async ({
  page,
  shop,
}) => {
  await changeSettings(shop, { upiAddress: 'sweets@bank' });
  const [shopper, seedai] = [await shop.shopper(), await lineFor(shop, 'seedai')];
  await ok(shopper.post('/api/account/addresses', { address: ADDRESS }));
  await openCheckout(page, shopper, [seedai]);
  const gift = page.getByRole('checkbox', { name: 'This is a gift' });
  await gift.check();
  await page.getByRole('radio', { name: ADDRESS.name }).check();
  await field(page, 'Your name').fill('Test Giver');
  await field(page, 'Gift note (optional)').fill('With love');
  await placeOrder(page, '₹110');
  await expect(card(page, 'Gift')).toContainText('With loveFrom Test Giver');

  await page.goto('/checkout');
  await button(page, 'Cancel it and start again').click();
  await expect(field(page, 'Gift note (optional)')).toHaveValue('With love');
  await placeOrder(page, '₹110');
  await field(page, 'UPI reference (UTR)').fill('2234 5678 9012');
  await button(page, 'I have paid').click();
  await expect.poll(() => ok(shopper.get('/api/cart'))).toEqual([]);
  await openCheckout(page, shopper, [seedai]);
  await expect(gift).not.toBeChecked();
});

test('the dispatch date is shown before paying, a later one can be chosen, and a day that fills up loses nothing typed', async ({
  page,
  shop,
}) => {
  await changeSettings(shop, { closedDays: ['2018-01-09'] });
  await openCheckout(page, await shop.shopper(), [await lineFor(shop, 'seedai')]);
  await expect(page.getByText('Leaves the shop on Wed, 10 Jan')).toBeVisible();
  await fillCheckout(page);
  await expect(page.getByText('Leaves the shop on Wed, 10 Jan Should arrive 11 Jan – 12 Jan')).toBeVisible();
  await inspect(page, 'selling-checkout');
  await page.getByText('Buying for a business?').click();
  await field(page, 'GSTIN').fill('29AABCR1718E1ZL');
  await button(page, 'Choose a later date').click();
  await field(page, 'Dispatch date').selectOption({ label: 'Fri, 19 Jan' });
  await expect(page.getByText('Leaves the shop on Fri, 19 Jan')).toBeVisible();
  await expect(button(page, 'Place Order · ₹110')).toBeEnabled();

  await changeSettings(shop, { dailyCapacity: 1 });
  await addManualOrder(shop, { dispatchDate: '2018-01-19' });
  await placeOrder(page, '₹110');
  await expect(page.getByText('We can no longer send it on Fri, 19 Jan.')).toBeVisible();
  await expect(page.getByText('Leaves the shop on Mon, 22 Jan Should arrive 23 Jan – 24 Jan')).toBeVisible();
  await inspect(page, 'selling-date-changed');
  await placeOrder(page, '₹110');
  await expect(card(page, 'Order Status')).toContainText(
    /Estimated shipping: 22 Jan.*Estimated delivery: 23 Jan – 24 Jan/,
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
}) => {
  await changeSettings(shop, { blockedPins: ['6270*'], extraKgFee: { local: 0, state: 15, national: 0 } });
  const poli = await addProduct(shop, 'Fresh Poli', { quantity: 50 }, { zones: ['local'] });
  const halwa = { sku: (await shop.pack('tirunelveli-halwa', 1)).sku, quantity: 5 };
  await openCheckout(page, await shop.shopper(), [halwa, await lineFor(shop, poli.slug)]);
  await fillCheckout(page);
  const hindrance = card(page, 'Shipping Address').getByRole('alert');
  await expect(hindrance).toHaveText('We cannot deliver to PIN 627006.');
  await expect(button(page, 'Place Order')).toBeDisabled();
  await expect(page.getByText('Delivery is for')).toBeHidden();

  await field(page, 'District').selectOption('Madurai');
  await field(page, 'PIN code').fill('625001');
  await expect(hindrance).toHaveText([/^Fresh Poli .* is delivered only within Tirunelveli district/]);
  await inspect(page, 'selling-zone');
  await button(hindrance, 'Remove Fresh Poli').click();
  await expect(page.getByText('Delivery is for 2.5 kg, with ₹15 for each kilo')).toBeVisible();
  await expect(button(page, 'Place Order · ₹1,595')).toBeEnabled();

  const pauseMessage = 'Closed for Pongal. We open again on the 18th.';
  await changeSettings(shop, { ordersPaused: true, pauseMessage, pauseMessageTa: 'பொங்கல் விடுமுறை.' });
  await placeOrder(page, '₹1,595');
  await expectNotice(page, pauseMessage);
  await expect(card(page, 'Order Summary')).toContainText(pauseMessage);
  await expect(button(page, 'Place Order')).toBeDisabled();
  await page.goto('/shop');
  await expect(page.getByText(pauseMessage)).toBeVisible();
  await page.goto('/ta/checkout');
  await expect(page.getByText('பொங்கல் விடுமுறை.')).toHaveCount(2);
  await page.getByRole('checkbox', { name: 'இது ஒரு பரிசு' }).check();
  await inspect(page, 'selling-paused-tamil');

  await changeSettings(shop, { ordersPaused: false });
  await page.reload();
  await page.getByRole('checkbox', { name: 'இது ஒரு பரிசு' }).uncheck();
  await page.getByText('நிறுவனத்துக்காக வாங்குகிறீர்களா?').click();
  await button(page, 'வேறு நாளில் அனுப்ப').click();
  await expect(page.getByText('பொங்கல் விடுமுறை.')).toHaveCount(0);
  await inspect(page, 'selling-checkout-tamil');
  await page.getByRole('main').locator('[name=upiId]').fill('test@bank');
  await button(page, '₹1,595').click();
  await expect(page).toHaveURL(/\/ta\/order/);
});
