// A busy year of a shop, as rows for its tables. The same seed gives the same year.
import { readableCode, orderNumberOf } from '@porunai/domain/orders/order-number';
import { searchTextFor } from '../../plugins/orders/dist/queries/search-text.js';

export const NOW = Date.parse('2026-11-20T18:00+05:30');
export const MIDNIGHT = Date.parse('2026-11-20T00:00+05:30');
export const DAY = 86_400_000;
const SIZES = { orders: 100_000, accounts: 50_000, messages: 10_000 };

const GIVEN =
  'Arun Bala Deepa Gomathi Hari Indra Jaya Kavitha Lakshmi Meena Murugan Nila Priya Raja Selvi Senthil Uma Velu கோமதி முருகன்'.split(
    ' ',
  );
const FAMILY = 'Kumar Pandian Raman Sundaram Krishnan Nair Iyer Thomas Ansari Rajan Subramanian Pillai'.split(
  ' ',
);
export const SENTENCES = [
  'Do you deliver to Kochi before Deepavali?',
  'The halwa came on time and my mother loved it.',
  'We need forty boxes for a wedding next month, so please tell us your price.',
  'One packet of murukku was crushed on the way.',
  'கருப்பட்டி எப்போது கிடைக்கும்?',
];
const PLACES = [
  ...['Madurai', 'Chennai', 'Tirunelveli', 'Coimbatore', 'Salem'].map((district) => ({
    district,
    state: 'Tamil Nadu',
  })),
  ...[
    { district: 'Kollam', state: 'Kerala' },
    { district: 'Mysuru', state: 'Karnataka' },
  ],
];

let state = 1;
function random() {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
}
const below = (count) => Math.floor(random() * count);
const anyOf = (list) => list[below(list.length)];
const newId = () => readableCode(Uint8Array.from({ length: 24 }, () => below(256)));
const timeOf = (place, count) => new Date(NOW - Math.round((365 * DAY * (count - place)) / count));

function account(_, place) {
  const name = `${anyOf(GIVEN)} ${anyOf(FAMILY)}`;
  const hasMail = random() < 0.6;
  return {
    id: newId(),
    name,
    email: hasMail ? `${name.toLowerCase().replace(/[^a-z]/g, '')}${place}@gmail.com` : null,
    phone: hasMail ? null : `+91${7_000_000_000 + place * 49_999}`,
    provider: hasMail ? 'email' : 'phone',
    created_at: timeOf(place, SIZES.accounts),
  };
}

/** New orders wait, those of the last week travel, and the rest have arrived. Some of each were cancelled. */
function lifeOf(age, method) {
  const luck = random();
  if (luck < 0.04 && method !== 'cod') return ['cancelled', 'expired', null];
  if (luck < 0.06 && method !== 'cod')
    return age < 5 * DAY ? ['cancelled', 'refund_due', 'refund'] : ['cancelled', 'refunded', null];
  if (age < DAY && luck < 0.15 && method === 'upi') return ['pending', 'awaiting', 'confirm'];
  const status =
    ['pending', 'processing'][Math.floor(age / DAY)] ?? (age < 7 * DAY ? 'shipped' : 'delivered');
  return [status, method === 'cod' && status !== 'delivered' ? 'awaiting' : 'paid', null];
}

