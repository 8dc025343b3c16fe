import { describe } from 'vitest';
import { withRazorpay } from '../../support/steps/orders.js';
import { calendar } from './selling/calendar.js';
import { sellingFixture } from './selling/fixture.js';
import { manualOrders } from './selling/manual-orders.js';
import { parcels } from './selling/parcels.js';
import { terms } from './selling/terms.js';

// The parts share one shop, which saves a start for each. The calendar comes last, since it moves the clock on.
withRazorpay('selling as a sweet shop does', (shop, gateway) => {
  const fixture = { ...sellingFixture(shop), gateway };
  describe('orders that the admin enters', () => manualOrders(fixture));
  describe('gifts, businesses, weights and limits', () => terms(fixture));
  describe('parcels that do not arrive', () => parcels(fixture));
  describe('the calendar', () => calendar(fixture));
});
