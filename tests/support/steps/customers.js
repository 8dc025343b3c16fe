import { formOf } from '../files/pictures.js';
import { ok } from '../shop/client.js';

/** The report on some lines of CSV, or a file's bytes. */
export async function importPeople(shop, content, choices = {}) {
  const file = new File([Array.isArray(content) ? content.join('\n') : content], 'customers.csv');
  return ok((await shop.admin()).post('/api/customers/import', formOf({ file, ...choices })));
}

export async function addressesOf(shopper) {
  return (await ok(shopper.get('/api/account'))).addresses;
}

export const SHOPIFY_CUSTOMERS =
  'Customer ID,First Name,Last Name,Email,Accepts Email Marketing,Default Address Company,Default Address Address1,' +
  'Default Address Address2,Default Address City,Default Address Province Code,Default Address Country Code,' +
  'Default Address Zip,Default Address Phone,Phone,Accepts SMS Marketing,Total Spent,Total Orders,Note,Tax Exempt,Tags';

export const SHOPIFY_ORDERS =
  'Name,Email,Financial Status,Fulfillment Status,Currency,Total,Created at,Lineitem quantity,Lineitem name,' +
  'Billing Name,Billing Phone,Shipping Name,Shipping Phone,Cancelled at,Refunded Amount,Phone';
