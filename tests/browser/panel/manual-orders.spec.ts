import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { pagesOf, sheetsOf } from '../../support/files/documents.js';
import { download } from '../support/downloads';
import { expect, test as base } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button } from '../support/locators';
import { openPanelMenu } from '../support/navigation';
import { arriveAs } from '../support/sign-in';
import { addProduct, changeSettings, setClocks } from '../support/test-data';

const MONDAY = '2021-01-04T10:00+05:30';
const SELLER = { gstin: '33AAAAR6720M1ZG', address: '1 Temple Road, Tirunelveli 627001' };

const test = base.extend({
  admin: async ({ page, shop }, provide) => {
    await setClocks(page, shop, MONDAY);
    await changeSettings(shop, SELLER);
    page.on('dialog', (dialog) => dialog.accept());
    await provide(await shop.admin());
  },
});

const field = (page, label) => page.getByLabel(label, { exact: true });
const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
const expectSaid = (page, text) => expect(page.getByText(text).first()).toBeVisible();

async function typeAndTab(page, ...entries) {
  for (const typed of entries) {
    await page.keyboard.type(typed);
    await page.keyboard.press('Tab');
  }
}

/** With the focus in the pack finder. */
async function addPack(page, typed, quantity) {
  await page.keyboard.type(typed);
  await expect(page.getByRole('listbox', { name: 'Packs found' })).toHaveAttribute('aria-busy', 'false');
  await page.keyboard.press('Enter');
  await page.keyboard.type(`${quantity}\n`);
}

async function place(page, admin, total) {
  await button(page, `Place order · ${total}`).click();
  await expect(page).toHaveURL(/placed=/);
  return (await ok(admin.get(`/api/orders/${new URL(page.url()).searchParams.get('placed')}`))).order;
}

async function pagesBy(page, name) {
  return pagesOf(await download(button(page, name)));
}

async function enter(admin, sku, more) {
  const buyer = { name: 'Kavin Raj', phone: newPhone() };
  const usual = { channel: 'phone', buyer, items: [{ sku, quantity: 2 }], shippingAddress: ADDRESS };
  return (await ok(admin.post('/api/admin/orders', { ...usual, paymentMethod: 'cash', ...more }))).order;
}

async function open(page, { orderNumber }) {
  await page.goto(`/adminorders?search=${orderNumber}`);
  await button(page, orderNumber).click();
}

