import { ADDRESS, ok } from '../../../support/shop/client.js';
import { pagesOf } from '../../../support/files/documents.js';
import { productForm } from '../../../support/files/pictures.js';

export const GSTIN = '33AAAAR6720M1ZG';
export const SELLER = {
  legalName: 'Nellai Sweets LLP',
  address: '1 East Car Street',
  fssai: '10000000000009',
};
export const KERALA = { ...ADDRESS, state: 'Kerala', district: 'Kollam', postalCode: '691001' };
export const MADURAI = { ...ADDRESS, district: 'Madurai', postalCode: '625001' };
export const PARTS = { taxable: 'Taxable value', cgst: 'CGST', sgst: 'SGST', igst: 'IGST' };
export const paiseIn = (rows, key) => rows.reduce((sum, row) => sum + Math.round(row[key] * 100), 0);

/** `shop` is filled in before the tests run, and so are `admin`, `buyer` and the `mixed` packs. */
export function invoiceSteps(shop) {
  const [admin, buyer, mixed] = [{}, {}, []];
  let keys = 0;
  const set = (settings) => ok(admin.put('/api/settings', settings));
  const buy = async (items, shippingAddress = ADDRESS, more = {}) =>
    (await ok(buyer.order(items, { shippingAddress, ...more }))).order;
  const paper = async ({ _id }, end = 'invoice') =>
    (await pagesOf(await buyer.get(`/api/orders/${_id}/${end}`))).join(' ');
  const refund = ({ _id }, body, key = `key-${++keys}`) =>
    admin.post(`/api/orders/${_id}/refunds`, body, { 'Idempotency-Key': key });
  const move = async ({ _id }, status) =>
    (await ok(admin.patch(`/api/orders/${_id}/status`, { status }))).order;
  const one = () => [{ ...mixed[0], quantity: 1 }];

  async function product(name, price, more) {
    const variants = [{ weights: [{ value: 250, unit: 'g', price, quantity: 500 }] }];
    const made = await ok(admin.post('/api/products', await productForm({ name, variants, ...more })));
    return { id: made._id, sku: made.variants[0].weights[0].sku, quantity: 1 };
  }
  /** A shopper's session doesn't last over such a leap. */
  async function leapTo(time) {
    await shop.process.setClock(Date.parse(time));
    Object.assign(admin, await shop.admin());
    Object.assign(buyer, await shop.shopper());
  }

  return { shop, admin, buyer, mixed, set, buy, paper, refund, move, one, product, leapTo };
}
