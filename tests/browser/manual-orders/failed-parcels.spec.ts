import { ok } from '../../support/shop/client.js';
import { expect } from '../support/fixtures';
import { inspect } from '../support/inspect';
import { button } from '../support/locators';
import { arriveAs } from '../support/sign-in';
import { enter, expectSaid, open, pagesBy, test } from './steps';

test('a refused, a lost and a returned parcel are restocked, replaced, sent again and written off', async ({
  page,
  shop,
  admin,
}) => {
  const { sku } = await shop.stock('thattai', 20);
  const ship = (order) => ok(admin.patch(`/api/orders/${order._id}/status`, { status: 'shipped' }));
  async function report(order, outcome) {
    await ship(order);
    await open(page, order);
    await page.getByText('Parcel came back or got lost').click();
    await page.getByLabel('What happened').selectOption(outcome);
    await button(page, 'Record it').click();
    await expectSaid(page, `Parcel ${outcome}. What now?`);
  }
  async function decide(decision, result, stock) {
    await button(page, decision).click();
    await expectSaid(page, result);
    expect(await shop.stockOf('thattai')).toBe(stock);
  }
  const [unpaid, paid] = [await enter(admin, sku, { paymentMethod: 'cod' }), await enter(admin, sku)];
  await arriveAs(page, admin, '/admin');

  await report(unpaid, 'refused');
  await page.goto('/admin');
  await page.getByRole('link', { name: /Returned or lost parcels/ }).click();
  await expect(button(page, paid.orderNumber)).toBeHidden();
  await button(page, unpaid.orderNumber).click();
  await inspect(page, 'panel-parcel');
  await decide('Restock', 'No orders found', 18);
  await open(page, unpaid);
  await expectSaid(page, 'Nothing was paid, so nothing is refunded.');
  const [note] = await pagesBy(page, /^Credit note CN/);
  expect(note).toMatch(/Against invoice INV.*Thattai.*Refused at delivery, and not paid for/);
  await inspect(page, 'panel-parcel-settled');

  await report(paid, 'lost');
  await expect(button(page, 'Restock')).toBeHidden();
  await decide('Send fresh goods', 'Fresh goods will be sent', 16);
  await report(paid, 'returned');
  await decide('Send the same goods again', 'The same goods will be sent again', 16);
  await report(paid, 'returned');
  await decide('Write off', `₹${paid.total} owed`, 16);
});
