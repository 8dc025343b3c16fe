import { ADDRESS, newPhone, ok } from '../../support/shop/client.js';
import { pagesOf } from '../../support/files/documents.js';
import { download } from '../support/downloads';
import { expect, test as base } from '../support/fixtures';
import { button } from '../support/locators';
import { changeSettings, setClocks } from '../support/test-data';

const MONDAY = '2021-01-04T10:00+05:30';
const SELLER = { gstin: '33AAAAR6720M1ZG', address: '1 Temple Road, Tirunelveli 627001' };

export const test = base.extend({
  admin: async ({ page, shop }, provide) => {
    await setClocks(page, shop, MONDAY);
    await changeSettings(shop, SELLER);
    page.on('dialog', (dialog) => dialog.accept());
    await provide(await shop.admin());
  },
});

export const field = (page, label) => page.getByLabel(label, { exact: true });
export const choose = (page, name) => page.getByRole('radio', { name, exact: true }).check();
export const expectSaid = (page, text) => expect(page.getByText(text).first()).toBeVisible();

export async function pagesBy(page, name) {
  return pagesOf(await download(button(page, name)));
}

export async function enter(admin, sku, more) {
  const buyer = { name: 'Kavin Raj', phone: newPhone() };
  const usual = { channel: 'phone', buyer, items: [{ sku, quantity: 2 }], shippingAddress: ADDRESS };
  return (await ok(admin.post('/api/admin/orders', { ...usual, paymentMethod: 'cash', ...more }))).order;
}

export async function open(page, { orderNumber }) {
  await page.goto(`/adminorders?search=${orderNumber}`);
  await button(page, orderNumber).click();
}

/** With the focus in the pack finder. */
export async function addPack(page, typed, quantity) {
  await page.keyboard.type(typed);
  await expect(page.getByRole('listbox', { name: 'Packs found' })).toHaveAttribute('aria-busy', 'false');
  await page.keyboard.press('Enter');
  await page.keyboard.type(`${quantity}\n`);
}

export async function place(page, admin, total) {
  await button(page, `Place order · ${total}`).click();
  await expect(page).toHaveURL(/placed=/);
  return (await ok(admin.get(`/api/orders/${new URL(page.url()).searchParams.get('placed')}`))).order;
}
