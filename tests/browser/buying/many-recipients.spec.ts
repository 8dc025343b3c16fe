import { ok } from '../../support/shop/client.js';
import { placeOrder } from '../support/checkout';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, field } from '../support/locators';
import { visit } from '../support/navigation';
import { arriveAs, signedIn } from '../support/sign-in';

const box = (within, label) => within.getByLabel(label, { exact: true });

test('a shopper sends to two addresses from a phone, and sees each parcel in Tamil too', async ({
  page,
  shop,
}) => {
  const shopper = await signedIn(page, shop);
  await visit(page, '/fooditem/seedai');
  await button(page, 'Buy Now').click();
  await button(page, 'Send to several addresses').click();
  for (const [at, [pin, district, name]] of [
    ['625001', 'Madurai', 'Meena'],
    ['691001', 'Kollam', 'Leela'],
  ].entries()) {
    const card = page.getByRole('region', { name: `Address ${at + 1}` });
    await box(card, 'PIN code').fill(pin);
    await expect(box(card, 'District')).toHaveValue(district);
    await box(card, 'Recipient’s name').fill(name);
    await card.getByLabel(/phone/).fill(`900000001${at}`);
    await box(card, 'Address').fill('4 Car Street');
    await card.getByLabel(/note/i).fill(`For ${name}`);
  }
  await field(page, 'Your name').fill('Kala');
  await page.reload();
  await page.getByRole('region', { name: 'Address 2' }).getByRole('button', { name: 'One more' }).click();
  await expect(page.getByText('Delivery ₹80')).toBeVisible();
  await field(page, 'UPI ID').fill('kala@bank');
  await inspect(page, 'checkout-several');
  await placeOrder(page, '₹415');
  await expect(page.getByRole('list', { name: 'Parcels' }).getByRole('listitem')).toHaveText([
    /Meena.*1 × Seedai.*For Meena/,
    /Leela.*2 × Seedai.*For Leela/,
  ]);
  const [order] = (await ok(shopper.get('/api/orders'))).orders;
  expect(order.invoices.map(({ total }) => total)).toEqual([155, 260]);
  await page.goto(`/ta/order-confirmation/${order._id}`);
  await expect(page.getByRole('heading', { name: '2 பெறுநர்கள்' })).toBeVisible();
  await inspect(page, 'order-several-tamil');
});

test('the owner pastes a firm’s list, mends it, and then corrects, cancels and ships single parcels', async ({
  page,
  shop,
}) => {
  const admin = await shop.admin();
  await ok(admin.put('/api/settings', { blockedPins: ['691*'] }));
  page.on('dialog', (dialog) => dialog.accept());
  await arriveAs(page, admin, '/admin/new-order');
  await page.getByRole('textbox', { name: 'Phone' }).fill('9000000500');
  await field(page, 'Name').fill('Kaveri Mills');
  await field(page, 'Add a pack').fill('seedai x 1');
  await page
    .getByRole('option', { name: /^Seedai/ })
    .first()
    .click();
  await page.getByRole('radio', { name: 'Many people' }).check();
  const rows = [
    'Meena,9000000011,4 Car Street,625001',
    'Ravi,9000000012,2 Lake Road,6250',
    'Leela,9000000013,1 Beach Road,691001',
    'Anu,9000000011,9 Hill Road,627006',
  ];
  await field(page, 'Paste the list').fill(['Name,Mobile,Address,PIN', ...rows].join('\n'));
  await button(page, 'Read the list').click();
  const people = page.getByRole('list', { name: 'Many people' }).getByRole('listitem');
  await expect(people).toHaveText([
    /Ravi.*no PIN code/,
    /Leela.*691001.*691001/,
    /Anu.*same as row 2/,
    /Meena/,
  ]);
  await inspect(page, 'panel-many-people');
  await page.getByRole('button', { name: /^Place order/ }).click();
  await expect(page.getByText('Correct or remove each one')).toBeVisible();
  await button(people.filter({ hasText: 'Leela' }), 'Remove').click();
  const dialog = page.getByRole('dialog');
  async function moveTo(row, pin, district) {
    await button(row, 'Correct').click();
    await box(dialog, 'PIN code').fill(pin);
    await expect(box(dialog, 'District')).toHaveValue(district);
    await button(dialog, 'Save').click();
  }
  await moveTo(people.filter({ hasText: 'Ravi' }), '625001', 'Madurai');
  await page.getByRole('radio', { name: 'Bank transfer received' }).check();
  await button(page, 'Place order · ₹420').click();
  await page.getByRole('link', { name: 'Open it in Orders' }).click();

  const [order] = (await ok(admin.get('/api/orders?all=true'))).orders;
  await button(page, order.orderNumber).click();
  const parcels = page.getByRole('list', { name: 'Parcels' }).getByRole('listitem');
  await moveTo(parcels.nth(2), '625001', 'Madurai');
  await expect(parcels.nth(2)).toContainText('Delivery ₹65');
  await button(parcels.nth(1), 'Cancel parcel').click();
  await expect(parcels.nth(1)).toContainText('Cancelled');
  await button(parcels.first(), 'Ship').click();
  await box(dialog, 'Tracking number').fill('AWB1001');
  await button(dialog, 'Mark it shipped').click();
  await expect(parcels).toHaveText([/Shipped.*AWB1001/, /Cancelled/, /To be sent/]);
  await inspect(page, 'panel-many-parcels');
  await button(parcels.first(), 'Not shipped yet').click();
  await expect(parcels.first()).toContainText('To be sent');

  await button(parcels.first(), 'Change packs').click();
  await dialog.getByRole('listitem').getByRole('textbox').first().fill('2');
  await inspect(page, 'panel-many-change');
  await button(dialog, 'Change it and tell the buyer').click();
  await expect(parcels.first()).toContainText('2 × Seedai');

  const { sku } = await shop.pack('achu-murukku');
  const more = [
    'Devi,9000000014,5 Car Street,625001,,',
    `Anu,9000000011,9 Hill Road,627006,${sku},3`,
    'Mani,9000000015,6 Car Street,625001,NO-SUCH,',
  ];
  await button(page, 'Add people').click();
  await box(dialog, 'Paste the list').fill(['Name,Mobile,Address,PIN,SKU,Qty', ...more].join('\n'));
  await button(dialog, 'Read the list').click();
  await expect(people).toHaveText([
    /Mani.*No pack on sale has the SKU NO-SUCH/,
    /Anu.*3 × Achu.*in this order already/,
    /Devi/,
  ]);
  await expect(button(dialog, 'Add them and tell the buyer')).toBeDisabled();
  await inspect(page, 'panel-many-add');
  await button(people.first(), 'Correct').click();
  const row = page.getByRole('dialog', { name: 'Correct Mani' });
  await inspect(page, 'panel-many-row');
  await button(row, 'Remove NO-SUCH').click();
  await button(row, 'Save').click();
  await button(dialog, 'Add them and tell the buyer').click();
  await expect(parcels).toHaveText([
    /Meena/,
    /Ravi/,
    /Anu/,
    /Devi.*2 × Seedai/,
    /Anu.*3 × Achu/,
    /Mani.*2 × Seedai/,
  ]);

  await page.goto(order.link);
  const [file] = await Promise.all([
    page.waitForEvent('download'),
    button(page, 'Download the list').click(),
  ]);
  expect(file.suggestedFilename()).toMatch(/^recipients-.*xlsx$/i);
});
