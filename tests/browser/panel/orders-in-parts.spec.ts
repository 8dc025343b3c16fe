import { pagesOf } from '../../support/files/documents.js';
import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { download } from '../support/downloads';
import { expect, test as base } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button } from '../support/locators';
import { followInPanel } from '../support/navigation';
import { expectNotice } from '../support/notices';
import { arriveAs } from '../support/sign-in';
import { addManualOrder, addOrders, addProduct, changeSettings } from '../support/test-data';

const test = base.extend({
  admin: async ({ page, shop }, provide) => {
    page.on('dialog', (dialog) => dialog.accept());
    await provide(await shop.admin());
  },
});

async function typePack(page, typed) {
  await page.getByLabel('Add a pack').fill(typed);
  await expect(page.getByRole('listbox', { name: 'Packs found' })).toHaveAttribute('aria-busy', 'false');
  await page.keyboard.press('Enter');
}

test('a wedding order has a discount and an advance, is changed, leaves in two parcels, and one pack comes back', async ({
  page,
  shop,
  admin,
}) => {
  const weights = [
    { value: 500, unit: 'g', price: 100, quantity: 10 },
    { value: 1, unit: 'kg', price: 180, quantity: 10 },
  ];
  await addProduct(shop, 'Jangiri', {}, { variants: [{ weights }] });
  await changeSettings(shop, { upiAddress: 'sweets@bank' });
  const phone = newPhone();
  await addManualOrder(shop, { buyer: { name: ADDRESS.name, phone } });
  const dialog = page.getByRole('dialog');
  let order;

  await test.step('entering it', async () => {
    await arriveAs(page, admin, '/admin/new-order');
    await page.getByRole('textbox', { name: 'Phone' }).fill(phone);
    await expect(page.getByText('Has ordered before.')).toBeVisible();
    await typePack(page, 'jangiri 500kg');
    await expect(page.getByText('It does not come in that size.')).toBeVisible();
    await expect(page.getByLabel(/^Quantity of/)).toHaveCount(0);
    await typePack(page, 'jangiri 1/2 kg x 40');
    await page.getByLabel('Your own price for Jangiri (500g)').fill('90');
    await page.getByText('Discount, advance, credit').click();
    await page.getByLabel('Discount', { exact: true }).fill('10%');
    await page.getByLabel('Reason for the discount').fill('Wedding');
    await page.getByLabel('Advance (₹)').fill('100');
    await button(page, 'Place order · ₹3,260').click();
    await expect(page.getByRole('alert')).toContainText('Jangiri');
    await inspect(page, 'panel-new-order-terms');

    // The new total is still on its way when the order is placed again.
    await page.route('**/api/admin/quote', () => {}, { times: 1 });
    await page.getByLabel(/^Quantity of/).fill('4');
    await page.keyboard.press('Control+Enter');
    await expect(page).toHaveURL(/placed=/);
    ({ order } = await ok(admin.get(`/api/orders/${new URL(page.url()).searchParams.get('placed')}`)));
    expect(order).toMatchObject({ total: 344, discountTotal: 36, balanceDue: 244 });
    expect((await pagesOf(await download(button(page, /^Receipt/))))[0]).toContain('₹100');
  });

  await test.step('changing it', async () => {
    await page.getByRole('link', { name: 'Open it in Orders' }).click();
    await button(page, order.orderNumber).click();
    await button(page, 'Change packs').click();
    await dialog.getByLabel('Quantity of Jangiri (500g)').fill('2');
    await typePack(page, '11 jangiri 1kg');
    await expect(dialog.getByRole('alert')).toContainText('Jangiri');
    await expect(button(dialog, 'Change it')).toBeDisabled();
    await dialog.getByLabel('Quantity of Jangiri (1kg)').fill('2');
    await expect(dialog).toContainText('The buyer will owe ₹406.');
    await expect(dialog).toContainText('2 taken from stock, 8 left');
    await inspect(page, 'panel-change-order');
    await button(dialog, 'Change it').dblclick();
    await expectNotice(page, 'is changed');
    expect([await shop.stockOf('jangiri', 0), await shop.stockOf('jangiri', 1)]).toEqual([8, 8]);
  });

  await test.step('sending a part, and what its buyer sees', async () => {
    await button(page, 'Send a part').click();
    await dialog.getByLabel('Jangiri (1kg), 2 to send').selectOption('2');
    await dialog.getByLabel('Tracking number').fill('ET111IN');
    await inspect(page, 'panel-send-part');
    await button(dialog, 'Ship these').click();
    const parcels = page.getByRole('list', { name: 'Parcels' });
    expect((await pagesOf(await download(button(parcels, 'Label')))).join()).not.toContain('500');
    await expect(page.getByLabel('Tracking number')).toHaveValue('');
    await inspect(page, 'panel-order-in-parts');

    const buyer = await page.context().newPage();
    await buyer.goto(order.link.replace('/order/', '/ta/order/'));
    await expect(buyer.getByText('மீதித் தொகை: ₹406')).toBeVisible();
    await inspect(buyer, 'order-in-parts-tamil');
    await buyer.goto(order.link);
    await expect(buyer.getByRole('list', { name: 'Parcels' })).toHaveText(
      /Parcel 1.*2 × Jangiri \(1kg\).*ET111IN.*Still to come.*2 × Jangiri \(500g\)/,
    );
    await button(buyer, 'Pay ₹406').click();
    await expect(buyer.locator('a[href^="upi://"]')).toHaveAttribute('href', /&am=406\.00&/);
    await buyer.close();
  });

  await test.step('the balance, the rest, and a return', async () => {
    await page.getByLabel('New status').selectOption('Shipped');
    await button(page, 'Update').click();
    await expect(page.getByText('Parcel 2')).toBeVisible();
    await page.getByText('Record payment').click();
    await button(page, 'Cash received').click();
    await page.getByText('Record payment').waitFor({ state: 'hidden' });
    await page.getByText('Make a refund').click();
    await page.getByLabel('Jangiri (1kg), ₹162 each').selectOption('1');
    await page.getByLabel('Of these, back in stock').selectOption('1');
    await expect(page.getByLabel('Amount (₹)')).toHaveValue('162');
    await inspect(page, 'panel-take-back');
    await page.getByRole('button', { name: 'Refund', exact: true }).click();
    await expectNotice(page, '₹162 is owed');
    await expect.poll(() => shop.stockOf('jangiri', 1)).toBe(9);
  });
});

