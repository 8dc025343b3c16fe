import { createHmac, randomUUID } from 'node:crypto';
import { standIn } from './stand-in.js';

const KEYS = { id: 'rzp_test_standin', secret: 'the-key-secret', webhook: 'the-webhook-secret' };
const sign = (text, secret) => createHmac('sha256', secret).update(text).digest('hex');
const newId = (kind) => `${kind}_${randomUUID().replaceAll('-', '').slice(0, 14)}`;
const refuse = (status, description) => [status, { error: { code: 'BAD_REQUEST_ERROR', description } }];

/** Each request's name, by its method and path. */
const NAMES = {
  'POST orders': 'order',
  'GET orders': 'list',
  'GET orders/:id/payments': 'payments',
  'POST payments/:id/capture': 'capture',
  'POST payments/:id/refund': 'refund',
  'GET payments/:id/refunds': 'refundsOf',
  'GET payments': 'allPayments',
  'GET refunds': 'allRefunds',
  'GET disputes': 'allDisputes',
  'GET settlements/recon/combined': 'settlements',
};

/** The newest first, and ten unless more are asked for. */
function page(all, { from = 0, count = 10, skip = 0 }, most = 100) {
  if (count > most) return refuse(400, 'The count is too large');
  const chosen = [...all].filter((one) => one.created_at >= Number(from)).reverse();
  const items = chosen.slice(Number(skip), Number(skip) + Number(count));
  return [200, { entity: 'collection', count: items.length, items }];
}

/**
 * Plays Razorpay's API. `trouble`, if set, gets each request's name and the way to carry it out, so it can fail before
 * or after doing so, or hold the answer back. Webhooks are sent only when a test says so.
 */
