// The cases of cases.js for customers, money, stock and reports.
import assert from 'node:assert/strict';
import { DAY, MIDNIGHT } from './records.js';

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

function customerCases({ accounts, orders }) {
  const spent = new Map();
  for (const { account_id: id, sales } of orders) spent.set(id, (spent.get(id) ?? 0) + sales);
  const list = (name, query, ...check) =>
    figureCase(`Customers: ${name}`, `/api/admin/customers?limit=${PAGE}&${query}`, ...check);
  const kumars = accounts.filter(({ name }) => name.includes('Kumar'));
  const most = Math.max(...spent.values()) / 100;
  return [
    list('first page', '', total, accounts.length),
    list('deep page', 'page=2400', ({ customers }) => customers.length, PAGE, accounts.length),
    list('by spending', 'sort=spent', ({ customers }) => customers[0].spent, most, accounts.length),
    list('search, common name', 'search=Kumar', total, kumars.length),
    list('search, no match', 'search=nobody+here', total, 0),
  ];
}

function workCases({ orders }, packs) {
  const owing = orders.filter(({ balance_due }) => balance_due > 0);
  const toPack = orders.filter(({ to_pack }) => to_pack).length;
  const onTheWay = owing.filter(({ status }) => status === 'shipped').length;
  const owed = sumOf(owing, 'balance_due') / 100;
  const low = ({ total, lowStockAt }) =>
    total - packs.filter(({ weight, box }) => !box && weight.quantity <= lowStockAt).length;
  const { sku } = packs.at(-1);
  return [
    figureCase('Balances', '/api/admin/balances', ({ balanceDue }) => balanceDue, owed, owing.length),
    figureCase('Days ahead', '/api/fulfilment/days', ({ days }) => sumOf(days, 'toPack'), toPack),
    figureCase('Select all', '/api/fulfilment/matching?toDo=pack', ({ orders }) => orders.length, toPack),
    figureCase('Cash that couriers owe', '/api/admin/remittances/due', total, onTheWay),
    figureCase('Low stock', '/api/admin/low-stock', low, 0, packs.length),
    figureCase('Packs: first page', '/api/packs', ([first]) => first.sku, packs[0].sku, packs.length),
    figureCase('Packs: search', `/api/packs?q=${sku}`, ([first]) => first.sku, sku, packs.length),
  ];
}

/** Every stored order has one invoice, of the same day. */
function reportCases({ orders }) {
  function since(name, path, from, read) {
    const invoiced = orders.filter(({ created_at }) => created_at >= from);
    return figureCase(name, path, read, sumOf(invoiced, 'total') / 100, invoiced.length);
  }
  const report = (period, from) =>
    since(`Report: ${period}`, `/api/admin/reports?period=${period}`, from, ({ totals }) => totals.sales);
  const firstOf = (month) => Date.parse(`${month}-01T00:00+05:30`);
  return [
    report('today', MIDNIGHT),
    report('last-7-days', MIDNIGHT - 6 * DAY),
    report('last-30-days', MIDNIGHT - 29 * DAY),
    report('this-year', firstOf('2026-04')),
    since(
      'Report: the accountant’s month',
      '/api/accountant/summary',
      firstOf('2026-11'),
      ({ net }) => net.total,
    ),
  ];
}

export function moreCasesFor(tables, packs) {
  return [...customerCases(tables), ...workCases(tables, packs), ...reportCases(tables)];
}
