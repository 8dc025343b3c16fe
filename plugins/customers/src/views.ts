import type { Customer, ListedCustomer, PastOrder } from '@porunai/domain/api/customers/customers';
import { toRupees } from '@porunai/domain/money/paise';
import { isoTime } from '@porunai/kit/db/database';
import { accountsOf, addressOf, mayBeAnothers, tagsOf } from './directory/customer';
import type { PastOrderRow, StoredCustomer } from './tables';

export function listedCustomer(row: StoredCustomer): ListedCustomer {
  // A file of orders may cover only a part of the time that the totals in a file of customers do.
  const [pastOrders, pastSpent] =
    row.file_orders > row.past_orders ? [row.file_orders, row.file_spent] : [row.past_orders, row.past_spent];
  return {
    _id: row.id,
    name: row.name,
    phone: row.phone ?? row.other_phone,
    email: row.email,
    town: row.town,
    tags: tagsOf(row),
    orders: row.orders,
    spent: toRupees(Number(row.spent)),
    balanceDue: toRupees(Number(row.owed)),
    lastOrderAt: row.last_order_at === null ? null : isoTime(row.last_order_at),
    pastOrders,
    pastSpent: toRupees(Number(pastSpent)),
  };
}

export function consentOf(row: StoredCustomer): Pick<Customer, 'acceptsEmail' | 'acceptsSms'> {
  const answer = (flag: StoredCustomer['accepts_email']): boolean | null =>
    flag === null ? null : Boolean(flag);
  return { acceptsEmail: answer(row.accepts_email), acceptsSms: answer(row.accepts_sms) };
}

export async function serveCustomer(row: StoredCustomer): Promise<Customer> {
  return {
    ...listedCustomer(row),
    ...consentOf(row),
    note: row.note,
    noteBy: row.note_by ?? undefined,
    hasAccount: (await accountsOf(row)).some((account) => !mayBeAnothers(row, account)),
    lastAddress: addressOf(row.last_address),
    importedAddress: addressOf(row.imported_address),
    importedAt: row.imported_at === null ? null : isoTime(row.imported_at),
  };
}

export function servePastOrder({
  number,
  status,
  total,
  refunded,
  items,
  created_at,
}: PastOrderRow): PastOrder {
  return {
    number,
    createdAt: isoTime(created_at),
    status,
    total: toRupees(total),
    refunded: toRupees(refunded),
    items: JSON.parse(items),
  };
}
