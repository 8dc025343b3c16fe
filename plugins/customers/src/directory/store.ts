import { advisoryLock, db, inTransaction } from '@porunai/kit/db/database';
import { searchTextOf } from '@porunai/kit/db/text-search';
import { customers, type CustomerRow } from '../tables';
import { blankCustomer, tagsOf } from './customer';

/** Few enough that shoppers wait only milliseconds for one transaction, and for SQLite to take in one statement. */
export const BATCH = 200;

const COLUMNS = Object.keys(blankCustomer(0, '')) as (keyof CustomerRow)[];

/** Every write of this plugin runs in here. Take an account's or an order's lock before it, never inside. */
export function withCustomersLocked<Result>(work: () => Promise<Result>): Promise<Result> {
  return inTransaction(async () => {
    await advisoryLock('customers');
    return work();
  });
}

export function* batchesOf<Item>(items: Item[]): Generator<Item[]> {
  for (let at = 0; at < items.length; at += BATCH) yield items.slice(at, at + BATCH);
}

/** Equal for two states of a customer only if they are the same, on either database. */
export function fingerprintOf(customer: CustomerRow): string {
  const values = COLUMNS.map((column) => customer[column]);
  return JSON.stringify(
    values.map((value) => (typeof value === 'string' || value === null ? value : Number(value))),
  );
}

export async function saveCustomers(rows: CustomerRow[]): Promise<void> {
  for (const batch of batchesOf(rows)) {
    const written = batch.map((row) => ({
      ...Object.fromEntries(COLUMNS.map((column) => [column, row[column]])),
      search_text: searchTextOf([row.name, row.phone, row.email, row.other_phone, row.town, ...tagsOf(row)]),
      active_at: row.created_at,
    }));
    await customers()
      .insert(written)
      .onConflict('id')
      .merge([...COLUMNS.filter((column) => column !== 'id'), 'search_text']);
  }
}

/** Works out again what follows from their orders. */
export async function recount(ids: Iterable<string>): Promise<void> {
  const own = (figure: string, table = 'customer_purchases'): string =>
    `(select ${figure} from ${table} own where own.customer_id = customers.id and own.stands)`;
  const figures = {
    orders: own('count(*)'),
    spent: own('coalesce(sum(own.spent), 0)'),
    owed: own('coalesce(sum(own.owed), 0)'),
    last_order_at: own('max(own.created_at)'),
    active_at: `coalesce(${own('max(own.created_at)')}, created_at)`,
    past_orders: own('count(*)', 'customer_past_orders'),
    past_spent: own('coalesce(sum(total - refunded), 0)', 'customer_past_orders'),
  };
  for (const batch of batchesOf([...new Set(ids)])) {
    await customers()
      .whereIn('id', batch)
      .update(Object.fromEntries(Object.entries(figures).map(([column, sql]) => [column, db().raw(sql)])));
  }
}
