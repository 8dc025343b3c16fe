// Holds the sales report, which the shop sums from memory, against the rows as they stand.
import { expect } from 'vitest';
import { ok } from '../shop/client.js';

const LISTS = ['days', 'products', 'places', 'channels', 'buyers'];

const dayOf = (time) => new Date(Number(time) + 330 * 60_000).toISOString().slice(0, 10);
const paise = (rupees) => Math.round(rupees * 100);
const buyerOf = (row) => row.buyer_phone || row.account_id;

function placeOf({ is_collected, recipient_count, state, district }) {
  if (recipient_count > 0) return 'Many recipients';
  return is_collected ? 'collected' : state === 'Tamil Nadu' ? district : state;
}

function add(sums, id, sales, count) {
  sums[id] = [(sums[id]?.[0] ?? 0) + sales, (sums[id]?.[1] ?? 0) + count];
}

/** A credit comes off the goods until none are left, and then off their delivery fee. */
async function linesWithGoods(shop) {
  const lines = await shop.sql(`select document_id, kind, line_id, quantity, line.total, delivery,
    coalesce(invoice_number, number) as invoice,
    (select max(product_id) from order_lines where order_id = reference and sku = line.sku) as product
    from invoice_lines line join invoice_documents document on document.id = document_id order by serial`);
  const left = {};
  return lines.map((line) => {
    const key = `${line.invoice} ${line.line_id}`;
    const goods = line.kind === 'invoice' ? line.total - line.delivery : -Math.min(line.total, left[key]);
    left[key] = (left[key] ?? 0) + goods;
    return { ...line, goods };
  });
}

/** Each list gives `[sales, count]` by id, in paise. */
async function plainReport(shop, { from, to }) {
  const all =
    await shop.sql(`select document.id, kind, issued_at, document.total, taxable, adjustment_id, part,
    channel, is_collected, orders.recipient_count, state, district, buyer_phone, account_id
    from invoice_documents document join orders on orders.id = reference`);
  const lines = await linesWithGoods(shop);
  const earlier = all.filter(({ kind, issued_at }) => kind === 'invoice' && dayOf(issued_at) < from);
  const known = new Set(earlier.flatMap((row) => [row.buyer_phone, row.account_id]).filter(Boolean));
  const chosen = all.filter(({ issued_at }) => dayOf(issued_at) >= from && dayOf(issued_at) <= to);
  expect(chosen).not.toEqual([]);

  const report = { ...Object.fromEntries(LISTS.map((list) => [list, {}])), gst: 0 };
  const counted = new Set();
  for (const row of chosen) {
    const sign = row.kind === 'invoice' ? 1 : -1;
    const [sales, orders] = [sign * row.total, Number(sign > 0 && !row.adjustment_id && row.part === 1)];
    report.gst += sales - sign * row.taxable;
    add(report.days, dayOf(row.issued_at), sales, orders);
    add(report.places, placeOf(row), sales, orders);
    add(report.channels, row.channel, sales, orders);
    for (const { product, goods, quantity } of lines.filter(({ document_id }) => document_id === row.id))
      add(report.products, product, goods, sign * quantity);

    const buyer = buyerOf(row);
    const isReturning =
      known.has(buyer) || chosen.some((one) => buyerOf(one) === buyer && known.has(one.account_id));
    const kind = buyer ? (isReturning ? 'returning' : 'new') : 'unnamed';
    add(report.buyers, kind, sales, counted.has(buyer) ? 0 : orders);
    if (buyer && orders) counted.add(buyer);
  }
  return report;
}

function unlessEmpty(sums) {
  return Object.fromEntries(sums.filter(([, figures]) => figures.some(Boolean)));
}

/** `query` is the report's, and it must have some sales. */
export async function expectPlainReport(shop, admin, query = {}) {
  const report = await ok(admin.get(`/api/admin/reports?${new URLSearchParams(query)}`));
  const plain = await plainReport(shop, report);
  for (const list of LISTS) {
    const given = report[list].map((row) => [row.id ?? row.day, [paise(row.sales), row.count ?? row.orders]]);
    expect(unlessEmpty(given), list).toEqual(unlessEmpty(Object.entries(plain[list])));
  }
  expect(paise(report.totals.gst)).toBe(plain.gst);
}
