import { ADDRESS, ok } from '../../support/shop/client.js';
import { pagesOf, sheetsOf } from '../../support/files/documents.js';
import { download } from '../support/downloads';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button } from '../support/locators';
import { arriveAs } from '../support/sign-in';
import { lineFor } from '../support/test-data';

test('the owner sets the invoice numbers, refunds one pack and takes the month’s workbook, and the buyer gets the credit note', async ({
  page,
  shop,
}) => {
  page.on('dialog', (dialog) => dialog.accept());
  await arriveAs(page, await shop.admin(), '/admin/settings');
  await page.getByLabel('Invoice prefix').fill('ns');
  await page.getByLabel('First invoice number').fill('458');
  await button(page, 'Save settings').click();
  await expect(page.getByText(/The next invoice will be NS\/\d\d-\d\d\/0458\./)).toBeVisible();

  const shopper = await shop.shopper();
  const items = [await lineFor(shop, 'seedai', 2), await lineFor(shop, 'thattai')];
  const shippingAddress = { ...ADDRESS, state: 'Kerala', district: 'Kollam', postalCode: '691001' };
  const { order } = await ok(shopper.order(items, { shippingAddress }));
  await page.goto(`/adminorders?search=${order.orderNumber}`);
  await button(page, order.orderNumber).click();
  await page.getByText('Make a refund').click();
  await page.getByLabel(/^Seedai .* each/).selectOption('1');
  await expect(page.getByLabel('Amount (₹)')).toHaveValue('90');
  await inspect(page, 'panel-refund-packs');
  await page.getByRole('button', { name: 'Refund', exact: true }).click();
  await expect(page.getByText('₹90 was refunded.').first()).toBeVisible();

  await ok((await shop.admin()).put('/api/settings', { gstin: '33AAAAR6720M1ZG' }));
  await page.goto('/admin/accountant');
  await expect(page.getByText('Sales to other states without a GSTIN')).toBeVisible();
  await inspect(page, 'panel-accountant');
  const workbook = await download(button(page, 'Download the workbook'));
  expect(workbook.name).toMatch(/^accounts-\d{4}-\d\d\.xlsx$/);
  expect((await sheetsOf(workbook.bytes)).Lines.at(-2)).toMatchObject({
    SKU: items[0].sku,
    Quantity: -1,
    Total: -90,
  });

  await page.getByLabel('Period').selectOption('quarter');
  await expect(button(page, 'Download the workbook')).toHaveCount(0);
  const gstr1 = await download(button(page, 'Download GSTR-1 (JSON)'));
  expect([gstr1.name, JSON.parse(gstr1.bytes).gstin]).toEqual([
    expect.stringMatching(/-to-.*\.json$/),
    '33AAAAR6720M1ZG',
  ]);
  expect(String((await download(button(page, 'Download for Tally (XML)'))).bytes)).toContain(
    order.invoiceNumber,
  );

  await arriveAs(page, shopper, `/order-confirmation/${order._id}`);
  const [note] = await pagesOf(await download(button(page, /^Credit note CN.* ₹90$/)));
  expect(note).toContain(`Against invoice ${order.invoiceNumber}`);
  await inspect(page, 'order-documents');
});
