import { sheetsOf } from '../../support/files/documents.js';
import { importPeople, SHOPIFY_CUSTOMERS, SHOPIFY_ORDERS } from '../../support/steps/customers.js';
import { download } from '../support/downloads';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button, field } from '../support/locators';
import { arriveAs } from '../support/sign-in';

test('the owner imports customers, writes a note, enters an order for one, exports them and erases one', async ({
  page,
  shop,
}) => {
  const file = [
    SHOPIFY_CUSTOMERS,
    `'1,Meena,Raman,meena@example.com,yes,,4 Cape Road,,Nagercoil,TN,IN,'629001,,'+919443000001,no,500,1,,no,vip`,
    `'2,<b>Velu</b>,,velu@example.com,no,,9 East St,,Kochi,KL,IN,629001,,,no,0,0,,no,`,
    `'3,Nobody,,,no,,,,,,,,,,no,0,0,,no,`,
  ].join('\n');
  await arriveAs(page, await shop.admin(), '/admin/customers');
  await page.getByRole('main').getByRole('link', { name: 'Import' }).click();
  await page
    .getByLabel('Choose a file')
    .setInputFiles({ name: 'a.csv', mimeType: '', buffer: Buffer.from(file) });
  await expect(page.getByText('Row 3: The address is left out')).toBeVisible();
  await expect(page.getByText('Kanniyakumari, Tamil Nadu 629001')).toBeVisible();
  await inspect(page, 'customers-import');
  await page.getByRole('button', { name: 'Import', exact: true }).click();
  await page.getByRole('link', { name: 'See the customers' }).click();
  await expect(page.getByRole('link', { name: '<b>Velu</b>' })).toBeVisible();
  await inspect(page, 'customers');
  await importPeople(shop, [
    SHOPIFY_ORDERS,
    '#1001,meena@example.com,paid,fulfilled,INR,500,2026-02-20 10:00:00 +0530,2,Halwa,Meena Raman,,,,,0,',
  ]);

  await page.getByRole('link', { name: 'vip' }).click();
  await expect(page.getByText('1 in all')).toBeVisible();
  expect((await sheetsOf((await download(button(page, 'Export'))).bytes)).Customers).toHaveLength(1);
  await page.getByRole('link', { name: 'Meena Raman' }).click();
  await field(page, 'Note').fill('Ring first');
  await button(page, 'Save').click();
  await expect(page.getByText('Saved', { exact: true })).toBeVisible();

  await button(page, 'New order for this person').click();
  await expect(page.locator('[name="to.street"]')).toHaveValue('4 Cape Road, Nagercoil');
  await page.locator('[name=pack]').fill('seedai');
  await page
    .getByRole('option', { name: /Seedai/ })
    .first()
    .click();
  await button(page, /^Place order.*₹/).click();
  await expect(page).toHaveURL(/placed=/);
  await page.goBack();
  await page.goBack();
  await expect(page.getByText(/^Owes ₹/)).toBeVisible();
  await expect(page.getByText('2 × Halwa')).toBeVisible();
  await expect(field(page, 'Note')).toHaveValue('Ring first');
  await inspect(page, 'customer');

  page.once('dialog', (dialog) => dialog.accept());
  await button(page, 'Erase this customer').click();
  await expect(page.getByText('1 in all')).toBeVisible();
  await expect(page.getByRole('link', { name: 'Meena Raman' })).toBeHidden();
});
