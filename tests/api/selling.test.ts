import { describe } from 'vitest';
import { withRazorpay } from '../support/paying.js';
import { calendar } from './selling/calendar.js';
import { deskAt } from './selling/desk.js';
import { enteredOrders } from './selling/entered-orders.js';
import { parcels } from './selling/parcels.js';
import { terms } from './selling/terms.js';

// The parts share one shop, which saves a start for each. The calendar comes last, since it moves the clock on.
withRazorpay('selling as a sweet shop does', (shop, gateway) => {
  const desk = { ...deskAt(shop), gateway };
  describe('orders that the admin enters', () => enteredOrders(desk));
  describe('gifts, businesses, weights and limits', () => terms(desk));
  describe('parcels that do not arrive', () => parcels(desk));
  describe('the calendar', () => calendar(desk));
});
