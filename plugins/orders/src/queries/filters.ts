import type { OrderFilters } from '@porunai/domain/api/orders/orders';
import { indiaDay } from '@porunai/domain/delivery/calendar';
import { periodStart } from '@porunai/domain/time/india-time';
import { referenceOfNumber } from '@porunai/invoices/service';
import { now } from '@porunai/kit/clock';
import { db } from '@porunai/kit/db/database';
import { searchTextHas } from '@porunai/kit/db/text-search';
import type { Knex } from 'knex';
import { serialsWithRecipient } from '../recipients/search';
import { orders } from '../tables';

export type OrderQuery = ReturnType<typeof orders>;

const IN_THE_SHOP = "status in ('pending', 'processing')";
const TO_DO = { pack: 'to_pack', confirm: 'to_confirm', refund: 'to_refund', parcel: 'to_settle' };
const PRINTED = {
  yes: 'printed_at is not null and not label_is_stale',
  no: '(printed_at is null or label_is_stale)',
};

/** A search for the whole number of an invoice or a credit note becomes one for its order. */
export async function withOrderOfInvoice(filters: OrderFilters): Promise<OrderFilters> {
  return {
    ...filters,
    search: filters.search && ((await referenceOfNumber(filters.search)) ?? filters.search),
  };
}

/** Today also has those that are still in the shop and late, or have no date. */
function leavingOn(day: string): Knex.Raw {
  const isDue = `(dispatch_date < :day or dispatch_date is null) and ${IN_THE_SHOP}`;
  return db().raw(`(dispatch_date = :day${day === indiaDay(now()) ? ` or (${isDue})` : ''})`, { day });
}

/** The orders that a summary is of. */
export function ordersInView({ search, date, dispatchDate }: OrderFilters): OrderQuery {
  let query = orders();
  if (dispatchDate) query = query.where(leavingOn(dispatchDate));
  if (date && date !== 'all') query = query.where('created_at', '>=', periodStart(date, now()));
  if (!search) return query;
  const words = search.replace(/(?<=^| )#/g, '');
  return query.where((found) =>
    found.where(searchTextHas(words)).orWhereIn('serial', serialsWithRecipient(words)),
  );
}

/** The filters that choose among the orders in view, as one condition. */
export function filterCondition({ status, paymentStatus, toDo, printed }: OrderFilters): Knex.Raw {
  const conditions = [
    status && status !== 'all' && 'status = :status',
    paymentStatus && 'payment_status = :paymentStatus',
    toDo && TO_DO[toDo],
    printed && PRINTED[printed],
  ];
  const sql = conditions.filter(Boolean).join(' and ') || 'true';
  return db().raw(sql, { status: status ?? '', paymentStatus: paymentStatus ?? '' });
}

/** Every shopper's orders that match, in no order. */
export function matchingOrders(filters: OrderFilters): OrderQuery {
  return ordersInView(filters).where(filterCondition(filters));
}
