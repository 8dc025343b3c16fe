import { ok } from '../../support/shop/client.js';
import { expect } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button } from '../support/locators';
import { openPanelMenu } from '../support/navigation';
import { arriveAs } from '../support/sign-in';
import { addPack, choose, enter, expectSaid, field, open, pagesBy, place, test } from './steps';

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
