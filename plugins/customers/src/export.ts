import type { CustomerFilters } from '@porunai/domain/api/customers/customers';
import { toPaise } from '@porunai/domain/money/paise';
import { inBatches } from '@porunai/kit/db/batches';
import { streamWorkbook } from '@porunai/kit/documents/workbook';
import type { SheetValue } from '@porunai/kit/documents/worksheet';
import { addressOf } from './directory/customer';
import { sortedCustomers } from './queries';
import { customers, type StoredCustomer } from './tables';
import { consentOf, listedCustomer } from './views';

/** The import can read it back. "Orders" there would be taken for those of another shop. */
const HEADINGS = [
  ...['Name', 'Phone', 'Other phone', 'Email', 'Address', 'Town', 'District', 'State', 'PIN', 'Tags', 'Note'],
  ...['Accepts email marketing', 'Accepts SMS marketing'],
  ...['Number of orders', 'Amount spent', 'Balance owed', 'Last order', 'Past orders', 'Spent in the past'],
];

function rowOf(row: StoredCustomer): SheetValue[] {
  const { name, email, town, tags, orders, lastOrderAt, ...figures } = listedCustomer(row);
  // Imported again, a number that may be someone else's must not become theirs.
  const [phone, otherPhone] =
    row.phone_trust === 'delivery' ? [null, row.phone] : [row.phone, row.other_phone];
  const address = addressOf(row.last_address ?? row.imported_address);
  const { acceptsEmail, acceptsSms } = consentOf(row);
  const rupees = (amount: number): SheetValue => ({ paise: toPaise(amount) });
  return [
    ...[
      name,
      phone,
      otherPhone,
      email,
      address?.street,
      town,
      address?.district,
      address?.state,
      address?.postalCode,
    ],
    ...[tags.join(', '), row.note],
    ...[acceptsEmail, acceptsSms].map((accepts) => (accepts === null ? null : accepts ? 'yes' : 'no')),
    ...[
      orders,
      rupees(figures.spent),
      rupees(figures.balanceDue),
      lastOrderAt && { day: new Date(lastOrderAt) },
    ],
    ...[figures.pastOrders, rupees(figures.pastSpent)],
  ];
}

async function* rowsOf(filters: CustomerFilters): AsyncGenerator<SheetValue[]> {
  for await (const batch of inBatches(sortedCustomers(filters), customers)) yield* batch.map(rowOf);
}

export function exportCustomers(filters: CustomerFilters): AsyncIterable<Uint8Array> {
  return streamWorkbook([
    { name: 'Customers', columns: HEADINGS.map((head) => ({ head })), rows: rowsOf(filters) },
  ]);
}
