// What the panel asks, each with a check of the answer that is worked out from the rows, apart from the shop's code.
import assert from 'node:assert/strict';
import { DAY, MIDNIGHT } from './records.js';

const PAGE = 20;

const isSale = ({ status, payment_status: payment, payment_method: method }) =>
  status !== 'cancelled' && (payment === 'paid' || (payment === 'awaiting' && method === 'cod'));
const isToPack = (order) => isSale(order) && ['pending', 'processing'].includes(order.status);
const salesOf = (orders) => orders.filter(isSale).reduce((sum, { total }) => sum + total, 0) / 100;
const since = (time) => (row) => row.created_at >= time;
const has = (text) => (row) =>
  Object.entries(row).some(
    ([column, value]) => /^id$|name|phone|email|message/.test(column) && value?.toLowerCase().includes(text),
  );
const all = () => true;

function pageOf(rows, { page = 1, limit = PAGE }) {
  return rows
    .toReversed()
    .slice((page - 1) * limit, page * limit)
    .map(({ id }) => id);
}

function orderCases({ orders, order_shipments: shipments }) {
  function list(name, query, isInView = all, isChosen = all) {
    return {
      name: `Orders: ${name}`,
      paths: [`/api/orders?all=true&${new URLSearchParams(query)}`],
      check([answer]) {
        const inView = orders.filter(isInView);
        const matching = inView.filter(isChosen);
        assert.deepEqual(
          answer.orders.map(({ _id }) => _id),
          pageOf(matching, query),
        );
        assert.equal(answer.pagination.totalOrders, matching.length);
        const { total, sales, toPack } = answer.summary;
        assert.deepEqual(
          [total, sales, toPack],
          [inView.length, salesOf(inView), inView.filter(isToPack).length],
        );
        return matching.length;
      },
    };
  }
  const [old, parcel] = [orders[123], shipments[456]];
  const phone = old.buyer_phone;
  const where = (column, value) => (order) => order[column] === value;
  return [
    list('first page', {}),
    list('100 to a page', { limit: 100 }),
    list('middle page', { page: 2500 }),
    list('last page', { page: 5000 }),
    list('to pack', { toDo: 'pack', limit: 100 }, all, isToPack),
    list(
      'to pack, not printed',
      { toDo: 'pack', printed: 'no' },
      all,
      (order) => isToPack(order) && !order.printed_at,
    ),
    list('not printed', { printed: 'no', page: 200 }, all, where('printed_at', null)),
    list('refunds owed', { toDo: 'refund' }, all, where('to_refund', true)),
    list('delivered, deep page', { status: 'delivered', page: 2300 }, all, where('status', 'delivered')),
    list('refunded', { paymentStatus: 'refunded' }, all, where('payment_status', 'refunded')),
    list('today', { date: 'today' }, since(MIDNIGHT)),
    list('this month', { date: 'month' }, since(MIDNIGHT - 31 * DAY)),
    list('search, order number', { search: old.number }, has(old.number.toLowerCase())),
    list('search, phone', { search: `+91 ${phone.slice(3, 8)} ${phone.slice(8)}` }, has(phone)),
    list('search, tracking number', { search: parcel.tracking_number }, where('id', parcel.order_id)),
    list('search, common name', { search: 'Kumar' }, has('kumar')),
    list('search, Tamil name', { search: 'கோமதி' }, has('கோமதி')),
    list('search, one letter', { search: 'a' }, has('a')),
    list('search, deep page', { search: 'gmail', page: 1500 }, has('gmail')),
    list(
      'search and status',
      { search: 'Kumar', status: 'cancelled' },
      has('kumar'),
      where('status', 'cancelled'),
    ),
    list('search, no match', { search: 'nobody here' }, has('nobody here')),
  ];
}

/** The page and its count are two calls, which the panel makes together. */
function listCases(title, path, rows, cases) {
  return cases.map(([name, filters, matches, page = 1]) => ({
    name: `${title}: ${name}`,
    paths: [
      `${path}?${new URLSearchParams({ ...filters, page, limit: PAGE })}`,
      `${path}/count?${new URLSearchParams(filters)}`,
    ],
    check([listed, { count }]) {
      const matching = rows.filter(matches);
      assert.deepEqual(
        listed.map((row) => row.uid ?? row._id),
        pageOf(matching, { page }),
      );
      assert.equal(count, matching.length);
      return count;
    },
  }));
}

function homeCases({ orders, order_lines: lines, messages_contact: messages, messages_outbox: outbox }) {
  const undelivered = outbox.filter(({ failure }) => failure).length;
  return [
    {
      name: 'Home: sales, best sellers and latest orders',
      paths: ['/api/admin/home'],
      check([{ days, bestSellers, latestOrders }]) {
        const on = (start) => orders.filter(({ created_at: at }) => at >= start && at < start + DAY);
        const byDay = Array.from({ length: 30 }, (_, place) => on(MIDNIGHT - (29 - place) * DAY));
        assert.deepEqual(
          days.map(({ sales }) => sales),
          byDay.map(salesOf),
        );
        const sold = new Set(
          byDay
            .flat()
            .filter(isSale)
            .map(({ id }) => id),
        );
        const takings = new Map();
        for (const { order_id, product_id: id, price, quantity } of lines)
          if (sold.has(order_id)) takings.set(id, (takings.get(id) ?? 0) + price * quantity);
        assert.equal(bestSellers[0].sales, Math.max(...takings.values()) / 100);
        assert.equal(latestOrders[0]._id, orders.at(-1).id);
        return sold.size;
      },
    },
    {
      name: 'Home: what needs doing',
      paths: ['/api/admin/to-do'],
      check([toDo]) {
        assert.deepEqual(
          [toDo.toPack, toDo.unreadMessages, toDo.undelivered],
          [orders.filter(isToPack).length, messages.filter(({ read_at }) => !read_at).length, undelivered],
        );
        return toDo.toPack;
      },
    },
    {
      name: 'Undelivered messages',
      paths: ['/api/admin/undelivered'],
      check([{ messages: listed, total }]) {
        assert.deepEqual([listed.length, total], [PAGE, undelivered]);
        return total;
      },
    },
  ];
}

/** `admin` is the one account that the shop made itself, and so its newest. */
export function casesFor(tables, admin) {
  const { email } = tables.accounts.find((account) => account.email);
  return [
    ...orderCases(tables),
    ...homeCases(tables),
    ...listCases(
      'Users',
      '/api/admin/users',
      [...tables.accounts, admin],
      [
        ['first page', {}, all],
        ['deep page', {}, all, 2400],
        ['search, common name', { search: 'Kumar' }, has('kumar')],
        ['search, e-mail', { search: email }, has(email)],
        ['search, no match', { search: 'nobody here' }, has('nobody here')],
      ],
    ),
    ...listCases('Messages', '/api/contact', tables.messages_contact, [
      ['deep page', {}, all, 490],
      ['unread', { unread: 'true' }, ({ read_at }) => !read_at],
      ['search, common word', { search: 'Wedding' }, has('wedding')],
      ['search, no match', { search: 'nobody here' }, has('nobody here')],
    ]),
  ];
}