test('the admin enters orders by phone, WhatsApp and at the counter, shares a link, and records the money', async ({
  page,
  shop,
  admin,
}) => {
  const phone = newPhone();
  await arriveAs(page, admin, '/admin');
  await page.getByRole('link', { name: 'New order' }).click();

  await test.step('a new buyer pays by the link, or later at the bank', async () => {
    await expect(page.getByRole('textbox', { name: 'Phone' })).toBeFocused();
    await typeAndTab(page, phone, 'Gomathi');
    await page.keyboard.type('halwa');
    await expect(page.getByRole('option', { name: /Halwa/ }).first()).toBeVisible();
    await expect(page.getByRole('option', { name: /Halwa/ }).nth(3)).toBeInViewport({ ratio: 1 });
    await inspect(page, 'panel-new-order-finding');
    await page.keyboard.press('Escape');
    await addPack(page, 'seedai', 60);
    await expectSaid(page, 'Only 50 in stock');
    await page.getByLabel(/^Quantity of Seedai/).fill('12');
    await button(page, 'Place order · ₹1,080').click();
    await expect(field(page, 'PIN code')).toBeFocused();
    await page.keyboard.type('627 006');
    await expect(field(page, 'District')).toHaveValue('Tirunelveli');
    await field(page, 'Address').fill('4 South Car Street');
    await page.reload();
    await expect(button(page, 'Place order · ₹1,100')).toBeVisible();
    await inspect(page, 'panel-new-order');
    const order = await place(page, admin, '₹1,100');
    expect(order).toMatchObject({ channel: 'phone', paymentStatus: 'awaiting', dispatchDate: '2021-01-05' });
    expect(await shop.stockOf('seedai')).toBe(38);

    const share = new URL(await page.getByRole('link', { name: 'Share on WhatsApp' }).getAttribute('href'));
    expect(share.pathname).toBe(`/91${phone}`);
    expect(share.searchParams.get('text')).toContain(`₹1,100. Pay and track it here: ${order.link}`);
    await expect(page.getByLabel('The buyer’s private link')).toHaveValue(order.link);
    await inspect(page, 'panel-order-entered');

    await page.getByRole('link', { name: 'Open it in Orders' }).click();
    await button(page, order.orderNumber).click();
    await page.getByLabel('Bank reference').fill('UTR 4471');
    await inspect(page, 'panel-order-unpaid');
    await button(page, 'Bank transfer received').click();
    await expect(page.getByText('Record payment')).toBeHidden();
    expect((await ok(admin.get(`/api/orders/${order._id}`))).order).toMatchObject({
      paymentStatus: 'paid',
      paymentMethod: 'bank',
      paymentDetails: { reference: 'UTR 4471' },
      invoiceNumber: expect.stringMatching(/^INV/),
    });
  });

  await test.step('a regular needs only their number, and a lost answer makes no second order', async () => {
    await page.getByRole('link', { name: 'New order' }).click();
    await page.getByRole('textbox', { name: 'Phone' }).fill(`+91 ${phone}`);
    await expect(field(page, 'Name')).toHaveValue('Gomathi');
    await page.getByLabel('Add a pack').focus();
    const weights = [{ ...(await shop.pack('seedai')), mrp: 95, barcode: '036000291452' }];
    await ok(admin.put('/api/products/seedai', { variants: [{ weights }] }));
    // As a scanner types, without waiting.
    await page.keyboard.type('8901234567890\n');
    await expectSaid(page, 'No pack on sale has the code 8901234567890.');
    await page.keyboard.type('036000291452\n0036000291452\n0036000291452\n');
    await expect(page.getByLabel(/^Quantity of Seedai/)).toHaveValue('3');
    await expectSaid(page, 'No pack on sale has the code 8901234567890.');
    // Three more, whose answers come together and backwards. The first is lost.
    const held = [];
    await page.route(/[?&]q=00036000291452(&|$)/, (route) => void held.push(route));
    await page.keyboard.type('00036000291452');
    await expect.poll(() => held.length).toBe(1);
    await page.keyboard.press('Enter');
    await expect.poll(() => held.length).toBe(2);
    await page.keyboard.type('00036000291452\n00036000291452\n');
    await expect.poll(() => held.length).toBe(4);
    for (const route of held.splice(0, 2)) await route.abort();
    await Promise.all(held.toReversed().map((route) => route.continue()));
    await expect(page.getByLabel(/^Quantity of Seedai/)).toHaveValue('5');
    await expectSaid(page, 'One scan of 00036000291452 was not added.');
    await page.getByLabel(/^Your own price for Seedai/).fill('96');
    await expectSaid(page, 'cannot be sold above its MRP of ₹95');
    await button(page, 'Remove Seedai (200g)').click();
    await addPack(page, weights[0].sku, 1);
    await button(page, 'Remove Seedai (200g)').click();
    await addPack(page, 'சீடை', 2);
    await choose(page, 'Pay on delivery');
    await page.route('**/api/admin/orders', (route) => route.fetch().then(() => route.abort()), { times: 1 });
    await button(page, 'Place order · ₹200').click();
    await expectSaid(page, 'No answer came.');
    expect(await place(page, admin, '₹200')).toMatchObject({
      paymentMethod: 'cod',
      shippingAddress: { name: 'Gomathi', street: '4 South Car Street', postalCode: '627006' },
    });
    expect(await shop.stockOf('seedai')).toBe(36);
  });

  await test.step('a business sends a gift', async () => {
    await page.getByRole('link', { name: 'Another order' }).click();
    await choose(page, 'WhatsApp');
    await page.getByRole('textbox', { name: 'Phone' }).fill(phone);
    await expect(field(page, 'Address')).toHaveValue('4 South Car Street');
    await page.getByLabel('Add a pack').focus();
    await addPack(page, 'seedai', 1);
    await page.getByLabel('A gift for someone else').check();
    await expect(field(page, 'Address')).toHaveValue('');
    await page.getByLabel('Recipient’s name').fill('Aunt Leela');
    await page.getByLabel('Recipient’s phone').fill(newPhone());
    await field(page, 'Address').fill('9 Lake View');
    await page.getByLabel('District').selectOption('Madurai');
    await page.getByLabel('PIN code').fill('625001');
    await page.getByLabel('Gift note').fill('Happy <b>Pongal</b>');
    await choose(page, 'Cash received');
    await page.getByText('Business buyer').click();
    await page.getByLabel('GSTIN').fill('29aabcr 1718e1zl');
    await button(page, 'Place order · ₹155').click();
    await expect(page.getByLabel('Billing address')).toBeFocused();
    await inspect(page, 'panel-new-order-gift');
    await page.getByLabel('Billing address').fill('4 Market Road, Mysuru');
    await open(page, await place(page, admin, '₹155'));
    for (const text of [
      'By WhatsApp · Gift · Business',
      'Leaves Tue 5 Jan',
      'Happy <b>Pongal</b>',
      'GSTIN 29AABCR1718E1ZL',
    ])
      await expectSaid(page, text);
    await inspect(page, 'panel-order-gift');
  });

  await test.step('its slip has the note and no price, and its GSTIN is on the invoice and in the workbook', async () => {
    const [invoice] = await pagesBy(page, /^Invoice INV/);
    expect(invoice).toContain('Billed to Gomathi 4 Market Road, Mysuru GSTIN 29AABCR1718E1ZL');
    await button(page, /^Select all/).click();
    const [label, slip] = await pagesBy(page, 'Labels');
    expect(slip).toMatch(/For Aunt Leela.*A gift from Gomathi Happy <b>Pongal<\/b>/);
    expect(label + slip).not.toContain('₹');

    await page.goto('/admin/accountant');
    const { B2B } = await sheetsOf((await download(button(page, 'Download the workbook'))).bytes);
    expect(B2B[0]).toMatchObject({ 'Buyer’s GSTIN': '29AABCR1718E1ZL', Total: 155 });
    await page.goto('/adminorders');
  });

  await test.step('a sale at the counter needs only its packs', async () => {
    await page.getByRole('link', { name: 'New order' }).click();
    await choose(page, 'Counter');
    await page.getByLabel('Add a pack').fill('seedai');
    await page
      .getByRole('option', { name: /^Seedai/ })
      .first()
      .click();
    await expect(button(page, 'Place order · ₹90')).toBeVisible();
    await inspect(page, 'panel-new-order-counter');
    expect(await place(page, admin, '₹90')).toMatchObject({
      channel: 'counter',
      status: 'delivered',
      paymentMethod: 'cash',
      deliveryFee: 0,
    });
    await page.getByRole('link', { name: 'Another order' }).click();
    await expect(page.getByLabel('Add a pack')).toBeFocused();
  });
});

