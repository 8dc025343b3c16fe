import { choosePayment, placeOrder } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { arriveAs } from '../support/sign-in';
import { addManualOrder, changeSettings } from '../support/test-data';

test('a shopper is told the fee for cash on delivery, and the owner imports the courier’s remittance', async ({
  page,
  shop,
  browser,
}) => {
  await changeSettings(shop, { cashOnDelivery: true, codFee: 30 });
  const { main } = await choosePayment(page, shop, 'Cash on Delivery');
  await expect(main.getByText('adds a fee of ₹30')).toBeVisible();
  await inspect(page, 'checkout-cod-fee');
  const inTamil = await page.context().newPage();
  await inTamil.goto(new URL('/ta/checkout', page.url()).href);
  await inTamil.locator('input[value=cod]').check();
  await expect(inTamil.getByText('கூடுதலாக ₹30 கட்டணம்')).toBeVisible();
  await inspect(inTamil, 'checkout-cod-fee-tamil');
  await inTamil.close();
  await placeOrder(page, '₹230');
  await expect(main.getByText('Thank you! Your order is confirmed')).toBeVisible();

  const { act } = await addManualOrder(shop, { paymentMethod: 'cod' });
  await act('PATCH', '/status', { status: 'delivered', trackingNumber: 'KC1001', courier: 'Kaveri Cargo' });
  const panel = await browser.newPage();
  await arriveAs(panel, await shop.admin(), '/admin');
  await expect(panel.getByRole('row').filter({ hasText: 'Kaveri Cargo' })).toContainText('₹230');
  await inspect(panel, 'panel-couriers-owe');
  await panel.getByRole('link', { name: 'Details', exact: true }).click();
  const buffer = Buffer.from('AWB,Cash taken\nKC1001,230\nKC9999,100');
  await panel
    .getByLabel('Choose the sheet')
    .setInputFiles({ name: 'remittance.csv', mimeType: 'text/csv', buffer });
  await panel.getByLabel('Cash taken').selectOption('amount');
  await expect(panel.getByText('₹230 of it will pay orders')).toBeVisible();
  await inspect(panel, 'panel-remittance');
  await panel.getByRole('button', { name: 'Import', exact: true }).click();
  await expect(panel.getByText('No courier owes you anything')).toBeVisible();
  await panel.getByRole('link', { name: 'Open Money to check' }).click();
  await expect(panel.getByText('tracking number KC9999')).toBeVisible();

  const inParts = await addManualOrder(shop, { paymentMethod: 'cod' });
  const lines = [{ sku: inParts.order.items[0].sku, quantity: 1 }];
  for (const trackingNumber of ['KC2001', 'KC2002'])
    await inParts.act('POST', '/parcels', { lines, trackingNumber });
  await panel.goto(new URL(`/adminorders?search=${inParts.order.orderNumber}`, panel.url()).href);
  await panel.getByRole('button', { name: inParts.order.orderNumber, exact: true }).click();
  await panel.getByText('Record payment').click();
  await panel.getByLabel('Paid for').selectOption({ label: 'Parcel 2 · KC2002' });
  await inspect(panel, 'panel-cash-for-a-parcel');
  panel.on('dialog', (dialog) => dialog.accept());
  await panel.getByRole('button', { name: 'Cash received' }).click();
  await expect(panel.getByText('Payment received: ₹90')).toBeVisible();
  await panel.close();
});
