import { describe } from 'vitest';
import { withRazorpay } from '../../support/steps/orders.js';
import { anyHistory } from './selling/any-history.js';
import { balances } from './selling/balances.js';
import { calendar } from './selling/calendar.js';
import { cashOnDelivery } from './selling/cash-on-delivery.js';
import { changes } from './selling/changes.js';
import { sellingFixture } from './selling/fixture.js';
import { laterDays } from './selling/later-days.js';
import { links } from './selling/links.js';
import { manualOrders } from './selling/manual-orders.js';
import { messages } from './selling/messages.js';
import { parcels } from './selling/parcels.js';
import { parts } from './selling/parts.js';
import { terms } from './selling/terms.js';

// The parts share one shop, which saves a start for each. The last four move the clock on.
withRazorpay('selling as a sweet shop does', 'sqlite', (shop, gateway) => {
  const fixture = { ...sellingFixture(shop), gateway };
  describe('orders that the admin enters', () => manualOrders(fixture));
  describe('gifts, businesses, weights and limits', () => terms(fixture));
  describe('parcels that do not arrive', () => parcels(fixture));
  describe('discounts, advances and credit', () => balances(fixture));
  describe('changing an order', () => changes(fixture));
  describe('sending and taking back a part', () => parts(fixture));
  describe('what the buyer is told', () => messages(fixture));
  describe('any history', () => anyHistory(fixture));
  describe('the calendar', () => calendar(fixture));
  describe('sales and late payments', () => laterDays(fixture));
  describe('old private links', () => links(fixture));
  describe('cash on delivery', () => cashOnDelivery(fixture));
});