function addOrder(tables, packs, place) {
  const [id, buyer, created_at] = [newId(), anyOf(tables.accounts), timeOf(place, SIZES.orders)];
  const method = anyOf(['upi', 'upi', 'upi', 'card', 'cod']);
  const [status, payment_status, toDo] = lifeOf(NOW - created_at, method);
  const hasLeft = status === 'shipped' || status === 'delivered';
  const tracking = hasLeft ? `ET${100_000_000 + place * 8_191}IN` : null;
  const isPaid = !['awaiting', 'expired'].includes(payment_status);
  const isSale = status !== 'cancelled' && (isPaid || method === 'cod');
  const lines = [...new Set(Array.from({ length: 1 + below(4) }, () => anyOf(packs)))].map((pack, at) => {
    const quantity = 1 + below(3);
    const net_total = pack.price * quantity;
    return { ...pack, order_id: id, position: at + 1, quantity, net_total, sales: isSale ? net_total : 0 };
  });
  const subtotal = lines.reduce((sum, line) => sum + line.price * line.quantity, 0);
  const [phone, total] = [buyer.phone ?? `+91${9_500_000_000 + below(499_999_999)}`, subtotal + 65_00];
  const order = {
    ...{
      id,
      number: orderNumberOf(id),
      channel: 'web',
      status,
      payment_status,
      payment_method: method,
    },
    ...{ to_pack: isSale && !hasLeft, to_confirm: toDo === 'confirm', to_refund: toDo === 'refund' },
    ...{ sales: isSale ? total : 0, balance_due: isPaid || status === 'cancelled' ? 0 : total },
    is_invoiced: isPaid || hasLeft,
    ...{ account_id: buyer.id, buyer_name: buyer.name, buyer_phone: phone, buyer_email: buyer.email },
    buyer_language: 'en',
    recipient_name: random() < 0.8 ? buyer.name : `${anyOf(GIVEN)} ${anyOf(FAMILY)}`,
    ...{ recipient_phone: phone, recipient_email: buyer.email },
    street: `${1 + below(200)}, North Car Street, near the old bus stand`,
    ...{ ...PLACES[place % PLACES.length], postal_code: '625001' },
    ...{ goods_total: subtotal, delivery_fee: 65_00, total, created_at },
    ...{ idempotency_key: newId(), request_hash: newId().repeat(3).slice(0, 64) },
    printed_at: hasLeft || status === 'processing' ? created_at : null,
  };
  tables.orders.push({ ...order, search_text: searchTextFor(order, tracking) });
  tables.order_lines.push(...lines);

  const payment = {
    ...{ id: newId(), reference: id, provider: { upi: 'upi', card: 'razorpay', cod: 'cod' }[method], method },
    ...{
      amount: total,
      status: isPaid ? 'paid' : 'awaiting',
      created_at,
      paid_at: isPaid ? created_at : null,
    },
    provider_payment_id: method !== 'cod' && (isPaid || toDo) ? String(400_000_000_000 + place) : null,
  };
  tables.payments.push(payment);
  if (payment_status.startsWith('refund'))
    tables.payment_refunds.push({
      ...{ id: newId(), payment_id: payment.id, amount: total, reason: 'Order cancelled', created_at },
      status: toDo ? 'owed' : 'paid',
    });
  if (hasLeft) {
    tables.order_shipments.push({
      ...{ order_id: id, position: 1, status, shipped_at: created_at },
      ...{ courier: 'India Post', tracking_number: tracking },
      cash_to_collect: isPaid ? 0 : total,
    });
    for (const { position: line, quantity } of lines)
      tables.order_shipment_lines.push({
        order_id: id,
        shipment: 1,
        line,
        quantity,
        refunded: 0,
        restocked: 0,
      });
  }
  for (const event of ['placed', isPaid && 'paid', status !== 'pending' && 'status'].filter(Boolean))
    tables.order_history.push({
      order_id: id,
      actor_role: 'system',
      event,
      status,
      payment_status,
      created_at,
    });
}

/** By table, in an order that satisfies their foreign keys. `products` are the flat records of GET /api/products. */
export function yearOfRecords(products) {
  state = 1;
  const packs = products.map(({ sku, _id, name, image, weight }) => ({
    ...{ sku, product_id: _id, name, name_ta: '', pack: `${weight.value}${weight.unit}`, image },
    ...{ list_price: Math.round(weight.price * 100), price: Math.round(weight.price * 100) },
  }));
  const tables = {
    accounts: Array.from({ length: SIZES.accounts }, account),
    ...{
      orders: [],
      order_lines: [],
      order_shipments: [],
      order_shipment_lines: [],
      order_history: [],
      payments: [],
      payment_refunds: [],
    },
  };
  for (let place = 0; place < SIZES.orders; place++) addOrder(tables, packs, place);
  tables.messages_contact = Array.from({ length: SIZES.messages }, (_, place) => {
    const [{ name, email }, created_at] = [anyOf(tables.accounts), timeOf(place, SIZES.messages)];
    return {
      ...{ id: newId(), name, email: email ?? `writer${place}@example.com`, created_at },
      message: Array.from({ length: 1 + below(4) }, () => anyOf(SENTENCES)).join(' '),
      read_at: NOW - created_at < 2 * DAY ? null : created_at,
    };
  });
  // The outbox keeps 30 days.
  tables.messages_outbox = tables.order_history
    .filter(({ created_at }) => NOW - created_at < 29 * DAY)
    .map(({ created_at, order_id }, place) => ({
      ...{ channel: 'mail', recipient: `${order_id}@example.com`, kind: 'order-placed', created_at },
      ...{ subject: `Your order ${orderNumberOf(order_id)}`, text: '' },
      ...(place % 200
        ? { status: 'sent', failure: null }
        : { status: 'failed', failure: 'EENVELOPE RCPT TO 550' }),
    }));
  return tables;
}
