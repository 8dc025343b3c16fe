// The invoices and credit notes of records.js's orders, in series that the shop has since left.
import { lineIdOf } from '@porunai/domain/orders/state';
import { DAY } from './records.js';

export const GSTIN = '33AAACP1234C1Z8';
const BLANKS = 'seller_legal_name seller_address seller_contact seller_fssai remark'.split(' ');
const AMOUNTS = ['taxable', 'cgst', 'sgst', 'igst', 'total'];

/** At 5%, which the price includes. */
function taxed(total, isLocal) {
  const half = Math.round(total / 42);
  const [cgst, igst] = isLocal ? [half, 0] : [0, 2 * half];
  return { taxable: total - 2 * half, cgst, sgst: cgst, igst, total };
}

/** The first line bears the delivery fee. One product in twenty has no HSN code, and no rate of its own. */
function lineOf(order, { position, sku, name, name_ta, quantity, price, product_id }) {
  const delivery = position === 1 ? order.delivery_fee : 0;
  const isBare = /[02468]0$/.test(product_id);
  return {
    ...{ line_id: lineIdOf(order.number, position), sku, name, name_ta, quantity, price, delivery },
    ...{ hsn: isBare ? '' : '21069099', rate_from: isBare ? 'default' : 'product', rate: 500 },
    ...taxed(price * quantity + delivery, order.state === 'Tamil Nadu'),
  };
}

/** Every order has an invoice of its own day. One that was refunded has a credit note for all of it, three days later. */
export function booksOf({ orders }, linesByOrder) {
  const [invoice_documents, invoice_lines] = [[], []];
  function issue(order, own) {
    const lines = linesByOrder.get(order.id).map((line) => lineOf(order, line));
    const sumOf = (amount) => lines.reduce((sum, line) => sum + line[amount], 0);
    invoice_lines.push(...lines.map((line) => ({ ...line, document_id: own.id })));
    invoice_documents.push({
      ...Object.fromEntries(BLANKS.map((column) => [column, ''])),
      ...Object.fromEntries(AMOUNTS.map((amount) => [amount, sumOf(amount)])),
      ...{ reference: order.id, order_number: order.number, year: 2026, layout: 2 },
      ...{ seller_name: 'Porunai', seller_gstin: GSTIN },
      ...{ buyer_name: order.buyer_name, buyer_contact: order.buyer_phone },
      ...{ recipient_name: order.recipient_name, recipient_address: order.street },
      ...{ place_of_supply: order.state, supply: order.state === 'Tamil Nadu' ? 'local' : 'interstate' },
      ...{ number: `${own.prefix}/${own.position}`, adjustment_id: null, cause: null, invoice_number: null },
      ...own,
    });
  }
  for (const [at, order] of orders.entries()) {
    const position = at + 1;
    issue(order, { id: order.id, kind: 'invoice', prefix: 'OLD', position, issued_at: order.created_at });
    if (order.payment_status !== 'refunded') continue;
    issue(order, {
      ...{ id: `${order.id}-note`, kind: 'credit_note', prefix: 'OLDCN', position },
      ...{ adjustment_id: order.id, cause: 'refund', invoice_number: `OLD/${position}` },
      issued_at: new Date(Number(order.created_at) + 3 * DAY),
    });
  }
  invoice_documents.sort((a, b) => a.issued_at - b.issued_at);
  return { invoice_documents, invoice_lines };
}
