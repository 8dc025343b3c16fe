import { sheetsOf } from '../../support/files/documents.js';
import { countPages, download } from '../support/downloads';
import { expect, test } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { preferWideScreen } from '../support/screens';
import { arriveAs } from '../support/sign-in';
import { addOrders, changeSettings } from '../support/test-data';

preferWideScreen();

test('one person takes 60 paid orders to shipped, with invoices and labels, in a handful of actions', async ({
  page,
  shop,
}) => {
  await changeSettings(shop, { cashOnDelivery: true, address: '1 Temple Road, Tirunelveli 627001' });
  const { shopper, orders } = await addOrders(shop, 60);
  await page.clock.install();
  await arriveAs(page, await shop.admin(), '/adminorders');
  const bar = page.getByRole('region', { name: 'Selected orders' });
  const dialog = page.getByRole('dialog');
  const step = (name) => bar.getByRole('button', { name });

  await page.getByRole('link', { name: 'To pack 60' }).click();
  await page.getByRole('button', { name: 'Select all 60' }).click();

  // An order that arrives now pushes the last row off the page, but takes neither the selection nor what is typed there.
  const last = page.getByRole('button', { name: orders[40].orderNumber });
  await last.click();
  await page.getByLabel('Internal note').fill('Ring before');
  const [late] = (await addOrders(shop, 1)).orders;
  await page.clock.fastForward(15_000);
  await expect(page.getByRole('checkbox', { name: late.orderNumber })).not.toBeChecked();
  await expect(page.getByLabel('Internal note')).toHaveValue('Ring before');
  await expect(bar).toContainText('60 selected');
  await last.click();

  await step('Preparation').click();
  await expect(dialog.getByRole('row', { name: /Tirunelveli Halwa/ })).toContainText('120 × 250g30 kg');
  await inspect(page, 'panel-preparation');
  await page.keyboard.press('Escape');

  await page.route('**/api/fulfilment/labels', (route) => route.abort(), { times: 1 });
  await step('Labels').click();
  await expect(dialog.getByRole('alert')).toContainText('That did not work.');
  expect(await countPages(await download(dialog.getByRole('button', { name: 'Try again' })))).toBe(120);
  await expect(bar).toContainText('Labels and slips for 60 orders are downloaded');
  await expect(page.getByRole('link', { name: 'To print 1', exact: true })).toBeVisible();
  await inspect(page, 'panel-selection');

  expect(await countPages(await download(step('Invoices')))).toBe(60);
  const { Booking } = await sheetsOf((await download(step('Booking sheet'))).bytes);

  await step('Tracking').click();
  const rows = Booking.map(({ Order }, at) => `${Order}\t${5550001000 + at}`);
  await dialog
    .getByLabel('Order numbers and')
    .fill(['Order\tAWB', ...rows, `${late.orderNumber}\t5.55E+09`].join('\n'));
  await dialog.getByLabel('Courier').selectOption('Delhivery');
  await expect(dialog.getByText('The spreadsheet has cut this number short.')).toBeVisible();
  await inspect(page, 'panel-tracking');
  await dialog.getByRole('button', { name: 'Ship 60 orders' }).click();
  await expect(dialog.getByText('60 orders shipped, with tracking.')).toBeVisible();
  await dialog.getByRole('button', { name: 'Done' }).click();
  await expect(page.getByRole('link', { name: 'Shipped 60' })).toBeVisible();
  await expect(bar).toBeHidden();

  await arriveAs(page, shopper, `/order-confirmation/${orders[0]._id}`);
  await expect(page.getByRole('link', { name: 'Track the parcel' })).toHaveAttribute(
    'href',
    'https://www.delhivery.com/track/package/5550001000',
  );
});
