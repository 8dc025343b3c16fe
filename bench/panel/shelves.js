// Gives a stopped copy of the large shop what only the panel's lists need.
import { sqlOn } from '../../tests/support/shop/shop.js';
import { NOW } from './records.js';
import { store } from './store.js';

/** Every made-up product's first pack is in one of 100 batches. Every tenth product's second is sold out, and waited for. */
export async function fillShelves(settings) {
  const sql = (query) => sqlOn(settings, query);
  const stockOf = (pattern) => sql(`select * from inventory_stock where sku like '${pattern}' order by sku`);
  const inventory_batches = (await stockOf('B-%-1')).map(({ sku, quantity }, at) => ({
    ...{ sku, quantity, code: `K${at % 100}`, code_key: `K${at % 100}` },
    ...{ made_on: '2026-11-01', best_before: `2027-03-${10 + (at % 20)}` },
  }));
  const stock_alerts = (await stockOf('B-%0-2')).map(({ sku }) => ({
    ...{ id: sku, sku, channel: 'mail', recipient: 'waiting@example.com' },
    ...{ language: 'en', created_at: new Date(NOW) },
  }));
  await store(settings, { inventory_batches, stock_alerts });
  await sql("update inventory_stock set quantity = 0 where sku like 'B-%0-2'");
  await sql("update inventory_stock set has_batches = true where sku like 'B-%-1'");
  await sql(`update inventory_ledger set batch_id = (select id from inventory_batches where sku = inventory_ledger.sku)
    where order_id in (select id from orders where to_pack)`);
  return { inventory_batches, stock_alerts };
}
