import { newPhone, ok } from '../../support/shop/client.js';
import { sheetsOf } from '../../support/files/documents.js';
import { download } from '../support/downloads';
import { expect } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button } from '../support/locators';
import { arriveAs } from '../support/sign-in';
import { addProduct } from '../support/test-data';
import { addPack, choose, expectSaid, field, open, pagesBy, place, test } from './steps';

async function typeAndTab(page, ...entries) {
  for (const typed of entries) {
    await page.keyboard.type(typed);
    await page.keyboard.press('Tab');
  }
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

test('words that are replaced within one frame keep their own packs', async ({ page, admin }) => {
  await arriveAs(page, admin, '/admin/new-order');
  const [box, first] = [page.getByLabel('Add a pack'), page.getByRole('listbox').getByRole('option').first()];
  async function find(name) {
    await box.fill(name.toLowerCase());
    await expect(first).toContainText(name);
  }
  await find('Seedai');
  await find('Thattai');
  // As fast as a scanner types.
  await box.evaluate(async (input) => {
    for (const words of ['seedai', 'halwa']) {
      input.select();
      document.execCommand('insertText', false, words);
      await Promise.resolve();
    }
  });
  await expect(first).toContainText('Halwa');
  await find('Athirasam');

  // With no new answer, the list shows the one that it kept.
  await page.route('**/api/search?*', () => undefined);
  await find('Seedai');
});
