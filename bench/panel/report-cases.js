// The cases of cases.js for the sales report and the accountant's page.
import assert from 'node:assert/strict';
import { DAY, MIDNIGHT } from './records.js';

const startOf = (day) => Date.parse(`${day}T00:00+05:30`);
const signed = ({ kind }, amount) => (kind === 'invoice' ? amount : -amount);
const salesOf = (documents) => documents.reduce((sum, one) => sum + signed(one, one.total), 0) / 100;

export function reportCases({ orders, invoice_documents: documents, invoice_lines: lines }, packs) {
  const ordersById = new Map(orders.map((order) => [order.id, order]));
  const productOf = new Map(packs.map(({ sku, _id }) => [sku, _id]));
  const since = (from) => documents.filter(({ issued_at }) => issued_at >= from);

  function bestProductOf(chosen) {
    const [byId, sales] = [new Map(chosen.map((one) => [one.id, one])), new Map()];
    for (const { document_id, sku, total, delivery } of lines) {
      const [document, id] = [byId.get(document_id), productOf.get(sku)];
      if (document) sales.set(id, (sales.get(id) ?? 0) + signed(document, total - delivery));
    }
    return Math.max(...sales.values()) / 100;
  }

  const report = (name, query, from) => ({
    name: `Report: ${name}`,
    paths: [`/api/admin/reports?${query}`],
    check([{ totals, products, places, buyers }]) {
      const chosen = since(from);
      const orderOf = ({ reference }) => ordersById.get(reference);
      const phones = chosen.flatMap((one) => (one.kind === 'invoice' ? orderOf(one).buyer_phone : []));
      assert.equal(totals.sales, salesOf(chosen));
      assert.equal(products[0].sales, bestProductOf(chosen));
      assert.equal(
        places.find(({ id }) => id === 'Kerala').sales,
        salesOf(chosen.filter((one) => orderOf(one).state === 'Kerala')),
      );
      assert.equal(
        buyers.reduce((sum, { count }) => sum + count, 0),
        new Set(phones).size,
      );
      return chosen.length;
    },
  });
  const accounts = (period, from) => ({
    name: `Report: the accountant’s ${period}`,
    paths: [`/api/accountant/summary?period=${period}`],
    check([{ net, warnings }]) {
      assert.equal(net.total, salesOf(since(from)));
      assert.match(warnings.join(), /Invoiced without an HSN code/);
      return since(from).length;
    },
  });
  return [
    report('today', 'period=today', MIDNIGHT),
    report('30 days, as it opens', '', MIDNIGHT - 29 * DAY),
    report('this year', 'period=this-year', startOf('2026-04-01')),
    report('all the orders', 'from=2025-11-20', 0),
    accounts('month', startOf('2026-11-01')),
    accounts('quarter', startOf('2026-10-01')),
  ];
}
