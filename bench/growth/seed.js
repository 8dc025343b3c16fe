import { orderNumberOf } from '@porunai/domain/orders/order-number';
import { lineIdOf } from '@porunai/domain/orders/state';
import { sqlOn } from '../../tests/support/shop/shop.js';
import { NOW, yearOfRecords } from '../panel/records.js';
import { store } from '../panel/store.js';
import { madeUpProducts } from '../search/made-up.js';
import { addProducts } from '../search/store.js';

const NOTES =
  'subtitle_ta how_to_use how_to_use_ta diet ingredients ingredients_ta allergens allergens_ta hsn gst_percent';

/** Brings a stopped shop that has the sample up to `total` products, each as fully written as the sample's, in both languages. */
export async function growCatalogue(settings, total) {
  const sample = await sqlOn(settings, 'select * from products order by id');
  const products = madeUpProducts(total).map((product, at) => {
    const [first, second] = [at, at * 5 + (at >> 6)].map((place) => sample[place % sample.length]);
    const columns = {
      ...Object.fromEntries(NOTES.split(' ').map((column) => [column, first[column]])),
      description_ta: `${first.description_ta} ${second.description_ta}`,
      is_trending: Number(at % 100 === 0),
    };
    return { ...product, columns };
  });
  await addProducts(settings, products);
}

/** Plain invoices, in a series that the shop has since left. */
function invoicesFor({ orders, order_lines }) {
  const untaxed = (total) => ({ taxable: total, cgst: 0, sgst: 0, igst: 0, total });
  const blanks = 'seller_legal_name seller_address seller_contact seller_fssai seller_gstin remark';
  return {
    invoice_documents: orders.map((order, at) => ({
      ...Object.fromEntries(blanks.split(' ').map((column) => [column, ''])),
      ...{ id: order.id, kind: 'invoice', reference: order.id, order_number: order.number },
      ...{
        number: `OLD/${at + 1}`,
        prefix: 'OLD',
        year: 2026,
        position: at + 1,
        issued_at: order.created_at,
      },
      ...{ seller_name: 'Porunai', buyer_name: order.buyer_name, buyer_contact: order.buyer_phone },
      ...{ recipient_name: order.recipient_name, recipient_address: order.street },
      ...{ place_of_supply: order.state, supply: 'local', ...untaxed(order.total) },
    })),
    invoice_lines: order_lines.map(({ order_id, position, sku, name, name_ta, quantity, price }) => ({
      line_id: lineIdOf(orderNumberOf(order_id), position),
      ...{ document_id: order_id, sku, name, name_ta, hsn: '', rate_from: 'default', rate: 0 },
      ...{ quantity, price, delivery: 0, ...untaxed(price * quantity) },
    })),
  };
}

/** Gives a stopped shop the panel benchmark's 100,000 orders, and with them every table that a checkout writes to. */
export async function addOrders(settings, flatRecords) {
  const tables = yearOfRecords(flatRecords);
  const inventory_ledger = tables.order_lines.map(({ sku, quantity, order_id }) => ({
    ...{ sku, change: -quantity, quantity_after: 0, order_id, created_at: new Date(NOW) },
    ...{ actor: 'system', actor_name: 'The shop', reason: 'Sold' },
  }));
  await store(settings, { ...tables, ...invoicesFor(tables), inventory_ledger });
}