test('the admin corrects a buyer, sells on credit, sees who owes what, and shares one transfer', async ({
  page,
  shop,
  admin,
}) => {
  const buyer = { name: 'Nellai Canteen', phone: newPhone() };
  const dueDate = new Date(Date.now() + 5 * 86_400_000).toISOString().slice(0, 10);
  await addManualOrder(shop, { buyer, dueDate });
  const { order } = await addManualOrder(shop, { buyer: { ...buyer, phone: newPhone() } });
  const dialog = page.getByRole('dialog');

  await arriveAs(page, admin, `/adminorders?search=${order.orderNumber}`);
  await button(page, order.orderNumber).click();
  await button(page, 'Correct buyer').click();
  await dialog.getByLabel('Phone').fill(buyer.phone);
  await dialog.getByLabel('GSTIN').fill('29AABCR1718E1ZL');
  await button(dialog, 'Save').click();
  await expect(page.getByLabel('The buyer’s private link')).not.toHaveValue(order.link);
  await button(page, 'Advance or credit').click();
  await dialog.getByLabel('On credit, to pay by').fill(dueDate);
  await button(dialog, 'Save').click();
  await expect(page.getByText(/^To be paid by/)).toBeVisible();

  await followInPanel(page, 'Balances');
  await expect(page.getByText('₹400 owed')).toBeVisible();
  await inspect(page, 'panel-balances');
  await button(page, 'Record transfer').click();
  await dialog.getByLabel('Amount received').fill('₹250');
  await expect(dialog.getByLabel(order.orderNumber)).toHaveValue('50');
  await dialog.getByLabel('Bank reference').fill('NEFT 88');
  await inspect(page, 'panel-transfer');
  await button(dialog, 'Record it').click();
  await expect(page.getByText('₹150 owed')).toBeVisible();
});

test('the question before deleting a user says how many of their orders are open', async ({
  page,
  shop,
  admin,
}) => {
  const { shopper } = await addOrders(shop, 2);
  await arriveAs(page, admin, `/users?search=${shopper.phone}`);
  const [question] = await Promise.all([page.waitForEvent('dialog'), button(page, /^Delete/).click()]);
  expect(question.message()).toContain('2 orders are open');
  await expectNotice(page, 'was deleted');
});
