import { ok } from '../../../support/shop/client.js';
import { placeOrder } from '../../../support/steps/orders.js';
import { until } from '../../../support/waiting.js';

export const [CREATE, ASSIGN] = ['orders/create/adhoc', 'courier/assign/awb'];

/** The three are empty until the shop has started. */
export function courierSteps({ shop, courier, admin }) {
  let time = Date.now();
  const now = () => time;
  /** The clock stands still, so nothing is tried again before a test lets the time pass. */
  const wait = (seconds) => shop.process.setClock((time += seconds * 1000));
  const ordered = (more) => placeOrder(shop, { paymentDetails: { upiId: 'test@bank' }, ...more });
  const book = (...all) => ok(admin.post('/api/fulfilment/book', { ids: all.map(({ order }) => order._id) }));
  const bookingsOf = async ({ order }) =>
    (await ok(admin.get('/api/couriers/bookings?limit=100'))).bookings.filter(
      ({ orderId }) => orderId === order._id,
    );
  const bookingThat = (it, is) => until('a booking', async () => (await bookingsOf(it)).find(is));
  const progressOf = (...all) =>
    ok(admin.post('/api/fulfilment/book/progress', { ids: all.map(({ order }) => order._id) }));
  const numberOf = async (it) => (await it.read()).trackingNumber;
  const toDo = () => ok(admin.get('/api/admin/to-do'));
  async function booked(more) {
    const it = await ordered(more);
    await book(it);
    const awb = await numberOf(it);
    return { ...it, awb, tell: (...news) => ok(courier.report(shop, awb, ...news)) };
  }

  return {
    shop,
    courier,
    admin,
    wait,
    now,
    ordered,
    book,
    booked,
    bookingsOf,
    bookingThat,
    progressOf,
    numberOf,
    toDo,
  };
}
