// What a year of orders leaves in the shop's other tables.
import { groupBy } from '@porunai/domain/group-by';
import { orderNumberOf } from '@porunai/domain/orders/order-number';
import { lineIdOf } from '@porunai/domain/orders/state';
import { searchTextOf } from '@porunai/kit/db/text-search';
import { booksOf } from './books.js';
import { NOW, SENTENCES, yearOfRecords } from './records.js';

const everyNth = (rows, step) => rows.filter((_, at) => at % step === 0);
const sumOf = (rows, column) => rows.reduce((sum, row) => sum + row[column], 0);
const contactOf = ({ phone, email }) => phone ?? email;

/** As the list of customers would have taken them in, which takes it minutes. */
function customersOf({ accounts, orders }) {
  const byAccount = groupBy(orders, (order) => order.account_id);
  const stands = ({ status }) => status !== 'cancelled';
  const customer_purchases = accounts.flatMap((account) =>
    (byAccount.get(account.id) ?? []).map((order) => ({
      ...{ order_id: order.id, customer_id: account.id, contact: contactOf(account) },
      ...{ name: order.buyer_name, email: order.buyer_email, stands: stands(order) },
      ...{ spent: order.sales, owed: order.balance_due, created_at: order.created_at },
    })),
  );
  const customers = accounts.map(({ id, name, phone, email, created_at }) => {
    const own = (byAccount.get(id) ?? []).filter(stands);
    const latest = own.at(-1);
    const [town, other_phone] = [latest?.district ?? '', (email && latest?.buyer_phone) ?? null];
    return {
      ...{ id, name, phone, email, other_phone, town, created_at, note: '', tags: '[]', file_digests: '{}' },
      ...{ phone_has_address: false, email_has_address: false },
      ...{ orders: own.length, spent: sumOf(own, 'sales'), owed: sumOf(own, 'balance_due') },
      ...{ last_order_at: latest?.created_at ?? null, active_at: latest?.created_at ?? created_at },
      search_text: searchTextOf([name, phone, email, other_phone, town]),
    };
  });
  return { customers, customer_purchases };
}

function reviewOf(order, [{ product_id, name }], at) {
  return {
    ...{ id: order.id, order_id: order.id, order_number: order.number, account_id: order.account_id },
    ...{ product_id, product_name: name, name: order.buyer_name, rating: 1 + (at % 5) },
    ...{ comment: SENTENCES[at % SENTENCES.length], reply: at % 3 ? null : 'Thank you.' },
    ...{ has_photo: false, is_hidden: false, created_at: order.created_at },
  };
}

function bookingOf({ order_id, tracking_number, courier, shipped_at }) {
  const number = orderNumberOf(order_id);
  return {
    ...{ id: order_id, reference: order_id, parcel_id: `${number}-P1`, number, edition: 1, fingerprint: '' },
    ...{ provider: 'demo', state: 'booked', progress: 'delivered', tracking_number, courier },
    ...{ asked_at: shipped_at, created_at: shipped_at },
  };
}

function issueOf({ id, total, created_at }, at) {
  return {
    ...{ id, key: id, kind: 'amount_differs', amount: total, currency: 'INR', reference: id, subject_id: id },
    ...{ created_at, is_notified: true, closed_at: at % 10 ? created_at : null },
  };
}

function ledgerEntryOf({ sku, quantity, order_id, position }) {
  return {
    ...{ sku, change: -quantity, quantity_after: 0, created_at: new Date(NOW) },
    ...{ order_id, line_id: lineIdOf(orderNumberOf(order_id), position) },
    ...{ actor: 'system', actor_name: 'The shop', reason: 'Sold' },
  };
}

/** The tables of `yearOfRecords`, and all that follows from them. */
export function wholeYearOfRecords(products) {
  const tables = yearOfRecords(products);
  const { accounts, orders, order_lines: lines, order_shipments: shipments } = tables;
  const linesByOrder = groupBy(lines, (line) => line.order_id);
  const delivered = (rows) => rows.filter(({ status }) => status === 'delivered');
  for (const row of [...accounts, ...orders]) row.is_changed = false;
  return {
    ...tables,
    ...booksOf(tables, linesByOrder),
    ...customersOf(tables),
    inventory_ledger: lines.map(ledgerEntryOf),
    reviews: everyNth(delivered(orders), 10).map((one, at) => reviewOf(one, linesByOrder.get(one.id), at)),
    shipping_bookings: delivered(shipments).map(bookingOf),
    payment_issues: everyNth(orders, 100).map(issueOf),
  };
}