export async function startRazorpay() {
  const [orders, payments, refunds] = [new Map(), new Map(), new Map()];
  const [disputes, settled, captures] = [[], [], []];
  const seconds = () => Math.floor(razorpay.now() / 1000);
  const refundsOf = (id) => [...refunds.values()].filter((one) => one.payment_id === id);
  const refundedOf = (id) =>
    refundsOf(id).reduce((sum, one) => sum + (one.status === 'failed' ? 0 : one.amount), 0);

  function served(payment) {
    const amount_refunded = refundedOf(payment.id);
    const captured = payment.status === 'captured';
    return {
      captured,
      ...payment,
      amount_refunded,
      ...(captured && amount_refunded === payment.amount && { status: 'refunded' }),
    };
  }

  function makeRefund(key, payment_id, amount, status) {
    refunds.set(key, { id: newId('rfnd'), payment_id, amount, status, created_at: seconds() });
    return refunds.get(key);
  }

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
    payments: (id) => [
      200,
      { items: [...payments.values()].filter((one) => one.order_id === id).map(served) },
    ],
    capture(id, { amount, currency }) {
      const payment = payments.get(id);
      captures.push(id);
      if (payment?.status !== 'authorized') return refuse(400, 'This payment has already been captured');
      if (amount !== payment.amount || currency !== payment.currency)
        return refuse(400, 'Not the amount authorized');
      payments.set(id, { ...payment, status: 'captured' });
      return [200, served(payments.get(id))];
    },
    refund(id, { amount }, key = '') {
      if (!/^[\w-]{10,}$/.test(key)) return refuse(400, 'Bad idempotency key');
      if (refunds.has(key))
        return refunds.get(key).amount === amount ? [200, refunds.get(key)] : refuse(400, 'Another body');
      const payment = payments.get(id);
      if (payment?.status !== 'captured' || refundedOf(id) + amount > payment.amount)
        return refuse(400, 'Too much');
      return amount < 100
        ? refuse(400, 'Too little')
        : [200, makeRefund(key, id, amount, razorpay.refundStatus)];
    },
    refundsOf: (id, query) => page(refundsOf(id), query),
    allPayments: (_, query) => page([...payments.values()].map(served), query),
    allRefunds: (_, query) => page(refunds.values(), query),
    allDisputes: (_, query) => page(disputes, query),
    settlements(_, { year, month, ...query }) {
      const monthOf = (line) => new Date((line.settled_at + 19_800) * 1000).toISOString().slice(0, 7);
      return page(
        settled.filter((line) => monthOf(line) === `${year}-${month.padStart(2, '0')}`),
        query,
        1000,
      );
    },
  };

  const server = await standIn(({ method, url, headers }, body) => {
    if (headers.authorization !== `Basic ${btoa(`${KEYS.id}:${KEYS.secret}`)}`)
      return refuse(401, 'Bad keys');
    const { pathname, searchParams } = new URL(url, 'http://localhost');
    const [id] = /[a-z]+_\w+/.exec(pathname) ?? [];
    const name = NAMES[`${method} ${pathname.slice('/v1/'.length).replace(id, ':id')}`];
    const input = body.length ? JSON.parse(body) : Object.fromEntries(searchParams);
    const carryOut = () => API[name](id, input, headers['x-refund-idempotency']);
    return razorpay.trouble ? razorpay.trouble(name, carryOut) : carryOut();
  });

  function post(shop, event, payload, secret = KEYS.webhook) {
    // Spaced as no JSON writer would space it again, so only the bytes as they came can match the signature.
    const body = JSON.stringify({ event, note: 'அல்வா', payload }, null, 3);
    const headers = { 'X-Razorpay-Signature': sign(body, secret), 'X-Razorpay-Event-Id': newId('evt') };
    return shop.post('/api/payments/razorpay/webhook', body, headers);
  }

  const razorpay = {
    trouble: null,
    /** What a refund that the shop asks for begins as. */
    refundStatus: 'processed',
    now: Date.now,
    ...{ orders, payments, refunds, captures, refundsOf, refundedOf, refuse },
    stop: server.stop,
    secrets: [KEYS.secret, KEYS.webhook],
    settings: {
      RAZORPAY_KEY_ID: KEYS.id,
      RAZORPAY_KEY_SECRET: KEYS.secret,
      RAZORPAY_WEBHOOK_SECRET: KEYS.webhook,
      RAZORPAY_API_URL: server.url,
    },

    // What happens at Razorpay. The shop hears nothing of it yet.
    pay(orderId, more) {
      const { amount, currency = 'INR' } = orders.get(orderId) ?? {};
      const payment = {
        id: newId('pay'),
        order_id: orderId,
        amount,
        currency,
        status: 'captured',
        method: 'upi',
        created_at: seconds(),
        ...more,
      };
      payments.set(payment.id, payment);
      return payment;
    },
    refundInDashboard: ({ id }, amount, status = 'processed') => makeRefund(newId('key'), id, amount, status),
    dispute({ id, amount }, more) {
      const dispute = {
        id: newId('disp'),
        payment_id: id,
        amount,
        status: 'open',
        created_at: seconds(),
        respond_by: seconds() + 3 * 86_400,
        ...more,
      };
      disputes.push(dispute);
      return dispute;
    },
    /** Pays some payments, refunds and adjustments into the bank. A payment bears a fee of 2%, and 18% of that as tax. */
    settle(entities, utr) {
      const settlement_id = newId('setl');
      for (const { id, amount, created_at = seconds() } of entities) {
        const type = { pay: 'payment', rfnd: 'refund' }[id.split('_')[0]] ?? 'adjustment';
        const tax = type === 'payment' ? Math.round(amount * 0.0036) : 0;
        const fee = type === 'payment' ? Math.round(amount * 0.02) + tax : 0;
        const [credit, debit] = type === 'payment' ? [amount - fee, 0] : [0, amount];
        settled.push({
          entity_id: id,
          type,
          amount,
          credit,
          debit,
          fee,
          tax,
          created_at,
          settled_at: seconds(),
          settlement_id,
          settlement_utr: utr,
        });
      }
      return settlement_id;
    },

    /** What the hosted checkout hands to the browser. */
    signed: ({ id, order_id }) => ({
      razorpay_payment_id: id,
      razorpay_signature: sign(`${order_id}|${id}`, KEYS.secret),
    }),
    webhook: (shop, entity, { event = `payment.${entity.status}`, secret } = {}) =>
      post(shop, event, { payment: { entity } }, secret),
    /** The event of a refund or a dispute in some status, which need not be its present one. */
    tell(shop, entity, status = entity.status) {
      const [kind, family] = entity.id.startsWith('rfnd')
        ? ['refund', 'refund']
        : ['dispute', 'payment.dispute'];
      return post(shop, `${family}.${status === 'pending' || status === 'open' ? 'created' : status}`, {
        [kind]: { entity: { ...entity, status } },
        payment: { entity: served(payments.get(entity.payment_id)) },
      });
    },
  };
  return razorpay;
}
