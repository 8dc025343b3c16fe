import { discountBeyond } from '@porunai/domain/staff/discount-limit';
import { permissionToSet } from '@porunai/domain/staff/status-permissions';
import { expect, test } from 'vitest';

const line = (more) => ({ shopPrice: 100_00, price: 100_00, quantity: 1, discount: 0, ...more });

test.each([
  ['a discount at the limit', [line({ discount: 10_00 })], 0],
  ['one paisa more', [line({ discount: 10_01 })], 1],
  ['a lower price and a discount together', [line({ price: 95_00, quantity: 2, discount: 15_00 })], 5_00],
  ['one free pack with nine', [line({ price: 0 }), line({ quantity: 9 })], 0],
  ['a higher price on another pack', [line({ price: 0 }), line({ price: 500_00 })], 80_00],
])('how far an order is beyond a limit of a tenth: %s', (_, lines, excess) => {
  expect(discountBeyond(lines, 10)).toBe(excess);
});

const UNPAID = { paymentStatus: 'awaiting' };

test.each([
  ['pending', 'shipped', {}, 'orders.ship'],
  ['shipped', 'processing', {}, 'orders.ship'],
  ['pending', 'shipped', { ...UNPAID, paymentMethod: 'cod' }, 'orders.ship'],
  ['pending', 'shipped', { ...UNPAID, dueDate: '2027-01-01' }, 'orders.ship'],
  ['pending', 'processing', { paymentStatus: 'part_paid' }, 'orders.ship'],
  ['shipped', 'delivered', UNPAID, 'orders.ship'],
  ['pending', 'delivered', { isCollected: true }, 'orders.update'],
  ['pending', 'delivered', { ...UNPAID, isCollected: true }, 'orders.manage'],
  ['pending', 'delivered', { ...UNPAID, isCollected: true, paymentMethod: 'cod' }, 'orders.manage'],
  ['pending', 'shipped', { ...UNPAID, isCollected: true, paymentMethod: 'cod' }, 'orders.ship'],
  ['shipped', 'delivered', { ...UNPAID, isCollected: true, paymentMethod: 'cod' }, 'orders.manage'],
  ['shipped', 'delivered', { ...UNPAID, isCollected: true, dueDate: '2027-01-01' }, 'orders.update'],
  ['pending', 'processing', UNPAID, 'orders.manage'],
  ['processing', 'shipped', { paymentStatus: 'part_paid' }, 'orders.manage'],
  ['processing', 'pending', {}, 'orders.manage'],
  ['pending', 'cancelled', {}, 'orders.manage'],
  ['cancelled', 'shipped', {}, 'orders.manage'],
])('from %s to %s, with %j, takes %s', (status, to, more, permission) => {
  expect(permissionToSet({ status, paymentStatus: 'paid', paymentMethod: 'upi', ...more }, to)).toBe(
    permission,
  );
});
