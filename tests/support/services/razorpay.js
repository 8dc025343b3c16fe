import { createHmac, randomUUID } from 'node:crypto';
import { standIn } from './stand-in.js';

const KEYS = { id: 'rzp_test_standin', secret: 'the-key-secret', webhook: 'the-webhook-secret' };
const sign = (text, secret) => createHmac('sha256', secret).update(text).digest('hex');
const newId = (kind) => `${kind}_${randomUUID().replaceAll('-', '').slice(0, 14)}`;
const refuse = (status, description) => [status, { error: { code: 'BAD_REQUEST_ERROR', description } }];

/**
 * Plays Razorpay's API. `trouble`, if set, gets each request's name ("order", "list", "payments" or "refund") and the way to carry
 * it out, so it can fail before or after doing so, or hold the answer back. Webhooks are sent only when a test says so.
 */
export async function startRazorpay() {
  const orders = new Map();
  const payments = new Map();
  const refunds = new Map();
  const refundedOf = (id) =>
    [...refunds.values()].reduce((sum, one) => sum + (one.payment_id === id ? one.amount : 0), 0);

  const API = {
    order(_, { amount, currency, receipt }) {
      if (!Number.isInteger(amount) || amount < 100 || currency !== 'INR') return refuse(400, 'Bad amount');
      if (receipt.length > 40 || [...orders.values()].some((order) => order.receipt === receipt))
        return refuse(400, 'Bad receipt');
      const order = { id: newId('order'), amount, currency, receipt };
      orders.set(order.id, order);
      return [200, order];
    },
    list: () => [200, { items: [...orders.values()].slice(-1) }],
    payments: (id) => [200, { items: [...payments.values()].filter((payment) => payment.order_id === id) }],
    refund(id, { amount }, key = '') {
      if (key.length < 10) return refuse(400, 'Bad idempotency key');
      if (refunds.has(key)) return [200, refunds.get(key)];
      const payment = payments.get(id);
      if (payment?.status !== 'captured' || refundedOf(id) + amount > payment.amount)
        return refuse(400, 'Too much');
      refunds.set(key, { id: newId('rfnd'), payment_id: id, amount, status: 'processed' });
      return [200, refunds.get(key)];
    },
  };

  const server = await standIn(({ url, headers }, body) => {
    if (headers.authorization !== `Basic ${btoa(`${KEYS.id}:${KEYS.secret}`)}`)
      return refuse(401, 'Bad keys');
    const [, id, name = url.includes('?') ? 'list' : 'order'] =
      /^\/v1\/(?:orders|payments)(?:\/(\w+)\/(payments|refund)|\?count=1)?$/.exec(url);
    const carryOut = () =>
      API[name](id, body.length ? JSON.parse(body) : {}, headers['x-refund-idempotency']);
    return razorpay.trouble ? razorpay.trouble(name, carryOut) : carryOut();
  });

  const razorpay = {
    trouble: null,
    orders,
    payments,
    refunds,
    refundedOf,
    refuse,
    stop: server.stop,
    secrets: [KEYS.secret, KEYS.webhook],
    settings: {
      RAZORPAY_KEY_ID: KEYS.id,
      RAZORPAY_KEY_SECRET: KEYS.secret,
      RAZORPAY_WEBHOOK_SECRET: KEYS.webhook,
      RAZORPAY_API_URL: server.url,
    },
    /** The shopper pays at Razorpay. The shop hears nothing of it yet. */
    pay(orderId, more) {
      const { amount, currency } = orders.get(orderId);
      const payment = {
        id: newId('pay'),
        order_id: orderId,
        amount,
        currency,
        status: 'captured',
        method: 'upi',
        ...more,
      };
      payments.set(payment.id, payment);
      return payment;
    },
    /** What the hosted checkout hands to the browser. */
    signed: ({ id, order_id }) => ({
      razorpay_payment_id: id,
      razorpay_signature: sign(`${order_id}|${id}`, KEYS.secret),
    }),
    webhook(shop, entity, { event = `payment.${entity.status}`, secret = KEYS.webhook } = {}) {
      // Spaced as no JSON writer would space it again, so only the bytes as they came can match the signature.
      const body = JSON.stringify({ event, note: 'அல்வா', payload: { payment: { entity } } }, null, 3);
      const headers = {
        'X-Razorpay-Signature': sign(body, secret),
        'X-Razorpay-Event-Id': `${event}-${entity.id}`,
      };
      return shop.post('/api/payments/razorpay/webhook', body, headers);
    },
  };
  return razorpay;
}
