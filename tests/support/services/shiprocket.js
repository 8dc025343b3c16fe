import { PDFDocument } from '@cantoo/pdf-lib';
import { standIn } from './stand-in.js';

const ACCOUNT = { email: 'api@sweets.example', password: 'shiprocket-password-of-the-test' };
const TOKEN = 'shiprocket-webhook-token-of-the-test';
const REQUIRED = ['order_id', 'order_date', 'billing_customer_name', 'billing_address', 'billing_phone'];
const COURIERS = [
  { courier_company_id: '1', courier_name: 'Slow Post', rate: '45.5', estimated_delivery_days: '6' },
  { courier_company_id: 2, courier_name: 'Usual Cargo', rate: 70, estimated_delivery_days: '4' },
  { courier_company_id: '3', courier_name: 'Quick Air', rate: '120', estimated_delivery_days: 2 },
];
export const UNSERVED_PIN = '627007';

async function pdfOf(lines) {
  const pdf = await PDFDocument.create();
  for (const line of lines) pdf.addPage([288, 432]).drawText(line, { x: 20, y: 380, size: 16 });
  return Buffer.from(await pdf.save());
}

/**
 * Plays Shiprocket. `orders` has what it was asked to create. `next(path, trouble)` spoils the next such call:
 * 'lose' does the work and drops the answer, a function is awaited before the work, and [status, body] is the answer.
 */
export async function startShiprocket({ beforeAnswer } = {}) {
  const [orders, calls, troubles, files] = [[], [], [], []];
  const shipments = (ids) => ids.map((id) => orders.find((one) => one.shipmentId === id));
  const withAwb = (awb) => orders.find((one) => one.awb === awb);
  const fileOf = (lines) => `${server.url}/files/${files.push(lines) - 1}`;
  let token = 0;

  const ANSWERS = {
    'auth/login': ({ email, password }) =>
      email === ACCOUNT.email && password === ACCOUNT.password
        ? [200, { token: `token-${token}` }]
        : [400, { message: 'Invalid email and password combination' }],
    'courier/serviceability/': (_, { searchParams }) =>
      searchParams.get('delivery_postcode') === UNSERVED_PIN
        ? [200, { status: 404, message: 'No courier service available' }]
        : [200, { data: { recommended_courier_company_id: '2', available_courier_companies: COURIERS } }],
    'orders/create/adhoc'(sent) {
      if (sent.pickup_location !== 'Shop') return [200, { message: 'Wrong Pickup location entered.' }];
      if (REQUIRED.some((name) => !sent[name]) || !(sent.weight > 0 && sent.height > 0.5))
        return [422, { message: 'Invalid Data', status_code: 422 }];
      let order = orders.find((one) => one.sent.order_id === sent.order_id);
      if (!order) orders.push((order = { sent, id: 1000 + orders.length, shipmentId: 9000 + orders.length }));
      const [status, status_code] = order.isCancelled ? ['CANCELED', '5'] : ['NEW', 1];
      return [200, { order_id: String(order.id), shipment_id: order.shipmentId, status, status_code }];
    },
    'courier/assign/awb'({ shipment_id, courier_id = 2 }) {
      const [order] = shipments([shipment_id]);
      if (order.awb) {
        const awb_assign_error = `AWB is already assigned with awb - ${order.awb}`;
        return [200, { awb_assign_status: 0, response: { data: { awb_assign_error } } }];
      }
      // Ten digits that begin with 7 look like a phone number, which the shop keeps out of its messages.
      order.awb = String(7_000_000_000 + shipment_id);
      const data = { awb_code: order.awb, courier_name: COURIERS[courier_id - 1].courier_name };
      return [200, { awb_assign_status: 1, response: { data } }];
    },
    'courier/generate/label': ({ shipment_id }) => [
      200,
      { label_created: 1, label_url: fileOf(shipments(shipment_id).map(({ awb }) => awb)), not_created: [] },
    ],
    'courier/generate/pickup'({ shipment_id }) {
      const [order] = shipments(shipment_id);
      if (order.hasPickup) return [400, { message: 'Already in Pickup Queue.', status_code: 400 }];
      order.hasPickup = true;
      return [200, { pickup_status: '1', response: { pickup_scheduled_date: '2027-01-04 09:00:00' } }];
    },
    'manifests/generate': () => [200, { status: 1 }],
    'manifests/print': ({ order_ids }) => [200, { manifest_url: fileOf([`${order_ids.length} parcels`]) }],
    'orders/cancel'({ ids }) {
      const order = orders.find(({ id }) => id === ids[0]);
      if (order.status) return [200, { message: 'Cannot cancel order when shipment status is Picked Up' }];
      order.isCancelled = true;
      return [200, { status: 200, message: 'Order cancelled successfully.' }];
    },
    'courier/track/awbs': ({ awbs }) => [
      200,
      Object.fromEntries(
        awbs.map((awb) => {
          const { status } = withAwb(awb);
          return [awb, { tracking_data: { track_status: status ? 1 : 0, shipment_status: String(status) } }];
        }),
      ),
    ],
  };

  const server = await standIn(async (request, body) => {
    const url = new URL(request.url, server.url);
    if (url.pathname.startsWith('/files/')) return [200, await pdfOf(files[url.pathname.slice(7)])];
    const [path, sent] = [url.pathname.replace('/v1/external/', ''), JSON.parse(String(body) || '{}')];
    calls.push({ path, sent });
    await beforeAnswer?.();
    if (path !== 'auth/login' && request.headers.authorization !== `Bearer token-${token}`)
      return [401, { message: 'Token has expired', status_code: 401 }];
    const at = troubles.findIndex((one) => one.path === path);
    const { trouble } = at < 0 ? {} : troubles.splice(at, 1)[0];
    if (Array.isArray(trouble)) return trouble;
    if (typeof trouble === 'function') await trouble();
    const answer = path.startsWith('ndr/') ? [202, {}] : ANSWERS[path]?.(sent, url);
    if (trouble === 'lose') request.socket.destroy();
    return answer ?? [404, { message: '404 Not Found' }];
  });

  return {
    orders,
    calls,
    secrets: [ACCOUNT.password, TOKEN],
    settings: {
      SHIPROCKET_API_URL: `${server.url}/v1/external`,
      SHIPROCKET_EMAIL: ACCOUNT.email,
      SHIPROCKET_PASSWORD: ACCOUNT.password,
      SHIPROCKET_PICKUP: 'Shop',
      SHIPROCKET_WEBHOOK_TOKEN: TOKEN,
    },
    ordersOf: ({ orderNumber }) => orders.filter(({ sent }) => sent.order_id.startsWith(orderNumber)),
    next: (path, trouble) => void troubles.push({ path, trouble }),
    expireToken: () => void token++,
    /** Tells a shop of a shipment's status at so many hours of one day. */
    report(shop, awb, status, hour, { key = TOKEN, activity = 'Scanned' } = {}) {
      const clock = `${String(hour).padStart(2, '0')}:00:00`;
      const body = {
        awb: Number(awb),
        shipment_status_id: String(status),
        current_timestamp: `05 01 2027 ${clock}`,
        scans: [{ date: `2027-01-05 ${clock}`, activity }],
      };
      return shop.post('/api/couriers/webhook', body, { 'x-api-key': key });
    },
    stop: server.stop,
  };
}
