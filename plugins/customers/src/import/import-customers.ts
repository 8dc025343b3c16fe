import { setImmediate } from 'node:timers/promises';
import type { CustomerImport, RowNote } from '@porunai/domain/api/customers/customers';
import { parseCustomersInWorker, type FileCustomer, type FileOrder } from '@porunai/import-export/service';
import { CONTACT_KINDS, kindOf } from '../directory/customer';
import { newDirectory, type Directory } from '../directory/directory';
import { catchUp } from '../directory/follow';
import { batchesOf, fingerprintOf, recount, withCustomersLocked } from '../directory/store';
import { customers, pastOrders, type PastOrderRow } from '../tables';
import { applyMatch } from './apply';
import { matchPerson } from './match';

const NOTES_SHOWN = 200;
const SAMPLE_SIZE = 5;

function pastOrderRow(customer_id: string, { items, createdAt, ...order }: FileOrder): PastOrderRow {
  return { customer_id, ...order, items: JSON.stringify(items), created_at: new Date(createdAt) };
}

async function countNew(rows: PastOrderRow[]): Promise<number> {
  if (rows.length === 0) return 0;
  const keyOf = (row: Pick<PastOrderRow, 'customer_id' | 'number'>): string =>
    `${row.customer_id} ${row.number}`;
  const ids = [...new Set(rows.map((row) => row.customer_id))];
  const stored = new Set(
    (await pastOrders().whereIn('customer_id', ids).select('customer_id', 'number')).map(keyOf),
  );
  return rows.filter((row) => !stored.has(keyOf(row))).length;
}

/** Applies some people to the directory and adds them to the report. Gives their past orders. */
async function plan(
  directory: Directory,
  people: FileCustomer[],
  report: CustomerImport,
): Promise<PastOrderRow[]> {
  await directory.load(people.flatMap(({ phone, email }) => [phone, email]));
  const orders = new Map<string, PastOrderRow>();
  for (const filed of people) {
    const { row } = filed;
    const match = matchPerson(directory, filed);
    if (typeof match === 'string') {
      report.problems.push({ row, message: match });
      continue;
    }
    report.warnings.push(...match.warnings.map((message) => ({ row, message })));
    const known = match.byPhone ?? match.byEmail;
    const before = known && fingerprintOf(known);
    const customer = applyMatch(directory, match);
    report.customers += 1;
    if (!before) report.added += 1;
    else if (before !== fingerprintOf(customer)) report.updated += 1;

    for (const order of filed.orders ?? []) orders.set(order.number, pastOrderRow(customer.id, order));
    const { name, phone, other_phone, email } = customer;
    if (report.sample.length < SAMPLE_SIZE)
      report.sample.push({ row, name, phone: phone ?? other_phone, email, address: filed.address ?? null });
  }
  const rows = [...orders.values()];
  report.orders += rows.length;
  report.ordersAdded += await countNew(rows);
  return rows;
}

async function importBatch(people: FileCustomer[], report: CustomerImport): Promise<void> {
  const directory = newDirectory();
  const orders = await plan(directory, people, report);
  await directory.save();
  for (const order of orders) order.customer_id = directory.currentId(order.customer_id);
  for (const batch of batchesOf(orders))
    await pastOrders().insert(batch).onConflict(['customer_id', 'number']).merge();
  await recount(orders.map((order) => order.customer_id));
}

/** An earlier file may have given them to one person alone. */
async function distrust(contacts: string[]): Promise<void> {
  for (const kind of CONTACT_KINDS) {
    await customers()
      .whereIn(
        kind,
        contacts.filter((contact) => kindOf(contact) === kind),
      )
      .whereNotNull(`${kind}_trust`)
      .update({ [`${kind}_trust`]: 'shared' });
  }
}

function firstOf(notes: RowNote[]): RowNote[] {
  return notes.toSorted((a, b) => a.row - b.row).slice(0, NOTES_SHOWN);
}

/** Imports the rows that are in order, a batch to a transaction. Run again after a stop, it does what is left. */
export async function importCustomers(bytes: Buffer, dryRun = false): Promise<CustomerImport> {
  const { kind, people, shared, problems, warnings } = await parseCustomersInWorker(bytes);
  const counts = {
    customers: 0,
    added: 0,
    updated: 0,
    orders: 0,
    ordersAdded: 0,
    problemCount: 0,
    warningCount: 0,
  };
  const report: CustomerImport = { kind, ...counts, sample: [], problems, warnings };
  await catchUp();
  // What buyers typed on orders says less of whose phone it is than the list of customers did.
  if (!dryRun && kind === 'customers')
    for (const batch of batchesOf(shared)) await withCustomersLocked(() => distrust(batch));

  // A dry run saves nothing, so it keeps in memory what the earlier batches would have saved.
  const unsaved = newDirectory();
  for (const batch of batchesOf(people)) {
    await (dryRun ? plan(unsaved, batch, report) : withCustomersLocked(() => importBatch(batch, report)));
    await setImmediate();
  }
  return {
    ...report,
    ...{ problems: firstOf(problems), problemCount: problems.length },
    ...{ warnings: firstOf(warnings), warningCount: warnings.length },
  };
}
