import { textOf, TOP_ROWS, type Grid, type GridRow } from '../files/grid';
import { headingKey } from '../table/headings';

/** Patterns for each field's headings, the surest first: Shopify's, WooCommerce's and its plugins', and those that people write. */
export const HEADINGS = {
  name: 'name customername fullname customer partyname party contactname displayname buyer buyername பெயர்',
  firstName: 'firstname billingfirstname firstnamebilling givenname',
  lastName: 'lastname billinglastname lastnamebilling surname familyname',
  email:
    'email emailaddress emailid mailid mail customeremail useremail billingemail emailbilling மின்னஞ்சல்',
  phone:
    '(customer)?mobile(phone)?(no|number)? (customer)?phone(no|number)? (cell|mob|ph|contact)(no|number)? whatsapp(no|number)? ' +
    'telephone phone1value கைபேசி(எண்)? அலைபேசி(எண்)? தொலைபேசி(எண்)? மொபைல்(எண்)?',
  addressPhone: 'defaultaddressphone billingphone phonebilling',
  company: 'defaultaddresscompany company billingcompany',
  street:
    'defaultaddressaddress1 address(line)?1 address street(address)? fulladdress billingaddress(line)?1? address12billing ' +
    'shippingaddress1? deliveryaddress முகவரி',
  street2: 'defaultaddressaddress2 address(line)?2 billingaddress(line)?2 area',
  town: 'defaultaddresscity city town towncity citytown place village billingcity citybilling shippingcity ஊர்',
  district: 'district மாவட்டம்',
  state:
    'defaultaddressprovince(code)? state province provincecode region billingstate state(code)?billing shippingstate மாநிலம்',
  country:
    'defaultaddresscountry(code)? countrycode country countryregion billingcountry country(code)?billing',
  pin:
    'defaultaddresszip pin(code)? postalcode postcode zip(code)? billing(postcode|zip) postcodebilling ' +
    'shipping(postcode|zip) அஞ்சல்குறியீடு பின்கோடு',
  acceptsEmail:
    'acceptsemailmarketing acceptsmarketing emailmarketing marketing(consent)? newsletter subscribed',
  acceptsSms: 'acceptssmsmarketing smsmarketing',
  note: 'notes? remarks? comments? குறிப்பு',
  tags: 'tags? groups? labels',
  orderCount: 'totalorders orders',
  spent: 'totalspen[td]',
};

/** Shopify's export of orders. Its Name is the order's number. */
const ORDER_HEADINGS = {
  number: 'name',
  email: 'email',
  phone: 'phone',
  addressPhone: 'billingphone',
  name: 'billingname',
  town: 'billingcity',
  shippingName: 'shippingname',
  shippingPhone: 'shippingphone',
  country: 'billingcountry shippingcountry',
  payment: 'financialstatus',
  fulfilment: 'fulfillmentstatus',
  currency: 'currency',
  total: 'total',
  refunded: 'refundedamount',
  createdAt: 'createdat',
  cancelledAt: 'cancelledat',
  quantity: 'lineitemquantity',
  item: 'lineitemname',
};

/** These have nothing that the shop keeps, so it isn't worth a warning that they are not read. */
const NOT_NEEDED = /^(customerid|id|taxexempt|username|lastactive|signup|aov|sl?no|no|)$/;

export type Field = keyof typeof HEADINGS | keyof typeof ORDER_HEADINGS | 'sku';

export interface Row {
  number: number;
  /** An unclosed quotation mark has run its cells together. */
  isBroken: boolean;
  /** Empty where the file has no such column. */
  text(field: Field): string;
}

export interface CustomerTable {
  kind: 'customers' | 'orders';
  headingRow: number;
  has(field: Field): boolean;
  unread: string[];
  rows: Row[];
}

/** Where one of these is empty, its next column is read. The parts of an address must all be of the same one. */
const WITH_FALLBACKS = ['name', 'firstName', 'lastName', 'email', 'phone'];

export function columnsIn(keys: string[], headings: Record<string, string>): Map<string, number[]> {
  const columns = new Map<string, number[]>();
  for (const [field, names] of Object.entries(headings)) {
    const places = names.split(' ').map((name) => keys.findIndex((key) => new RegExp(`^${name}$`).test(key)));
    const found = places.filter((at) => at >= 0);
    if (found.length > 0) columns.set(field, WITH_FALLBACKS.includes(field) ? found : found.slice(0, 1));
  }
  return columns;
}

/** What a failed formula leaves, or what people type in a cell that has nothing to say. */
const NOTHING = /^([-–—]+|n\/a|nil|null|#(N\/A|[A-Z/0]+[!?]))$/i;

function textIn(cell: GridRow['cells'][number] | undefined): string {
  if (typeof cell === 'object' && cell.issue !== 'dateCell') return '';
  // Shopify puts an apostrophe before a number, to keep it text.
  const text = textOf(cell).replace(/^'(?=[-+=@\d])/, '');
  return NOTHING.test(text) ? '' : text;
}

export function rowOf({ number, cells }: GridRow, columns: Map<string, number[]>): Row {
  return {
    number,
    isBroken: cells.some((cell) => typeof cell === 'object' && cell.issue === 'quoteCell'),
    text: (field) =>
      columns
        .get(field)
        ?.map((place) => textIn(cells[place]))
        .find(Boolean) ?? '',
  };
}

function tableAt({ rows }: Grid, at: number): CustomerTable | undefined {
  const { number = 0, cells = [] } = rows[at] ?? {};
  const keys = cells.map((cell) => headingKey(textOf(cell).slice(0, 200)));
  const isOrders = keys.includes('lineitemname');
  const columns = columnsIn(keys, isOrders ? ORDER_HEADINGS : HEADINGS);
  if (!['email', 'phone', 'addressPhone'].some((field) => columns.has(field))) return undefined;
  const read = new Set([...columns.values()].flat());
  return {
    kind: isOrders ? 'orders' : 'customers',
    headingRow: number,
    has: (field) => columns.has(field),
    unread: cells.map(textOf).filter((_, place) => !read.has(place) && !NOT_NEEDED.test(keys[place] ?? '')),
    rows: rows.slice(at + 1).map((row) => rowOf(row, columns)),
  };
}

/** For each sheet that has one, the table under its first row that names a phone or an e-mail column. */
export function customerTables(grids: Grid[]): (CustomerTable & { sheet?: string })[] {
  return grids.flatMap((grid) => {
    for (let at = 0; at < TOP_ROWS && !grid.isHidden; at++) {
      const table = tableAt(grid, at);
      if (table) return { ...table, sheet: grid.sheet };
    }
    return [];
  });
}
