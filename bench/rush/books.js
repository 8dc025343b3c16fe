// What must be true after a rush, by the shop's own tables, its check command and its logs.
import fs from 'node:fs';
import { checkBooks } from '../../tests/support/shop/audit.js';
import { sqlOn } from '../../tests/support/shop/shop.js';
import { COUPON, PACKS } from './shop.js';

/** Call once the shop has stopped. Gives a sentence for each fault. */
export async function faultsInBooks({ data, pack, razorpay, logs }, quietOrders) {
  const ofPack = `orders where id in (select order_id from order_lines where sku = '${pack.sku}')`;
  const paid = `${ofPack} and payment_status = 'paid' and coupon_code = '${COUPON}'`;
  const expected = {
    orders: [`count(*) from ${ofPack}`, PACKS],
    'paid orders with the coupon': [`count(*) from ${paid}`, PACKS],
    'paise paid': [`sum(total) from ${paid}`, Math.round(pack.total * 100) * PACKS],
    invoices: ['count(*) from invoice_documents', PACKS + quietOrders],
    'packs left': [`quantity from inventory_stock where sku = '${pack.sku}'`, 0],
  };
  const faults = [];
  for (const [what, [query, wanted]] of Object.entries(expected)) {
    const found = Number(Object.values((await sqlOn(data, `select ${query}`))[0])[0]);
    if (found !== wanted) faults.push(`There are ${found} ${what}, not ${wanted}.`);
  }
  if (razorpay.payments.size !== PACKS + quietOrders) faults.push(`${razorpay.payments.size} buyers paid.`);
  const { code, output } = await checkBooks(data);
  if (code !== 0) faults.push(output);
  const lines = logs.flatMap((log) => fs.readFileSync(log, 'utf8').split('\n'));
  return [...faults, ...lines.filter((line) => /"level":"(error|warn)"/.test(line)).slice(0, 5)];
}
