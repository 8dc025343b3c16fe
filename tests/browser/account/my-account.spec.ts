import { ok } from '../../support/shop/client.js';
import { download } from '../support/downloads';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button } from '../support/locators';
import { arriveAs } from '../support/sign-in';

const tokenIn = (page) => page.evaluate(() => localStorage.getItem('authToken'));

test('on the account page a shopper keeps a name and addresses, downloads their data and deletes it all', async ({
  page,
  shop,
}) => {
  const [shopper, main] = [await shop.shopper(), page.getByRole('main')];
  await ok(shopper.order([{ sku: (await shop.pack('seedai')).sku, quantity: 1 }]));
  page.on('dialog', (dialog) => dialog.accept());
  await arriveAs(page, shopper, '/my-account');
  await main.getByLabel('Full Name').fill('கோமதி <img src=x>');
  await main.getByRole('button', { name: 'Save name' }).click();
  await expect(main.getByText('Your name is saved.')).toBeVisible();

  await main.getByRole('button', { name: 'Add an address' }).click();
  await main.getByLabel('Recipient’s name').fill('Second Shopper');
  await main.getByLabel('Phone').fill('+91 98765 43210');
  await main.getByLabel('Address', { exact: true }).fill('4 Beach Road');
  await main.getByLabel('State').selectOption('Kerala');
  await main.getByLabel('District').fill('Kollam');
  await main.getByRole('button', { name: 'Save address' }).click();
  await expect(main.getByLabel('PIN code')).toBeFocused();
  await inspect(page, 'my-account-address');
  await main.getByLabel('PIN code').fill('691 001');
  await main.getByRole('button', { name: 'Save address' }).click();
  await main.getByRole('button', { name: 'Edit 4 Beach Road' }).click();
  await main.getByLabel('Address', { exact: true }).fill('5 Beach Road');
  await main.getByRole('button', { name: 'Save address' }).click();
  await expect(main.getByText('5 Beach Road, Kollam, Kerala 691001')).toBeVisible();
  await inspect(page, 'my-account');
  await main.getByRole('button', { name: 'Remove 12 North Car Street' }).click();
  await expect(main.getByText('12 North Car Street')).toBeHidden();

  const { bytes } = await download(button(main, 'Download my data'));
  expect(JSON.parse(bytes)).toMatchObject({
    profile: { name: 'கோமதி <img src=x>' },
    addresses: [{ street: '5 Beach Road' }],
    orders: [{ status: 'pending' }],
  });
  await main.getByRole('button', { name: 'Delete my account' }).click();
  await expect(page).toHaveURL('/');
  expect(await tokenIn(page)).toBeNull();
  expect((await shopper.get('/api/account')).status).toBe(401);
});