test('a refused, a lost and a returned parcel are restocked, replaced, sent again and written off', async ({
  page,
  shop,
  admin,
}) => {
  const { sku } = await shop.stock('thattai', 20);
  const ship = (order) => ok(admin.patch(`/api/orders/${order._id}/status`, { status: 'shipped' }));
  async function report(order, outcome) {
    await ship(order);
    await open(page, order);
    await page.getByText('Parcel came back or got lost').click();
    await page.getByLabel('What happened').selectOption(outcome);
    await button(page, 'Record it').click();
    await expectSaid(page, `Parcel ${outcome}. What now?`);
  }
  async function decide(decision, result, stock) {
    await button(page, decision).click();
    await expectSaid(page, result);
    expect(await shop.stockOf('thattai')).toBe(stock);
  }
  const [unpaid, paid] = [await enter(admin, sku, { paymentMethod: 'cod' }), await enter(admin, sku)];
  await arriveAs(page, admin, '/admin');

  await report(unpaid, 'refused');
  await page.goto('/admin');
  await page.getByRole('link', { name: /Parcels to settle/ }).click();
  await expect(button(page, paid.orderNumber)).toBeHidden();
  await button(page, unpaid.orderNumber).click();
  await inspect(page, 'panel-parcel');
  await decide('Restock', 'No orders found', 18);
  await open(page, unpaid);
  await expectSaid(page, 'Nothing was paid, so nothing is refunded.');
  const [note] = await pagesBy(page, /^Credit note CN/);
  expect(note).toMatch(/Against invoice INV.*Thattai.*Refused at delivery, and not paid for/);
  await inspect(page, 'panel-parcel-settled');

  await report(paid, 'lost');
  await expect(button(page, 'Restock')).toBeHidden();
  await decide('Send fresh goods', 'Fresh goods will be sent', 16);
  await report(paid, 'returned');
  await decide('Send the same goods again', 'The same goods will be sent again', 16);
  await report(paid, 'returned');
  await decide('Write off', `₹${paid.total} owed`, 16);
});

