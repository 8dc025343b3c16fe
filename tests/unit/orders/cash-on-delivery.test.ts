import {
  cashOwedFor,
  codeKeyOf,
  dayKeyOf,
  isListedTwice,
  isSameSheet,
  outcomeOf,
  repeatsAmong,
  shareCash,
} from '@porunai/domain/money/remittances';
import { chargedOf, totalOf } from '@porunai/domain/orders/balance';
import { codFeeFor } from '@porunai/domain/orders/pricing';
import { expect, test } from 'vitest';
import { menusFor } from '../../../storefront/src/panel/shell/panel-links';
import { after, change, decide, HOME, orderOf, report, set, ship } from './example-order.js';

const COD = { isCashOnDelivery: true, waitsForShopper: false, codFee: 30_00 };

test('the fee is only for money that is paid at the door', () => {
  const feeFor = (total, to) => codFeeFor(total, to, { codFee: 30_00 });
  expect([feeFor(1, HOME), feeFor(1, null), feeFor(1, 'collected'), feeFor(0, HOME)]).toEqual([
    30_00, 30_00, 0, 0,
  ]);
});

test('a change moves the delivery fee, also to free and back, and leaves the fee for cash', () => {
  const order = orderOf([['A', 2]], COD);
  const free = after(order, change([['A', 15]]));
  const totals = [order, after(order, change([['A', 5]])), free, after(free, change([['A', 2]]))].map(
    totalOf,
  );
  expect(totals).toEqual([250_00, 565_00, 1530_00, 250_00]);
});

test('the first parcel collects the fee, and an order that comes back owes none', () => {
  const order = orderOf([['A', 2]], COD);
  const { parcels } = after(order, ship(1, 1), ship(1, 1));
  expect(parcels.map(({ cashToCollect }) => cashToCollect)).toEqual([150_00, 100_00]);
  expect(chargedOf(after(order, set('shipped'), report('refused'), decide('restock')))).toBe(0);
});

test('the fees of a refused first parcel go to the next that leaves, or come off the bill if none will', () => {
  const refused = (packs) =>
    after(orderOf([['A', packs]], COD), ship(1, 1), ship(1, 1), report('refused', 'N-P1'));
  const cashOf = ({ parcels }) => parcels.map(({ cashToCollect }) => cashToCollect);
  expect(chargedOf(after(refused(2), decide('restock')))).toBe(100_00);
  expect(cashOf(after(refused(2), decide('reship'), ship(1, 1)))).toEqual([150_00, 100_00, 150_00]);
  const withThird = after(refused(3), decide('restock'), ship(1, 1));
  expect([chargedOf(withThird), cashOf(withThird)]).toEqual([250_00, [150_00, 100_00, 150_00]]);
  const second = after(orderOf([['A', 2]], COD), ship(1, 1), ship(1, 1), report('refused', 'N-P2'));
  expect(chargedOf(after(second, decide('restock')))).toBe(150_00);
});

test('cash that names no parcel is for the one that owes just that, or else for one that is delivered', () => {
  const parcels = [150, 100, 80].map((owed) => ({ owed, status: owed === 80 ? 'delivered' : 'shipped' }));
  const shares = (amount) => shareCash(amount, parcels).map(([{ owed }, share]) => `${share} of ${owed}`);
  expect([100, 50, 90].map(shares)).toEqual([['100 of 100'], ['50 of 80'], ['80 of 80', '10 of 150']]);
});

test.each([
  ['reordered', 'BA', 'AB', 0, true],
  ['extended', 'ABCDE', 'AB', 0, true],
  ['corrected', 'ABD', 'ABC', 0, true],
  ['cut down', 'AB', 'ABCDEF', 0, true],
  ['with a number lost in saving', 'A', 'AB', 1, true],
  ['the next sheet', 'AC', 'AB', 0, false],
  ['one parcel paid again', 'A', 'AB', 0, false],
])('whether a sheet is an earlier one: %s', (_, rows, earlier, unread, isSame) => {
  expect(isSameSheet(new Set(rows), [...earlier], unread)).toBe(isSame);
});

test('without a reference a row is known by its day, however that is written, and without that by its sheet', () => {
  const row = (date) => ({ amount: 100, reference: '', day: dayKeyOf(date) });
  const earlier = [row('4/1/27')];
  const repeats = (date, ofThisSheet) => Boolean(repeatsAmong([row(date)], earlier, ofThisSheet)[0]);
  for (const date of ['2027-01-04', '04-Jan-2027 10:30 AM', 'January 4th, 2027', '2027-04-01T10:30:00Z'])
    expect(repeats(date, []), date).toBe(true);
  expect([repeats('11/1/27', earlier), repeats('', earlier), repeats('soon', [])]).toEqual([
    false,
    true,
    false,
  ]);
});

test.each([
  ['each parcel owes its own', 250, [150, 100], [150, 100]],
  ['other money pays for the earliest', 100, [150, 100], [0, 100]],
  ['a parcel that failed owes nothing, and passes nothing on', 250, [150, -100], [150, 0]],
  ['what no parcel was to collect is not the courier’s', 150, [100], [100]],
  ['an advance may cover more than has left', -50, [100], [0]],
])('%s', (_, due, cash, owed) => {
  const parcels = cash.map((one) => ({ unremitted: Math.abs(one), hasFailed: one < 0 }));
  expect(cashOwedFor(due, parcels)).toEqual(owed);
});

test.each([
  [200, 200, false, ['paid', 200, 0]],
  [150, 200, false, ['short', 150, 50]],
  [230, 200, false, ['over', 200, 30]],
  [200, 0, false, ['double', 0, 200]],
  [100, 100, true, ['double', 0, 100]],
  [200, 'unknown', false, ['unknown', 0, 200]],
  [200, 'unexpected', false, ['unexpected', 0, 200]],
])('a row of %s, where %s is owed and twice is %s', (amount, owed, isTwice, outcome) => {
  expect(Object.values(outcomeOf(amount, owed, isTwice))).toEqual(outcome);
});

test('a row repeats an earlier one with its amount, unless both name different transfers', () => {
  const row = (amount, reference = '') => ({ amount, reference });
  const earlier = [row(100, '007')];
  const repeats = (...rows) => repeatsAmong(rows, earlier, earlier).map(Boolean);
  expect(
    [repeats(row(100, '7')), repeats(row(100)), repeats(row(100, '8')), repeats(row(99, '7'))].flat(),
  ).toEqual([true, true, false, false]);
  expect(repeats(row(100), row(100, '7'))).toEqual([false, true]);
  const rows = [row(100), row(50), row(100)];
  expect(rows.map((one) => isListedTwice(rows, one))).toEqual([false, false, true]);
  expect(codeKeyOf('00 12-ab')).toBe('12AB');
});

test('the panel’s menu has Cash from couriers only in a shop that offers cash on delivery', () => {
  const isListed = (cashOnDelivery) =>
    menusFor(() => true, { cashOnDelivery }).some(({ links }) =>
      links.some(({ to }) => to === '/admin/remittances'),
    );
  expect([isListed(false), isListed(true)]).toEqual([false, true]);
});
