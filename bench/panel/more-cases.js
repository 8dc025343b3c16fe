// The cases of cases.js for customers, money, stock, packing and reviews.
import assert from 'node:assert/strict';

const PAGE = 20;
const sumOf = (rows, column) => rows.reduce((sum, row) => sum + row[column], 0);

/** `read` gives a figure of the answer, which must be `expected`. */
function figureCase(name, path, read, expected, rows = expected) {
  return {
    name,
    paths: [path],
    check([answer]) {
      assert.equal(read(answer), expected, name);
      return rows;
    },
  };
}

const total = (answer) => answer.total;

/** The sample shop has no such record to ask for. */
const onlyLarge = (one) => ({ ...one, samplePaths: null });

function customerCases({ accounts, orders }) {
  const spent = new Map();
  for (const { account_id: id, sales } of orders) spent.set(id, (spent.get(id) ?? 0) + sales);
  const list = (name, query, ...check) =>
    figureCase(`Customers: ${name}`, `/api/admin/customers?limit=${PAGE}&${query}`, ...check);
  const kumars = accounts.filter(({ name }) => name.includes('Kumar'));
  const [{ account_id: id, buyer_phone: phone, buyer_name: name }] = orders;
  const own = orders.filter(({ account_id }) => account_id === id).length;
  const most = Math.max(...spent.values()) / 100;
  return [
    list('first page', '', total, accounts.length),
    list('deep page', 'page=2400', ({ customers }) => customers.length, PAGE, accounts.length),
    list('by spending', 'sort=spent', ({ customers }) => customers[0].spent, most, accounts.length),
    list('search, common name', 'search=Kumar', total, kumars.length),
    list('search, no match', 'search=nobody+here', total, 0),
    onlyLarge(figureCase('Customers: one’s orders', `/api/admin/customers/${id}/orders`, total, own)),
    figureCase(
      'Customers: a buyer by phone',
      `/api/admin/buyer?phone=${phone.slice(3)}`,
      ({ buyer }) => buyer.name,
      name,
      1,
    ),
  ];
}

function moneyCases({ orders, payment_issues: issues }) {
  const owing = orders.filter(({ balance_due }) => balance_due > 0);
  const onTheWay = owing.filter(({ status }) => status === 'shipped').length;
  const owed = sumOf(owing, 'balance_due') / 100;
  const open = issues.filter(({ closed_at }) => !closed_at).length;
  const uses = orders.filter(({ status }, at) => at % 10 === 0 && status !== 'cancelled').length;
  return [
    figureCase(
      'Payments: balances',
      '/api/admin/balances',
      ({ balanceDue }) => balanceDue,
      owed,
      owing.length,
    ),
    figureCase('Payments: cash that couriers owe', '/api/admin/remittances/due', total, onTheWay),
    figureCase('Payments: money to check', '/api/admin/payment-issues', total, open),
    figureCase(
      'Payments: money that was checked',
      '/api/admin/payment-issues?status=closed',
      total,
      issues.length - open,
    ),
    figureCase('Coupons', '/api/coupons', ({ coupons }) => coupons[0].uses, uses),
  ];
}

function packingCases({ orders, shipping_bookings: bookings }) {
  const toPack = orders.filter(({ to_pack }) => to_pack).length;
  return [
    figureCase('Packing: days ahead', '/api/fulfilment/days', ({ days }) => sumOf(days, 'toPack'), toPack),
    figureCase(
      'Packing: select all',
      '/api/fulfilment/matching?toDo=pack',
      ({ orders }) => orders.length,
      toPack,
    ),
    figureCase('Packing: all bookings', '/api/couriers/bookings', total, bookings.length),
    figureCase('Packing: open bookings', '/api/couriers/bookings?view=open', total, 0, bookings.length),
  ];
}

function stockCases({ orders, order_lines: lines, inventory_batches: batches, stock_alerts: alerts }, packs) {
  const low = ({ total, lowStockAt }) =>
    total - packs.filter(({ weight, box }) => !box && weight.quantity <= lowStockAt).length;
  const { sku } = packs.at(-1);
  const inBatch = new Set(batches.filter(({ code }) => code === 'K42').map((batch) => batch.sku));
  const holders = new Set(lines.filter((line) => inBatch.has(line.sku)).map((line) => line.order_id));
  const holding = orders.filter(({ id, to_pack }) => to_pack && holders.has(id)).length;
  return [
    figureCase('Stock: low', '/api/admin/low-stock', low, 0, packs.length),
    figureCase(
      'Stock: buyers who wait',
      '/api/admin/stock-alerts',
      ({ packs }) => packs.length,
      alerts.length,
    ),
    figureCase('Products: first packs', '/api/packs', ([first]) => first.sku, packs[0].sku, packs.length),
    figureCase('Products: search, SKU', `/api/packs?q=${sku}`, ([first]) => first.sku, sku, packs.length),
    figureCase(
      'Batches: first page',
      `/api/admin/batches?limit=${PAGE}`,
      ({ batches }) => batches.length,
      PAGE,
      batches.length,
    ),
    figureCase('Batches: search, all made-up packs', '/api/admin/batches?search=B-', total, batches.length),
    figureCase('Batches: search', '/api/admin/batches?search=K42', total, inBatch.size),
    onlyLarge(figureCase('Batches: one’s orders', '/api/admin/batches/K42/orders', total, holding)),
  ];
}

function reviewCases({ reviews }) {
  const list = (name, query, isChosen) =>
    figureCase(`Reviews: ${name}`, `/api/admin/reviews?${query}`, total, reviews.filter(isChosen).length);
  return [
    list('first page', '', () => true),
    list('unanswered', 'only=unanswered', ({ reply }) => !reply),
    list('search', 'search=crushed', ({ comment }) => comment.includes('crushed')),
  ];
}

export function moreCasesFor(tables, packs) {
  return [customerCases, moneyCases, packingCases, stockCases, reviewCases].flatMap((casesOf) =>
    casesOf(tables, packs),
  );
}