test('the owner sets the calendar, weights and limits, works day by day, moves an order, and pauses the shop', async ({
  page,
  shop,
  admin,
}) => {
  const { sku } = await shop.stock('tirunelveli-halwa', 100);
  await arriveAs(page, admin, '/admin/settings');
  await page.getByLabel('Extra kilo in the home district').fill('15');
  await page.getByLabel('PINs that you don’t deliver to').fill('627 011\n744*');
  await page.getByLabel('Saturday').uncheck();
  await page.getByLabel('Other closed days').fill('14/01/2021, 15/1/2021');
  await page.getByLabel('Daily cut-off').fill('teatime');
  await page.getByLabel('Most orders to leave in a day').fill('2');
  await page.getByLabel('Most of one pack in an order').fill('8');
  await page.getByLabel('Pause orders').selectOption('On');
  await page.getByLabel('Message while paused').fill('Back after Pongal.\nThank you!');
  await button(page, 'Save settings').click();
  await expect(page.getByLabel('Daily cut-off')).toBeFocused();
  await page.getByLabel('Daily cut-off').fill('2 pm');
  await button(page, 'Save settings').click();
  await expectSaid(page, 'Orders are paused');
  expect(await ok(admin.get('/api/settings'))).toMatchObject({
    extraKgFee: { local: 15, state: 0, national: 0 },
    blockedPins: ['627011', '744*'],
    closedWeekdays: [0],
    closedDays: ['2021-01-14', '2021-01-15'],
    cutOffTime: '14:00',
    dailyCapacity: 2,
    maxQuantity: 8,
    ordersPaused: true,
    pauseMessage: 'Back after Pongal. Thank you!',
  });
  await inspect(page, 'panel-settings-calendar');

  const moved = await enter(admin, sku, { dispatchDate: '2021-01-12' });
  await enter(admin, sku, { dispatchDate: '2021-01-12' });
  await page.goto('/admin/new-order');
  await page.getByRole('textbox', { name: 'Phone' }).fill(moved.userId.phone);
  await expect(field(page, 'Name')).toHaveValue('Kavin Raj');
  await page.getByLabel('Add a pack').focus();
  await addPack(page, 'tirunelveli halwa 250', 10);
  await page.getByLabel('PIN code').fill('627011');
  await page.getByLabel('Send it anyway').check();
  await page.getByLabel('Dispatch date').fill('2021-01-12');
  await expectSaid(page, 'Tue 12 Jan is full: 2 of 2 booked.');
  await choose(page, 'Cash received');
  await inspect(page, 'panel-new-order-warned');
  expect(await place(page, admin, '')).toMatchObject({
    deliveryFee: 20 + 2 * 15,
    dispatchDate: '2021-01-12',
  });

  await open(page, moved);
  await page.getByLabel('Dispatch date').fill('2021-01-14');
  await expectSaid(page, 'You are closed on Thu 14 Jan.');
  await page.getByLabel('Dispatch date').fill('2021-01-13');
  await button(page, 'Change the date and tell the buyer').click();
  await expectSaid(page, 'For Wed 13 Jan');

  await page.goto('/adminorders');
  const days = page.getByRole('navigation', { name: 'Dispatch days' });
  await expect(days.getByRole('link', { name: 'Wed 13 Jan 1 to pack Booked 1 of 2' })).toBeVisible();
  await inspect(page, 'panel-days');
  await days.getByRole('link', { name: 'Tue 12 Jan 2 to pack Booked 2 of 2' }).click();
  await expect(button(page, moved.orderNumber)).toBeHidden();
  await button(page, /^Select all/).click();
  await button(page, 'Preparation').click();
  await expect(page.getByRole('table', { name: 'Tue 12 Jan: 2 orders' })).toContainText('12 × 250g3 kg');
  await inspect(page, 'panel-day-preparation');
  const [list, ...more] = await pagesBy(page, /^Print/);
  expect([list, more]).toEqual([expect.stringMatching(/for 12 Jan.* 2 orders .*12 × 250g 3 kg/), []]);
  await page.keyboard.press('Escape');

  await button(page, 'Resume orders').click();
  await expect(page.getByText('Orders are paused')).toBeHidden();
  expect((await ok(admin.get('/api/settings'))).ordersPaused).toBe(false);

  await openPanelMenu(page, 'Products');
  for (const link of await page.getByRole('navigation', { name: 'Panel' }).getByRole('link').all())
    await expect(link).toBeInViewport({ ratio: 1 });
});

test('a sweet that is made to order has no count or limit for the admin, who is warned before sending it too far', async ({
  page,
  shop,
  admin,
}) => {
  await shop.stock('achu-murukku', 10);
  await addProduct(shop, 'Wedding Laddu', { madeToOrder: true, maxQuantity: 3 }, { zones: ['local'] });
  await arriveAs(page, admin, '/admin/new-order');
  await expect(page.getByRole('textbox', { name: 'Phone' })).toBeFocused();
  await typeAndTab(page, newPhone(), 'Meena');
  await addPack(page, 'wedding', 40);
  await addPack(page, 'achu', 2);
  await expectSaid(page, '₹100 each · Made to order');
  await field(page, 'Address').fill('9 Lake View');
  await page.getByLabel('District').selectOption('Madurai');
  await page.getByLabel('PIN code').fill('625001');
  await expect(page.getByText(/Wedding Laddu.* only/)).toBeVisible();
  await inspect(page, 'panel-new-order-perishable');
  await page.getByLabel('Send it anyway').check();
  await page.getByText('Business buyer').click();
  await page.getByLabel('Registered name').fill('Meena Caterers');
  await button(page, 'Place order · ').click();
  await expect(page.getByLabel('GSTIN')).toBeFocused();
  await page.getByLabel('Registered name').clear();
  expect((await place(page, admin, '')).items).toMatchObject([{ quantity: 40 }, { quantity: 2 }]);
  expect(await shop.stockOf('achu-murukku')).toBe(8);
});
